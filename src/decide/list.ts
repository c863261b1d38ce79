import { hashText } from '../numeric/random';
import type { Rows } from '../numeric/rows';
import type { ListSettings } from './settings';

/** Students from the first to be listed to the last. Ties go by base risk, then by the seed, never by row order. */
export function listOrder(
  rows: Rows,
  scores: Float64Array,
  risks: Float64Array,
  ids: string[],
  seed: number,
): Rows {
  const lots = new Int32Array(ids.length);
  for (const row of rows) lots[row] = hashText(`${seed}/${ids[row]}`);
  return rows.toSorted((a, b) => scores[b] - scores[a] || risks[b] - risks[a] || lots[a] - lots[b]);
}

export type Prices = Pick<ListSettings, 'benefit' | 'successRate' | 'contactCost'>;

export const valueOf = (
  caught: number,
  flagged: number,
  { benefit, successRate, contactCost }: Prices,
): number => caught * successRate * benefit - flagged * contactCost;

/** The risk above which a contact is expected to pay for itself. */
export const breakEven = ({ benefit, successRate, contactCost }: Prices): number =>
  contactCost ? contactCost / (successRate * benefit) : 0;

export const countOfShare = (share: number, students: number): number => Math.floor(share * students + 1e-9);

/** How many of some students to list. By value it rests on their risks alone, so it has no hindsight. */
export function listSize(rows: Rows, risks: Float64Array, settings: ListSettings): number {
  const { cutoff, capacity, capacityIn } = settings;
  const least = breakEven(settings);
  if (cutoff === 'value') return rows.reduce((count, row) => count + Number(risks[row] > least), 0);
  return Math.min(
    rows.length,
    capacityIn === 'share' ? countOfShare(capacity, rows.length) : Math.floor(capacity),
  );
}

/** For each length of list from 0 on, how many of those at risk it holds. */
export function caughtBySize(order: Rows, atRisk: Float64Array): Int32Array {
  const caught = new Int32Array(order.length + 1);
  order.forEach((row, place) => (caught[place + 1] = caught[place] + atRisk[row]));
  return caught;
}

/** The roundest share of some students that lists exactly so many of them. */
export function shareListing(size: number, students: number): number {
  if (size >= students) return 1;
  for (let scale = 100; ; scale *= 10) {
    const share = Math.ceil((size * scale) / students) / scale;
    if (countOfShare(share, students) === size) return share;
  }
}
