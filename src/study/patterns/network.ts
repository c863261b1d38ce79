import { MISSING } from '../../networks/network';
import { allRows } from '../../numeric/rows';
import type { FittedNetwork } from '../jobs/patterns/network';
import type { NetworkTask } from '../jobs/patterns/nodes';
import type { Study } from '../study';

export function networkTask({ roster, recipe }: Study): NetworkTask {
  const { seed, validation, outcome, network: settings } = recipe;
  const stage = roster.stages.find(({ number }) => number === settings.stage) ?? roster.stages.at(-1)!;
  return {
    seed,
    validation,
    outcome,
    stage,
    settings,
    variables: { knownInTime: recipe.variables.knownInTime },
  };
}

/** How many real students have the observed values, and how many of those were at risk. */
export function matching(
  { data, outcome }: FittedNetwork,
  observed: number[],
): { students: number; atRisk: number } {
  const rows = data.columns.reduce(
    (kept, column, variable) =>
      observed[variable] === MISSING ? kept : kept.filter((row) => column[row] === observed[variable]),
    allRows(data.size),
  );
  return { students: rows.length, atRisk: rows.filter((row) => data.columns[outcome][row]).length };
}
