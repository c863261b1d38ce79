import { selectColumns } from '../../features/prepare';
import type { Roster } from '../../roster/roster';
import type { Selected } from '../../variables/select';
import type { RunSpec } from '../fit/fit';
import { encodeRows, type PreparedRows } from '../fit/rows';
import { splitAt } from '../fit/splits';
import { specOf } from '../plan';
import type { Study } from '../runner';

/** The plain model on which the Variables step tries things out: quick, and of the student tables' columns. */
export const trialSpec = (study: Study, stage = study.roster.stages.at(-1)!): RunSpec =>
  specOf(study, 'linear', stage, 'no-activity');

export const encodeEveryone = (roster: Roster, spec: RunSpec): PreparedRows =>
  encodeRows(roster, spec, 'all', splitAt(roster, spec, spec.stage, 'all').train);

export function selectOnEveryone(roster: Roster, spec: RunSpec): Selected & { names: string[] } {
  const { preparation, training } = encodeEveryone(roster, spec);
  return selectColumns(preparation, training, spec.variables, spec.seed, true);
}
