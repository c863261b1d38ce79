import { fitGroupCutoffs, standingsOf, type GroupCutoffs } from '../../decide/group-cutoffs';
import { groupingOf, type Grouping } from '../../decide/groups';
import { fitReduction, withRisk } from '../../decide/reduction';
import type { Aim } from '../../decide/settings';
import { encode, fitEncoding, type EncodedColumn } from '../../features/encode';
import type { Frame } from '../../features/frame';
import { predictLinear, type LinearModel } from '../../numeric/linear-model';
import { pick, type Rows } from '../../numeric/rows';
import { named } from '../../roster/columns';
import type { Roster } from '../../roster/roster';
import { quoted } from '../../text/format';
import { Problem } from '../../text/problem';
import type { RunSpec } from '../fit/fit';
import type { Fold } from '../fit/fold';
import { frameAt } from '../fit/frames';
import { savedStage } from '../fit/saved';
import { splitAt } from '../fit/splits';
import { atRiskOf, risksOf } from './risks';

/** A fair rule as fitted on training rows. Plain data, and no student's row. */
export type FairRule =
  | { remedy: 'group-cutoffs'; cutoffs: GroupCutoffs; cuts?: number[] }
  | { remedy: 'reduction'; columns: EncodedColumn[]; model: LinearModel };

export interface RemedyTask {
  spec: RunSpec;
  fold: Fold;
  remedy: FairRule['remedy'];
  equalise: string;
  cuts?: number[];
  aim: Aim;
  /** Of the students, to be listed. */
  share: number;
  passMark?: number;
}

function groupingFor(roster: Roster, name: string, cuts?: number[]): Grouping {
  const variable = named(roster.variables, name);
  if (variable) return groupingOf(variable, cuts);
  throw new Problem(
    `Group cutoffs need the column ${quoted(name)}. Add a file that has it, or choose no remedy.`,
  );
}

const frameOf = (roster: Roster, { stage, featureSet }: RunSpec): Frame => frameAt(roster, stage, featureSet);

export function fitRule(
  roster: Roster,
  { spec, fold, remedy, equalise, cuts, aim, share, passMark }: RemedyTask,
): FairRule {
  const { train } = splitAt(roster, spec, spec.stage, fold.split);
  const grouping = groupingFor(roster, equalise, cuts);
  const trainees = {
    risks: risksOf(fold.heldOut!, fold.errors, passMark),
    atRisk: pick(atRiskOf(roster, passMark), train),
    groups: train.map((row) => grouping.of[row]),
    names: grouping.names,
  };
  if (remedy === 'group-cutoffs')
    return { remedy, cutoffs: fitGroupCutoffs(trainees, aim), cuts: grouping.cuts };
  // What the base model left out, such as a leak, stays out.
  const frame = frameOf(roster, spec);
  const features = frame.features.filter(
    ({ source }) => !source.resource && !fold.leftOut.includes(source.name),
  );
  const columns = fitEncoding({ ...frame, features }, train);
  return { remedy, columns, model: fitReduction(encode(columns, frame, train), trainees, share, aim) };
}

function applyRule(
  roster: Roster,
  rule: FairRule,
  { spec, equalise }: RemedyTask,
  risks: Float64Array,
  rows: Rows,
): Float64Array {
  if (rule.remedy === 'reduction')
    return predictLinear(rule.model, withRisk(encode(rule.columns, frameOf(roster, spec), rows), risks));
  const { of, names } = groupingFor(roster, equalise, rule.cuts);
  return standingsOf(rule.cutoffs, risks, pick(of, rows), names);
}

/** The fair scores of one fold's students. */
export function remedyFold(roster: Roster, task: RemedyTask): Float64Array {
  const { fold, spec, passMark } = task;
  if (!fold.rows.length) return new Float64Array();
  const rule = roster.saved ? savedStage(roster, spec.stage).rule! : fitRule(roster, task);
  return applyRule(roster, rule, task, risksOf(fold.predictions, fold.errors, passMark), fold.rows);
}
