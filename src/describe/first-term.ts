// A running term with no finished one before it. It has no outcome, and nothing in it needs a date.
import type { Population } from '../build/population';
import type { RosterColumn } from '../build/stack';
import { namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import { own } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import { restatesOutcome } from './column-kinds';
import { glanceAt } from './glance';
import { identityOf } from './identity';
import type { Inquiry } from './inquiry';
import type { Choice, ItemGroup } from './question';
import { changesFor, likelyPart, mayBeMark, PARTS, partsFor, provedPart, type Part } from './sheet-parts';
import { unplacedColumns, type Timing } from './unplaced';

/** Any that was given is kept for the end of term, and may say who has already left. */
export function outcomeToCome({ draft }: Inquiry): DataSettings['outcome'] {
  const lowerIsBetter = draft.lowMarksAreBest ?? draft.outcome?.lowerIsBetter;
  return { column: '', event: 'atRisk', ...draft.outcome, lowerIsBetter };
}

function itemsOf(columns: RosterColumn[], part: Part): ItemGroup {
  const items = columns.map((column) => ({
    label: column.name,
    glance: glanceAt(column),
    options: partsFor(column).map((each): Choice => ({
      label: message(`signs.part.${each}`),
      changes: changesFor(column, each),
    })),
    chosen: partsFor(column).indexOf(part),
  }));
  return { reason: message(`signs.group.${part}`, { count: columns.length }), items };
}

/** The columns of numbers or grades that no platform's layout explains, and that the user has not. */
function openColumns(inquiry: Inquiry, { columns }: Population, timing: Timing): RosterColumn[] {
  const { draft } = inquiry;
  return unplacedColumns(inquiry, columns, [draft.outcome?.column], timing)
    .map(({ column }) => column)
    .filter((column) => !column.meaning && !column.isKey && !identityOf(column) && !restatesOutcome(column))
    .filter((column) => mayBeMark(column) && own(draft.columns, column.name)?.isMark === undefined);
}

/** Takes the columns that prove their parts, and gives the rest. A sheet's first question shows all of its columns. */
function unprovedAmong(inquiry: Inquiry, open: RosterColumn[]): RosterColumn[] {
  const { draft, reading } = inquiry;
  const parts = open.map((column) => provedPart(column, draft));
  const isFirst = !Object.values(draft.columns ?? {}).some(({ isMark }) => isMark !== undefined);
  if (isFirst && parts.includes(undefined)) return open;
  for (const part of PARTS) {
    const taken = open.filter((_, j) => parts[j] === part);
    if (!taken.length) continue;
    inquiry.assume(taken.flatMap((column) => changesFor(column, part)));
    const columns = quotedList(namesOf(taken), 6);
    reading.terms.at(-1)!.cautions.push(message('signs.taken', { part, count: taken.length, columns }));
  }
  return open.filter((_, j) => !parts[j]);
}

/** A platform says which of its columns are marks. In any other table, only their names suggest it. */
export function askWhichAreMarks(inquiry: Inquiry, population: Population, timing: Timing): void {
  const open = inquiry.asksAboutColumns
    ? unprovedAmong(inquiry, openColumns(inquiry, population, timing))
    : [];
  if (!open.length) return;
  const groups = PARTS.map((part) => ({
    part,
    columns: open.filter((column) => likelyPart(column) === part),
  })).filter(({ columns }) => columns.length);
  const asShown = open.flatMap((column) => changesFor(column, likelyPart(column)));
  const choices: Choice[] = [{ label: message('ask.asShown'), changes: asShown }];
  if (!outcomeToCome(inquiry).lowerIsBetter)
    choices.push({ label: message('signs.lowIsBest'), changes: [...asShown, [['lowMarksAreBest'], true]] });
  const summary = groups.map(({ part, columns }): Message =>
    message('group.named', {
      reason: message(`signs.group.${part}`, { count: columns.length }),
      columns: quotedList(namesOf(columns), 12),
    }),
  );
  inquiry.ask({
    kind: 'marks',
    text: message('signs.whichAreMarks'),
    evidence: [message('signs.whyMarks', { lowIsBest: String(!!outcomeToCome(inquiry).lowerIsBetter) })],
    summary,
    choices,
    form: { changes: [], groups: groups.map(({ part, columns }) => itemsOf(columns, part)) },
    holdsUp: true,
  });
}

/** The answer that the latest term has no outcome yet, where the user has not said whether it is over. */
export function stillRunning({ draft, reading, history }: Inquiry, label: Message): Choice[] {
  const { position } = reading.terms.at(-1)!;
  if (history || draft.terms[position].asOf !== undefined) return [];
  return [{ label, changes: [[['terms', position, 'asOf'], true]] }];
}
