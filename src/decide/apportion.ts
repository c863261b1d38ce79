// Sharing out places among the parts of a list.
import { allRows, type Rows } from '../numeric/rows';
import { digestOf, type Parts } from './parts';
import type { Split } from './settings';

export function countByPart(rows: Rows, { names, of }: Parts): number[] {
  const counts = names.map(() => 0);
  for (const row of rows) counts[of[row]]++;
  return counts;
}

/**
 * Merges the parts, each in its own order, so that any number of the first students comes from them in proportion to
 * their weights. This is Sainte-Laguë's method, and the student who was earlier wins a tie.
 */
export function interleaved(order: Rows, { names, of }: Parts, weightOf: (row: number) => number): Rows {
  const taken = names.map(() => 0);
  const turns = Float64Array.from(order, (row) => (taken[of[row]]++ + 0.5) / weightOf(row));
  return allRows(order.length)
    .sort((a, b) => turns[a] - turns[b] || a - b)
    .map((i) => order[i]);
}

/** No part gets more places than it has students. */
export function apportioned(order: Rows, parts: Parts, weights: number[], total: number): number[] {
  const merged = interleaved(order, parts, (row) => weights[parts.of[row]]);
  return countByPart(merged.subarray(0, total), parts);
}

/** The capacities that the user gave to single parts. */
export function ownPlaces({ names }: Parts, { places = {}, blank }: Split): (number | undefined)[] {
  const given = new Map(Object.entries(places).map(([key, count]) => [digestOf(key), count]));
  return names.map((name) => (name ? given.get(digestOf(name)) : blank));
}

/** A part with no capacity of its own has its share of the total, whatever the others have been given. */
export function placesByPart(order: Rows, parts: Parts, split: Split, total: number): number[] {
  const students = countByPart(order, parts);
  const weights = split.share === 'even' ? students.map(() => 1) : students;
  const shares =
    split.share === 'need'
      ? countByPart(order.subarray(0, total), parts)
      : apportioned(order, parts, weights, total);
  return ownPlaces(parts, split).map((own, part) => Math.min(own ?? shares[part], students[part]));
}
