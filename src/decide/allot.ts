// Giving each part's places to its students.
import type { Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { interleaved } from './apportion';
import { drawPlaces, type Drawing, type RowDraw } from './lottery';
import type { Parts } from './parts';

export interface Plan {
  /** Everyone, in the order in which they have a claim. */
  order: Rows;
  parts: Parts;
  /** For each part. */
  places: number[];
  /** Among past students: whether many were in no part that has current ones. */
  hasStandIns?: boolean;
}

export interface Terms {
  /** Those who give their places to the next in order. */
  reached?: Set<number>;
  /** Those who may not be listed, since nothing about them is of concern. */
  isUnconcerning?(row: number): boolean;
  drawing?: Drawing;
}

export interface Allotment extends Plan {
  /** Those listed first. Any other number of the first is a list that is split in the same proportions. */
  allotted: Rows;
  size: number;
  reached?: Set<number>;
  /** Those reached whose claim is better than that of someone listed in their part, or who leave a place empty. */
  passedOver: Set<number>;
  /** With a lottery: how many places needed no draw, whether each student in a pool was drawn, and the new draws. */
  lottery?: { sure: number; lots: Map<number, boolean>; draws: RowDraw[] };
}

function passedOverIn(own: number[], listed: number[], places: number, reached: Set<number>): number[] {
  const isListed = new Set(listed);
  const end = Math.max(places, own.findLastIndex((row) => isListed.has(row)) + 1);
  return own.slice(0, end).filter((row) => reached.has(row));
}

export function allot(plan: Plan, { reached, isUnconcerning, drawing }: Terms): Allotment {
  const { order, parts, places } = plan;
  const members = parts.names.map((): number[] => []);
  for (const row of order) if (!isUnconcerning?.(row)) members[parts.of[row]].push(row);
  const queues = reached ? members.map((own) => own.filter((row) => !reached.has(row))) : members;
  const drawn = drawing && queues.map((queue, part) => drawPlaces(queue, places[part], drawing));
  const listed = queues.map((queue, part) => drawn?.[part].listed ?? queue.slice(0, places[part]));

  const isListed = new Set(listed.flat());
  const listedFirst = new Int32Array(order.length);
  listedFirst.set(order.filter((row) => isListed.has(row)));
  listedFirst.set(
    order.filter((row) => !isListed.has(row)),
    isListed.size,
  );
  return {
    ...plan,
    allotted: interleaved(listedFirst, parts, (row) => listed[parts.of[row]].length),
    size: isListed.size,
    reached,
    passedOver: new Set(
      reached && members.flatMap((own, part) => passedOverIn(own, listed[part], places[part], reached)),
    ),
    lottery: drawn && {
      sure: sum(drawn.map(({ sure }) => sure)),
      lots: new Map(drawn.flatMap(({ lots }) => [...lots])),
      draws: drawn.flatMap(({ draw }) => draw ?? []),
    },
  };
}
