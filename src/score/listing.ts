import { caughtBySize, listOrder, listSize } from '../decide/list';
import type { ListSettings } from '../decide/settings';
import { rowsWhere, type Rows } from '../numeric/rows';
import type { Roster } from '../roster/roster';
import { atRiskOf } from './risks';
import { hasOutcome } from './rows';

/** Those with an outcome, each held out, and those still waiting for one. Each set fills the capacity. */
export interface Orders {
  tested: Rows;
  waiting: Rows;
  /** For each length of the tested list. */
  caught: Int32Array;
}

export interface OrderTask {
  /** Parallel to the roster: the risks themselves, or fair scores. */
  scores: Float64Array;
  /** NaN for a student who was not scored. */
  risks: Float64Array;
  seed: number;
  passMark?: number;
}

export function orderStudents(roster: Roster, { scores, risks, seed, passMark }: OrderTask): Orders {
  const orderOf = (isTested: boolean): Rows => {
    const rows = rowsWhere(
      risks.length,
      (row) => !Number.isNaN(risks[row]) && hasOutcome(roster, row) === isTested,
    );
    return listOrder(rows, scores, risks, roster.ids, seed);
  };
  const tested = orderOf(true);
  return { tested, waiting: orderOf(false), caught: caughtBySize(tested, atRiskOf(roster, passMark)) };
}

export interface Listed {
  sizes: { tested: number; waiting: number };
  /** Parallel to the roster. */
  flagged: Uint8Array;
}

/** Who is on the list. Its length rests on the risks, so it is the same in any order. */
export function flagStudents(
  { tested, waiting }: Orders,
  risks: Float64Array,
  settings: ListSettings,
): Listed {
  const sizes = { tested: listSize(tested, risks, settings), waiting: listSize(waiting, risks, settings) };
  const flagged = new Uint8Array(risks.length);
  for (const row of tested.subarray(0, sizes.tested)) flagged[row] = 1;
  for (const row of waiting.subarray(0, sizes.waiting)) flagged[row] = 1;
  return { sizes, flagged };
}

/** Those on the list first, and within each part the highest base risk first. */
export function inListOrder(
  { flagged, risks }: { flagged: Uint8Array; risks: Float64Array },
  rows: Rows,
): Rows {
  return rows.toSorted((a, b) => flagged[b] - flagged[a] || risks[b] - risks[a]);
}
