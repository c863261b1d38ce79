import { LRUCache } from 'lru-cache';
import type { Roster } from '../roster/roster';

const MOST_STUDENT_RESULTS = 3_000_000;
const memos = new WeakMap<Roster, LRUCache<string, object>>();

/** Remembers what is put together from several jobs. Only finished work is kept, so an abort spoils nothing. */
export async function remembered<Value extends object>(
  roster: Roster,
  key: unknown[],
  make: () => Promise<Value>,
): Promise<Value> {
  const memo =
    memos.get(roster) ??
    new LRUCache<string, object>({ max: Math.min(100, Math.ceil(MOST_STUDENT_RESULTS / roster.ids.length)) });
  memos.set(roster, memo);
  const text = JSON.stringify(key);
  const value = (memo.get(text) as Value | undefined) ?? (await make());
  memo.set(text, value);
  return value;
}
