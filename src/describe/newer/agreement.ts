// Whether two columns hold the same marks for the same students.
import { extent, quantile, sum } from '../../numeric/summary';
import { cached } from '../../read/cache';
import { readNumbers } from '../../read/numbers';
import type { Column } from '../../read/table';
import { outcomeKey } from '../../roster/cells';

/** The rows of the students who are in both tables, in parallel. */
export interface PairedRows {
  older: number[];
  newer: number[];
}

export interface Agreement {
  /** Students with a value in the newer column alone, in the older alone, and in both. */
  gained: number;
  lost: number;
  both: number;
  /** Those whose two values differ, and how many would by chance. */
  differing: number;
  byChance: number;
  /** The newer marks are this many times the older. */
  times: number;
}

type Cell = number | string | undefined;

const FEWEST_TELLING = 3;
const FEWEST_PROVING = 5;
/** Marks are corrected, and late work replaces zeros. */
const MOST_OF_CHANCE = 0.35;
const MOST_OF_CHANCE_RENAMED = 0.2;
/** Shares of the highest mark, by which rounding can move one. */
const ROUNDING = 0.002;
const ROUNDING_RESCALED = 0.01;

/** For each of a column's texts. Some gradebooks fill work that is still to come with zeros. */
const cellsOf = cached((column: Column): Cell[] => {
  const { numbers, statuses } = readNumbers(column);
  const cells = statuses.map((status, code): Cell => {
    if (status === 'number') return numbers[code];
    return status === 'empty' || status === 'awaiting' ? undefined : outcomeKey(column.values[code]);
  });
  return cells.some(Boolean) ? cells : [];
});

export const filledAmong = (column: Column, rows: number[]): number =>
  rows.filter((row) => cellsOf(column)[column.codes[row]] !== undefined).length;

function differingAt(pairs: [Cell, Cell][], times: number, slack: number): number {
  const differs = ([a, b]: [Cell, Cell]): boolean =>
    typeof a === 'number' && typeof b === 'number' ? Math.abs(times * a - b) > slack : a !== b;
  return pairs.filter(differs).length;
}

function differingByChance(pairs: [Cell, Cell][]): number {
  const counts = new Map<Cell, number>();
  for (const [cell] of pairs) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return pairs.length - sum([...counts.values()].map((count) => count ** 2)) / (pairs.length || 1);
}

function closestScale(pairs: [Cell, Cell][]): Pick<Agreement, 'differing' | 'times'> {
  const marks = pairs.filter((pair): pair is [number, number] => pair.every((cell) => Number(cell) > 0));
  const highest = marks.length ? extent(Float64Array.from(marks, ([, mark]) => mark))[1] : 0;
  const asItIs = { times: 1, differing: differingAt(pairs, 1, ROUNDING * highest) };
  if (marks.length < FEWEST_TELLING || 2 * asItIs.differing < marks.length) return asItIs;
  const ratios = Float64Array.from(marks, ([older, newer]) => newer / older);
  const times = Number(quantile(ratios, 0.5).toPrecision(4));
  const differing = differingAt(pairs, times, ROUNDING_RESCALED * highest);
  return differing <= MOST_OF_CHANCE_RENAMED * marks.length ? { times, differing } : asItIs;
}

export function agreementOf(older: Column, newer: Column, rows: PairedRows): Agreement {
  const [ours, theirs] = [cellsOf(older), cellsOf(newer)];
  const pairs: [Cell, Cell][] = [];
  let [gained, lost] = [0, 0];
  rows.older.forEach((row, i) => {
    const [before, after] = [ours[older.codes[row]], theirs[newer.codes[rows.newer[i]]]];
    if (before !== undefined && after !== undefined) pairs.push([before, after]);
    else if (before !== undefined) lost++;
    else if (after !== undefined) gained++;
  });
  return { gained, lost, both: pairs.length, byChance: differingByChance(pairs), ...closestScale(pairs) };
}

export const disagrees = ({ differing, byChance }: Agreement): boolean =>
  differing >= FEWEST_TELLING && differing > MOST_OF_CHANCE * byChance;

/** A column in which everyone has the same mark agrees with too many others to say anything. */
export const agrees = (agreement: Agreement): boolean =>
  agreement.byChance >= FEWEST_TELLING && !disagrees(agreement);

/** Whether the marks alone show that two columns are one piece of work. */
export const provesSame = ({ differing, byChance, lost, both }: Agreement): boolean =>
  byChance >= FEWEST_PROVING && differing <= MOST_OF_CHANCE_RENAMED * byChance && lost <= both / 10;
