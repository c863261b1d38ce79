import { fitGroupCutoffs } from '../../decide/group-cutoffs';
import { fitReduction } from '../../decide/reduction';
import type { Aim } from '../../decide/settings';
import { encode, fitEncoding } from '../../features/encode';
import { frameAt } from '../../features/frames';
import { withoutItems } from '../../features/without-items';
import type { FairRule } from '../../model/model';
import { pick } from '../../numeric/rows';
import type { Roster } from '../../roster/roster';
import { fairScores, groupingFor } from '../../score/fair';
import { atRiskOf, risksOf, risksOfScores } from '../../score/risks';
import type { FinalFit, Fold } from './fold';
import type { RunSpec } from './spec';
import { splitAt } from './splits';

export interface RuleTask {
  spec: RunSpec;
  /** The fit whose held-out risks the rule learns from. */
  fit: Fold | FinalFit;
  remedy: FairRule['remedy'];
  equalise: string;
  cuts?: number[];
  aim: Aim;
  /** Of the students, to be listed. */
  share: number;
  passMark?: number;
}

export function learnRule(
  roster: Roster,
  { spec, fit, remedy, equalise, cuts, aim, share, passMark }: RuleTask,
): FairRule {
  const { stage, featureSet } = spec;
  const { train } = splitAt(roster, spec, stage, fit.split);
  const grouping = groupingFor(roster, equalise, cuts);
  const trainees = {
    risks: risksOf(roster, fit.heldOut!, fit.errors, passMark),
    atRisk: pick(atRiskOf(roster, passMark), train),
    groups: train.map((row) => grouping.of[row]),
    groupIds: grouping.ids,
  };
  if (remedy === 'group-cutoffs')
    return { remedy, column: equalise, cuts: grouping.cuts, cutoffs: fitGroupCutoffs(trainees, aim) };
  // What the base model left out, such as a leak, stays out.
  const frame = withoutItems(frameAt(roster, stage, featureSet), fit.leftOut);
  const features = frame.features.filter(
    ({ source }) => !source.resource && !fit.leftOut.includes(source.name),
  );
  const columns = fitEncoding({ ...frame, features }, train);
  return {
    remedy,
    featureSet,
    leftOut: fit.leftOut,
    columns,
    model: fitReduction(encode(columns, frame, train), trainees, share, aim),
  };
}

/** The fair scores of one fit's students. */
export function learnRuleAndScore(roster: Roster, task: RuleTask): Float64Array {
  const { spec, fit, passMark } = task;
  if (!fit.rows.length) return new Float64Array();
  const risks = risksOfScores(roster, fit, passMark);
  return fairScores(roster, { rule: learnRule(roster, task), stage: spec.stage, rows: fit.rows, risks });
}
