// What the Variables step may look at: the rows of a stage, and the columns as they stood then.
import { countDistinct, pick, type Rows } from '../../../numeric/rows';
import { cached } from '../../../read/cache';
import { isPresent, variableAsOf } from '../../../roster/as-of';
import type { Roster, Stage, Variable } from '../../../roster/roster';
import { settledRows } from '../../../score/rows';

export const settledAt = (roster: Roster, stage: Stage): Rows =>
  settledRows(roster).filter((row) => isPresent(roster, stage, row));

export const peopleAmong = ({ person }: Roster, rows: Rows): number => countDistinct(pick(person, rows));

/** What a count of rows is a count of. */
export const unitOf = cached((roster: Roster): 'student' | 'record' => {
  const rows = settledRows(roster);
  return peopleAmong(roster, rows) < rows.length ? 'record' : 'student';
});

export const isOffered = ({ use, type }: Variable): boolean =>
  !['design', 'ignored', 'shown', 'outreach'].includes(use) && type !== 'date';

/** A column that is only audited needs no stage. */
export const isKnownAt = ({ use, knownFrom }: Variable, { number }: Stage): boolean =>
  knownFrom <= number || (use === 'protected' && knownFrom === Infinity);

export const knownAt = ({ variables }: Roster, stage: Stage): Variable[] =>
  variables
    .filter((each) => isOffered(each) && isKnownAt(each, stage))
    .map((each) => variableAsOf(each, stage.endDay));

/** A column with no stage can be plotted too, since that helps to tell when it was known. */
export const plottedAt = (roster: Roster, stage: Stage): Variable[] => [
  ...knownAt(roster, stage),
  ...roster.variables.filter(
    (each) => isOffered(each) && each.knownFrom === Infinity && !isKnownAt(each, stage),
  ),
];

/** A column without the rows of terms that came before it could be known. */
export function whereKnown({ progress }: Roster, variable: Variable): Variable {
  if (!progress?.byTerm || variable.knownFrom === Infinity) return variable;
  return {
    ...variable,
    values: variable.values.filter((_, row) => progress.stage[row] >= variable.knownFrom),
  };
}

/** The stage to look at first. Where each has rows of its own, the last has the fewest who leave, and knows no more. */
export function fullestStage({ progress, stages, variables }: Roster): Stage {
  const last = stages.at(-1)!;
  if (!progress?.byTerm) return last;
  const predictors = variables.filter((each) => each.use === 'predictor' && isKnownAt(each, last));
  return stages.find((stage) => predictors.every((each) => isKnownAt(each, stage)))!;
}
