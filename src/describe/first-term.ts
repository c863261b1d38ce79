// A running term with no finished one before it. It has no outcome, and nothing in it needs a date.
import type { Population } from '../build/population';
import type { RosterColumn } from '../build/stack';
import type { Change } from '../recipe/paths';
import { namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import { own, type ColumnDraft } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import * as words from '../text/words';
import { holdsCodes, looksProtected, restatesOutcome, typeOf } from './column-kinds';
import { glanceAt } from './glance';
import { identityOf } from './identity';
import type { Inquiry } from './inquiry';
import type { Choice, ItemGroup } from './question';
import { unplacedColumns, type Timing } from './unplaced';

const ENTRIES = {
  mark: { isMark: true, protected: false },
  idle: { isMark: false, protected: false },
  shown: { isMark: false, shown: true, protected: false },
  protected: { isMark: false, protected: true },
} satisfies Record<string, ColumnDraft>;
type Part = keyof typeof ENTRIES;
const PARTS = Object.keys(ENTRIES) as Part[];

/** Any that was given is kept for the end of term, and may say who has already left. */
export function outcomeToCome({ draft }: Inquiry): DataSettings['outcome'] {
  const lowerIsBetter = draft.lowMarksAreBest ?? draft.outcome?.lowerIsBetter;
  return { column: '', event: 'atRisk', ...draft.outcome, lowerIsBetter };
}

function likelyPart(column: RosterColumn): Part {
  const { name } = column;
  if (looksProtected(column)) return 'protected';
  if (words.isClass(name) || words.isSection(name) || words.isStaff(name) || holdsCodes(column)) return 'shown';
  if (words.isTotal(name) || words.isTally(name) || words.isEarlier(name)) return 'idle';
  const isWork = words.isScore(name) || words.isCoursework(name);
  return isWork || !words.isBackground(name) ? 'mark' : 'idle';
}

const changesFor = ({ name }: RosterColumn, part: Part): Change[] =>
  Object.entries({ ...ENTRIES[part], proposed: true }).map(([key, value]) => [['columns', name, key], value]);

function itemsOf(columns: RosterColumn[], part: Part): ItemGroup {
  const items = columns.map((column) => ({
    label: column.name,
    glance: glanceAt(column),
    options: PARTS.map((each): Choice => ({
      label: message(`signs.part.${each}`),
      changes: changesFor(column, each),
    })),
    chosen: PARTS.indexOf(part),
  }));
  return { reason: message(`signs.group.${part}`, { count: columns.length }), items };
}

/** The columns of numbers that no platform's layout explains, and that the user has not. */
function openColumns(inquiry: Inquiry, { columns }: Population, timing: Timing): RosterColumn[] {
  const { draft } = inquiry;
  return unplacedColumns(inquiry, columns, [draft.outcome?.column], timing)
    .map(({ column }) => column)
    .filter((column) => !column.meaning && !column.isKey && !identityOf(column) && !restatesOutcome(column))
    .filter((column) => typeOf(column) === 'number' && own(draft.columns, column.name)?.isMark === undefined);
}

/** A platform says which of its columns are marks. In any other table, only their names suggest it. */
export function askWhichAreMarks(inquiry: Inquiry, population: Population, timing: Timing): void {
  const open = inquiry.asksAboutColumns ? openColumns(inquiry, population, timing) : [];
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
