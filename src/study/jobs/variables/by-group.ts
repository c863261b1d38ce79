import { groupingOf } from '../../../decide/groups';
import { blanks, place } from '../../../numeric/rows';
import { named } from '../../../roster/columns';
import type { Roster } from '../../../roster/roster';
import type { FoldTask } from '../../fit/fold';
import { predictFrom } from '../../fit/learn';
import { splitAt } from '../../fit/splits';

const FEWEST_FOR_OWN_MODEL = 40;

/** One fold's predictions from a model for each group; NaN for a group too small to have its own. */
export async function predictByGroup(
  roster: Roster,
  { spec, split, by }: FoldTask & { by: string },
): Promise<Float64Array> {
  const { names, of } = groupingOf(named(roster.variables, by)!);
  const { train, test } = splitAt(roster, spec, spec.stage, split);
  const predictions = blanks(roster.ids.length);
  for (const group of names.keys()) {
    const [own, tested] = [train, test].map((rows) => rows.filter((row) => of[row] === group));
    if (own.length >= FEWEST_FOR_OWN_MODEL && tested.length)
      place(await predictFrom(roster, spec, own, tested), tested, predictions);
  }
  return predictions;
}
