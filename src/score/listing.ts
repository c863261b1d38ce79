import { caughtBySize, listOrder, listSize } from '../decide/list';
import type { ListSettings } from '../decide/settings';
import { rowsWhere, type Rows } from '../numeric/rows';
import type { Roster } from '../roster/roster';
import { atRiskOf } from './risks';
import { FEWEST_CURRENT, hasOutcome } from './rows';

/** Those with an outcome, each held out, and those still waiting for one. */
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

/** The tested list is as deep as the real one, so that its figures are those of the list that will be used. */
export function listSizes(
  { tested, waiting }: Orders,
  risks: Float64Array,
  settings: ListSettings,
): Listed['sizes'] {
  const real = listSize(waiting, risks, settings);
  const followsReal =
    settings.cutoff === 'capacity' && settings.capacityIn === 'students' && waiting.length >= FEWEST_CURRENT;
  return {
    tested: followsReal
      ? Math.round((real * tested.length) / waiting.length)
      : listSize(tested, risks, settings),
    waiting: real,
  };
}

export function flagsOf(
  { tested, waiting }: Omit<Orders, 'caught'>,
  sizes: Listed['sizes'],
  rowCount: number,
): Uint8Array {
  const flagged = new Uint8Array(rowCount);
  for (const row of tested.subarray(0, sizes.tested)) flagged[row] = 1;
  for (const row of waiting.subarray(0, sizes.waiting)) flagged[row] = 1;
  return flagged;
}

/** Those on the list first, and within each part the highest base risk first. */
export function inListOrder(
  { flagged, risks }: { flagged: Uint8Array; risks: Float64Array },
  rows: Rows,
): Rows {
  return rows.toSorted((a, b) => flagged[b] - flagged[a] || risks[b] - risks[a]);
}
