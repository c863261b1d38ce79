import { selectColumns } from '../../../features/preparation';
import type { Roster } from '../../../roster/roster';
import type { Selected } from '../../../variables/select';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';
import { encodeRows, type TrainingSet } from '../../fit/training-set';

export const encodeEveryone = (roster: Roster, spec: RunSpec): TrainingSet =>
  encodeRows(roster, spec, 'all', splitAt(roster, spec, spec.stage, 'all').train);

export function selectOnEveryone(roster: Roster, spec: RunSpec): Selected & { names: string[] } {
  const { preparation, training } = encodeEveryone(roster, spec);
  return selectColumns(preparation, training, spec.variables, spec.seed, true);
}
