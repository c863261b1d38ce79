import { pick, rowsWhere, type Rows } from '../numeric/rows';
import { quantile } from '../numeric/summary';
import { isPresent } from '../roster/as-of';
import type { Roster, Stage } from '../roster/roster';

/** Fewer current students are a finished class's stragglers, and the capacity is a plan for a class like it. */
export const FEWEST_CURRENT = 10;

export const hasOutcome = (roster: Roster, row: number): boolean => !Number.isNaN(roster.outcome.values[row]);

/** The guess of a mark that has the least absolute error. */
export const medianOutcome = (roster: Roster, rows: Rows): number =>
  quantile(pick(roster.outcome.values, rows), 0.5);

/** Everyone who can be scored at a stage. */
export const presentRows = (roster: Roster, stage: Stage): Rows =>
  rowsWhere(roster.ids.length, (row) => isPresent(roster, stage, row));

/** Those of them who are still waiting for an outcome. */
export const currentRows = (roster: Roster, stage: Stage): Rows =>
  rowsWhere(roster.ids.length, (row) => !hasOutcome(roster, row) && isPresent(roster, stage, row));

export const settledRows = (roster: Roster): Rows =>
  rowsWhere(roster.ids.length, (row) => hasOutcome(roster, row) && roster.progress?.stage[row] !== -1);
