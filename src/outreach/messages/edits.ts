// What the user typed or decided about single students, found by person so that it outlasts new exports.
import { cached } from '../../read/cache';
import type { ThisWeek } from '../../results/this-week';
import type { Occasion } from '../../results/weeks/memory';
import { enrolledIn, rowInClass } from '../../results/weeks/register';
import { append } from '../../roster/columns';
import { personAt, rowsOfPerson, type People } from '../../roster/person';
import type { Choices, Details, Edit, Messages, Words } from './kept';
import type { Recipient } from './recipients';

export const detailsByRow = cached(
  (details: Details[], people: People): Map<number, Details> =>
    new Map(details.flatMap((each) => rowsOfPerson(people, each.person).map((row) => [row, each] as const))),
);

export function withDetails(
  messages: Messages,
  people: People,
  row: number,
  changes: Omit<Details, 'person'>,
): Messages {
  const before = detailsByRow(messages.details, people).get(row);
  const after = { ...before, ...changes, person: personAt(people, row) };
  const others = messages.details.filter((each) => each !== before);
  return { ...messages, details: after.firstName || after.address ? [...others, after] : others };
}

const stampsOf = (occasion?: Occasion): string =>
  String(occasion?.exports.map(({ stamp }) => stamp).sort() ?? '');

const stampsOfList = cached(({ place }: ThisWeek): Pick<Edit, 'exports' | 'after'> => ({
  exports: stampsOf(place?.now),
  after: stampsOf(place?.earlier.at(-1)),
}));

function isOfList({ exports, after }: Edit, list: ThisWeek): boolean {
  const own = stampsOfList(list);
  return exports === own.exports || (after === own.after && !list.place?.isPast);
}

/** Each row's edits of this term, the earliest first. */
const editsByRow = cached((edits: Edit[], { study }: ThisWeek): Map<number, Edit[]> => {
  const now = enrolledIn(study);
  const byRow = new Map<number, Edit[]>();
  for (const edit of edits) {
    const rows = rowsOfPerson(study.roster, edit.person).filter((row) => now.term[row] === edit.term);
    const row = rowInClass(study.roster, now, rows, edit.inClass);
    if (row !== undefined) append(byRow, row, edit);
  }
  return byRow;
}, 1);

/** Looks up the edit in force for each row. */
export function editsOn(list: ThisWeek, { edits }: Messages): (row: number) => Edit | undefined {
  const byRow = editsByRow(edits, list);
  return (row) => byRow.get(row)?.findLast((edit) => isOfList(edit, list));
}

/** What the user last wrote to a student for another list. */
export function earlierWords({ edits }: Messages, list: ThisWeek, row: number): Words | undefined {
  const own = editsByRow(edits, list).get(row);
  return own?.findLast((edit) => edit.rewritten && !isOfList(edit, list))?.rewritten;
}

export function withChoices(messages: Messages, list: ThisWeek, rows: number[], changes: Choices): Messages {
  const editAt = editsOn(list, messages);
  const { term, classes } = enrolledIn(list.study);
  const replaced = new Set(rows.map(editAt));
  const made = rows.map((row): Edit => ({
    ...editAt(row),
    ...changes,
    ...stampsOfList(list),
    person: personAt(list.study.roster, row),
    term: term[row],
    inClass: classes[row],
  }));
  const kept = made.filter(({ template, isLeftOut, rewritten }) => template || isLeftOut || rewritten);
  return { ...messages, edits: [...messages.edits.filter((edit) => !replaced.has(edit)), ...kept] };
}

export function withRewritten(
  messages: Messages,
  list: ThisWeek,
  { row, stamp }: Recipient,
  { subject, body }: Words,
): Messages {
  const rewritten = { subject, body, exports: stampsOfList(list).exports, facts: stamp };
  return withChoices(messages, list, [row], { rewritten });
}

/** Whether a corrected export has changed the student's facts since their message was rewritten. */
export const isOutdated = ({ rewritten }: Edit, list: ThisWeek, { stamp }: Recipient): boolean =>
  !!rewritten && rewritten.exports !== stampsOfList(list).exports && rewritten.facts !== stamp;
