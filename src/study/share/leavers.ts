import type { Vectors } from '../../numeric/products';
import type { Rows } from '../../numeric/rows';
import { isPresent } from '../../roster/as-of';
import type { Roster, Stage } from '../../roster/roster';
import { allowanceFor } from './allowance';

const FEWEST_LEAVERS = 6;

/**
 * Those whom a stage is fitted on. For a yes/no outcome it is everyone, because a day of leaving may be the
 * outcome itself, and every number of a fit would show who was left out of it.
 */
export function fittedAt(roster: Roster, stage: Stage, rows: Rows): Rows {
  const isOfEveryone = roster.outcome.kind === 'risk' && !roster.progress?.byTerm;
  return isOfEveryone ? rows : rows.filter((row) => isPresent(roster, stage, row));
}

/**
 * Leavers' marks would drag down those of the students who stay, so they get a direction of their own. Where
 * they are too few for that, or the class cannot afford one, they are not trained on.
 */
export function settleLeavers(roster: Roster, rows: Rows): { rows: Rows; directions: Vectors } {
  const { progress, stages } = roster;
  if (progress?.byTerm) {
    // Each stage has rows of its own, whose average the model must keep.
    const isAt = ({ number }: Stage): Float64Array =>
      Float64Array.from(rows, (row) => Number(progress.stage[row] === number));
    return { rows, directions: stages.slice(1).map(isAt) };
  }
  const { spare } = allowanceFor(roster, rows);
  const stayers = fittedAt(roster, roster.stages.at(-1)!, rows);
  const leavers = rows.length - stayers.length;
  if (!leavers) return { rows, directions: [] };
  if (leavers < stayers.length && (leavers < FEWEST_LEAVERS || !spare))
    return { rows: stayers, directions: [] };
  const stays = new Set(stayers);
  return { rows, directions: [Float64Array.from(rows, (row) => Number(stays.has(row)))] };
}
