// A few students join and leave from week to week. More than that is another section, or a filtered export.
import type { Column, Table } from '../../read/table';
import { tally } from '../../roster/columns';
import * as words from '../../text/words';
import { headcount, type Common } from './people';

const FEW = 3;
/** A platform's export is of one class. Any other table may cover years, of which the first has been left off. */
const MOST_LEAVING = { platform: 0.25, other: 0.1 };
const SMALLEST_GROUP = 5;

const namesGroups = ({ name, meaning }: Column): boolean =>
  (!meaning || meaning === 'background') &&
  (words.isSection(name) || words.isCohort(name) || words.isClass(name));

function losesGroup(column: Column, { older, counterpart }: Common): boolean {
  const kept = new Set(
    older.firstRow.filter((_, person) => counterpart[person] >= 0).map((row) => column.codes[row]),
  );
  return tally(column).some((size, code) => code > 0 && size >= SMALLEST_GROUP && !kept.has(code));
}

/** Whether those whom the newer export lacks can be taken to have left. */
export function keepsClass(older: Table, people: Common): boolean {
  const before = headcount(people.older);
  const most = Math.max(FEW, before * MOST_LEAVING[older.layout ? 'platform' : 'other']);
  if (2 * people.count <= before || before - people.count > most) return false;
  return !older.columns.some((column) => namesGroups(column) && losesGroup(column, people));
}

/** Whether most of a list's students are on one or another of the lists that it is compared with. */
export function isMostlyKnown(comparisons: Common[]): boolean {
  const known = new Set<number>();
  for (const { newer, counterpart } of comparisons)
    for (const person of counterpart) if (person >= 0) known.add(newer.firstRow[person]);
  return comparisons.length > 0 && 2 * known.size > headcount(comparisons[0].newer);
}
