// Reads a term that names several exports of one thing as if it named only the newest.
import type { Change } from '../../recipe/paths';
import { titleOf } from '../../roster/columns';
import { isRunning, type TableDraft } from '../../roster/settings';
import { message, quotedList, type Message } from '../../text/message';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';
import { asWrongFiles } from '../wrong-file';
import { itemChanges, type Takeover } from './carried';
import type { Export } from './export';
import { takenOver, termAfter, usedIn } from './taken-over';
import { byRecency, exportsIn, successionOf, takeoversIn } from './takeovers';

const MOST_NAMED = 4;

/** The changes by which an answer lets some exports take over. */
export function takingOver({ draft }: Inquiry, position: number, takeovers: Takeover[]): Change[] {
  const term = termAfter(draft.terms[position], takeovers, () => true);
  const reach: Change[] = isRunning(term) ? [[['terms', position, 'asOf'], true]] : [];
  return [[['terms', position, 'tables'], term.tables], ...itemChanges(position, term), ...reach];
}

/** Two registers, or two tables of marks, with the same rows and other values. Lists have a question of their own. */
function askWhichIsNewer(inquiry: Inquiry, position: number, standing: Export[]): void {
  const records = byRecency(standing.filter(({ role }) => role !== 'students'));
  for (const [i, second] of records.entries()) {
    const first = records[i - 1];
    const succession = first && !(first.draft.role && second.draft.role) && successionOf(first, second);
    if (!succession || succession.proof) continue;
    const saying = (older: Export, newer: Export): Choice => ({
      label: titleOf(newer.table),
      changes: takingOver(inquiry, position, [
        { ...(successionOf(older, newer) ?? succession), older, newer },
      ]),
    });
    const keepingBoth: Choice = {
      label: message('newer.useBoth'),
      changes: [first, second].map(({ place, role }) => [['terms', position, 'tables', place, 'role'], role]),
    };
    const text = message('newer.which', { first: titleOf(first.table), second: titleOf(second.table) });
    const lastDropped = inquiry.draft.terms[position].tables[Math.max(first.place, second.place)];
    const mistake = {
      ...asWrongFiles(inquiry, position, [lastDropped]),
      label: message('newer.wrongFileNamed', { file: lastDropped.file }),
    };
    const choices = [saying(first, second), saying(second, first), keepingBoth, mistake];
    return inquiry.ask({ kind: 'furtherList', text, choices, holdsUp: true }, []);
  }
}

/** Carries the older exports' settings over, and gives the places of the entries that are to be read, in order. */
export function describeTakeovers(inquiry: Inquiry, position: number): number[] {
  const { draft, model, history } = inquiry;
  const before = draft.terms[position];
  const exports = history ? [] : exportsIn(inquiry.tables, before);
  const takeovers = takeoversIn(exports);
  const { term, order } = takenOver(before, takeovers, usedIn(draft, draft.terms.length > 1 || !!model));
  if (takeovers.length) inquiry.assume([[['terms', position], term]]);
  const standing = exports.filter(({ place }) => order.includes(place));
  if (!inquiry.takesProposals) askWhichIsNewer(inquiry, position, standing);
  return order;
}

/** What a file's card says of those that it took over from. */
export function takeoverNotes({ file, replaces }: TableDraft): Message[] {
  if (!replaces) return [];
  const { files, renamed = [], lacking = [] } = replaces;
  const isNamesake = files.every((each) => each === file);
  const notes = [
    isNamesake
      ? message('newer.tookOverNamesake')
      : message('newer.tookOver', { files: quotedList(files, MOST_NAMED), count: files.length }),
    ...renamed.slice(0, MOST_NAMED).map(([older, newer]) => message('newer.renamed', { older, newer })),
  ];
  if (lacking.length) notes.push(message('newer.lacking', { columns: quotedList(lacking, MOST_NAMED) }));
  return notes;
}
