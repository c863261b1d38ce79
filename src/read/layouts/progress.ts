// What an export shows of how far its term has got.
import { sum } from '../../numeric/summary';
import { DAY_MILLISECONDS, dayOf } from '../dates';
import { readNumbers } from '../numbers';
import type { Column, Table } from '../table';

/** Canvas writes 2025-01-29T1424, Blackboard and Brightspace 2025-01-29-14-24, and Moodle 20250129_1424. */
const STAMP = /(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)[T_-]([0-2]\d)-?([0-5]\d)(?!\d)[^/]*$/;

/** A date with no time of day is passed over: a person typed it, and it may be the start of term. */
export function momentInFileName(file: string): number | undefined {
  const [, year, month, day, hour, minute] = STAMP.exec(file) ?? [];
  if (!year) return undefined;
  return (
    dayOf(`${year}-${month}-${day}`) * DAY_MILLISECONDS + 60_000 * (60 * Number(hour) + Number(minute)) ||
    undefined
  );
}

export const downloaded = (moment?: number): Pick<Table, 'downloadedAt' | 'downloadedDay'> => ({
  downloadedAt: moment,
  downloadedDay: moment && Math.floor(moment / DAY_MILLISECONDS),
});

/** What an export's points possible say of a piece of work. */
export const pointsPossible = (points: number): Pick<Column, 'maximum' | 'isOptional'> =>
  points === 0 ? { isOptional: true } : { maximum: points || undefined };

/** Some gradebooks fill work that is still to come with zeros. */
export function isMarked(item: Column): boolean {
  const { numbers, statuses } = readNumbers(item);
  return numbers.some(Boolean) || statuses.includes('text');
}

/** The share of these items' points that nobody has a mark for. Nothing, where no points are given. */
export function unmarkedShareOf(
  items: Column[],
  pointsOf = (item: Column): number | undefined => item.maximum,
): number | undefined {
  const pointsIn = (those: Column[]): number => sum(those.map((item) => pointsOf(item) || 0));
  const all = pointsIn(items);
  return all > 0 ? pointsIn(items.filter((item) => !isMarked(item))) / all : undefined;
}

export const marksIn = (columns: Column[]): Column[] => columns.filter(({ meaning }) => meaning === 'mark');

export const dayInFileName = (file: string): number | undefined =>
  downloaded(momentInFileName(file)).downloadedDay;
