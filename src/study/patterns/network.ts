import { MISSING } from '../../networks/network';
import { allRows, countDistinct, pick } from '../../numeric/rows';
import { spanOf } from '../../roster/span';
import type { FittedNetwork } from '../jobs/patterns/network';
import type { NetworkTask } from '../jobs/patterns/nodes';
import { fullestStage } from '../jobs/variables/known';
import type { Study } from '../study';

export function networkTask({ roster, recipe }: Study): NetworkTask {
  const { seed, validation, outcome, network: settings } = recipe;
  const stage = roster.stages.find(({ number }) => number === settings.stage) ?? fullestStage(roster);
  const { horizon, stays } = recipe.followUp;
  return {
    within: horizon ? spanOf(horizon, stays!) : undefined,
    seed,
    validation,
    outcome,
    stage,
    settings,
    variables: { knownInTime: recipe.variables.knownInTime },
  };
}

/** How many rows have the observed values, of how many students, and how many of the rows were at risk. */
export function matching(
  { data, outcome, people }: FittedNetwork,
  observed: number[],
): { count: number; students: number; atRisk: number } {
  const rows = data.columns.reduce(
    (kept, column, variable) =>
      observed[variable] === MISSING ? kept : kept.filter((row) => column[row] === observed[variable]),
    allRows(data.size),
  );
  return {
    count: rows.length,
    students: countDistinct(pick(people, rows)),
    atRisk: rows.filter((row) => data.columns[outcome][row]).length,
  };
}
