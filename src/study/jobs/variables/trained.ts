import { countDistinct, pick } from '../../../numeric/rows';
import type { Roster } from '../../../roster/roster';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';
import { trainingSetOf } from '../../fit/training-set';

export interface Trained {
  count: number;
  /** From the earliest. */
  cohorts: string[];
}

/** The people behind a stage's model, after any window of cohorts and any who are excluded for their blanks. */
export function trainedOn(roster: Roster, spec: RunSpec): Trained {
  const { rows } = trainingSetOf(roster, spec, 'all', splitAt(roster, spec, spec.stage, 'all').train);
  const { cohorts, person } = roster;
  const used = new Set(cohorts && pick(cohorts.of, rows));
  return {
    count: countDistinct(pick(person, rows)),
    cohorts: cohorts?.names.filter((_, cohort) => used.has(cohort)) ?? [],
  };
}
