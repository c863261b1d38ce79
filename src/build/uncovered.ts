// Work that one section's gradebook has marks for, and another's has not: it is older, marked later, or lacks the work.
import { cached } from '../read/cache';
import { numbersOf } from '../roster/cells';
import type { JoinedTerm, TermColumn } from './term';

/** 1 for each student whose section's file does not cover a column. None where every section's does. */
export const uncoveredIn = cached((column: TermColumn, { stacks }: JoinedTerm): Uint8Array | undefined => {
  const sections = stacks.find(({ table }) => table.columns.includes(column.source))?.sections;
  if (!sections) return undefined;
  const numbers = numbersOf(column);
  const tallies = sections.values.map(() => ({ students: 0, filled: 0, isMarked: false }));
  column.codes.forEach((code, student) => {
    const tally = tallies[sections.codes[student]];
    tally.students++;
    tally.filled += Number(!Number.isNaN(numbers[code]));
    tally.isMarked ||= !!numbers[code];
  });
  // Some gradebooks fill work that is still to come with zeros.
  const shares = tallies.map(({ students, filled, isMarked }) => (isMarked ? filled / students : 0));
  const fullest = Math.max(...shares);
  if (fullest <= 0.5) return undefined;
  const flags = Uint8Array.from(column.codes, (code, student) => {
    const section = sections.codes[student];
    const hasMark = tallies[section].isMarked && !Number.isNaN(numbers[code]);
    return Number(shares[section] < fullest / 2 && !hasMark);
  });
  return flags.includes(1) ? flags : undefined;
});
