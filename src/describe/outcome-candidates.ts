import { type RosterColumn } from '../build/stack';
import type { Column } from '../read/table';
import { holdsNumbers } from '../roster/cells';
import { distinctCount } from '../roster/columns';
import { typeOf } from './column-kinds';
import { glanceAt } from './glance';
import { identityOf } from './identity';
import { MOST_OUTCOME_LEVELS, outcomeLikeness } from './outcome-words';
import { holdsMarks } from './scale';

const MOST_CANDIDATES = 200;

function couldBeOutcome(column: RosterColumn): boolean {
  if (!distinctCount(column) || typeOf(column) === 'date') return false;
  if (outcomeLikeness(column)) return true;
  if (identityOf(column) || column.meaning === 'background') return false;
  // A column may say only what went wrong, and be blank for the rest.
  const varies = distinctCount(column) > 1 || glanceAt(column).blankShare > 0 || holdsNumbers(column);
  return holdsMarks(column) || (varies && distinctCount(column) <= MOST_OUTCOME_LEVELS);
}

export const isMostlyBlank = (column: Column): boolean => glanceAt(column).blankShare > 0.5;

/** The likeliest first. Of equally likely columns, the last is usually the total. */
export function outcomeCandidates(columns: RosterColumn[]): RosterColumn[] {
  const rank = (column: Column): number => {
    if (distinctCount(column) < 2 && !isMostlyBlank(column) && !column.meaning) return -2;
    return isMostlyBlank(column) ? outcomeLikeness(column) / 3 - 1 : outcomeLikeness(column);
  };
  return columns
    .filter(couldBeOutcome)
    .map((column) => ({ column, rank: rank(column) }))
    .reverse()
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_CANDIDATES)
    .map(({ column }) => column);
}
