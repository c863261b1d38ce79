import type { MemberWeight } from '../../methods/blend';
import { methods } from '../../methods/methods';
import type { Predictor } from '../../model/predictor';
import type { Roster } from '../../roster/roster';
import { blendTaskOf, learn } from './learn';
import type { RunSpec } from './spec';
import { splitAt, type SplitName } from './splits';

/** All that a blend's held-out predictions decided: its predictor without the large parts. */
export type Weighting = Omit<Predictor, 'preparation' | 'members'> & { members: MemberWeight[] };

export function weightingOf({
  intercept,
  members,
  featureSet,
  calibration,
  range,
  errors,
}: Predictor): Weighting {
  const weights = members.map(({ id, share, weight }) => ({ id, share, weight }));
  return { intercept, members: weights, featureSet, calibration, range, errors };
}

export interface RebuildTask {
  spec: RunSpec;
  split: SplitName;
  weighting?: Weighting;
}

/**
 * Predictors are too large to keep for every run, so one is made again where it is needed. Given its weighting,
 * only the members' final fits are repeated.
 */
export async function rebuildPredictor(
  roster: Roster,
  { spec, split, weighting }: RebuildTask,
): Promise<Predictor> {
  const { train } = splitAt(roster, spec, spec.stage, split);
  if (weighting) {
    const task = blendTaskOf(roster, spec, split, train);
    const members = methods[spec.method].refitMembers?.(task, weighting.members);
    if (members) return { ...weighting, preparation: task.preparation, members };
  }
  return (await learn(roster, spec, split, train)).predictor;
}
