import { LRUCache } from 'lru-cache';
import type { Roster } from '../roster/roster';

/** A cache for each roster, bounded by the cells of its tables. A table that is too large alone is not kept. */
export function cellCache<Value extends object>(
  mostCells: number,
  cellsOf: (value: Value) => number,
): (roster: Roster) => LRUCache<string, Value> {
  const caches = new WeakMap<Roster, LRUCache<string, Value>>();
  return (roster) => {
    if (!caches.has(roster))
      caches.set(
        roster,
        new LRUCache({ maxSize: mostCells, sizeCalculation: (value) => 1 + cellsOf(value) }),
      );
    return caches.get(roster)!;
  };
}
