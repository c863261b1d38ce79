import { likelyScale } from '../../describe/scale';
import { multiply } from '../../numeric/products';
import { Random } from '../../numeric/random';
import { pick, place, type Rows } from '../../numeric/rows';
import type { Roster } from '../../roster/roster';
import { settledRows } from '../../score/rows';
import { inWindow, recencyWeights } from '../fit/cohorts';
import { allowanceFor } from './allowance';
import { digestOf, standInsOf, type Digest } from './digest';
import { candidatesOf } from './directions';
import { largeGroups, membershipsOf } from './groups';
import { settleLeavers } from './leavers';
import { sharedScale } from './scale';
import type { SharingSpec } from './spec';
import { fitStage, type StageFit, type StandIns } from './stage-fit';
import { stageRowsOf } from './stage-rows';

/** A linear model gains next to nothing from more. */
const MOST_STUDENTS = 10_000;

export interface SharedFit {
  /** The digest's vectors run parallel to these. */
  rows: Rows;
  digest: Digest;
  standIns: StandIns;
  stages: StageFit[];
  /** Ends that hold every outcome, and are nobody's own. */
  scale: [number, number];
}

export const trainingRows = (roster: Roster, { variables }: Pick<SharingSpec, 'variables'>): Rows =>
  inWindow(roster, settledRows(roster), variables);

/** Boils the training outcomes down to one digest, and fits every stage to that. */
export function fitShared(roster: Roster, spec: SharingSpec, train: Rows): SharedFit {
  const { seed, fairness, variables } = spec;
  const { kind, values } = roster.outcome;
  const sample = new Random(seed, 'shared').sample(train.length, MOST_STUDENTS).map((i) => train[i]);
  const { rows, directions } = settleLeavers(roster, sample);
  const memberships = fairness ? membershipsOf(largeGroups(roster, fairness, rows), rows) : [];
  const stages = roster.stages.map((stage) => stageRowsOf(roster, stage, rows, spec));
  const digest = digestOf(
    candidatesOf(stages, rows),
    [...directions, ...memberships],
    { kind, values: pick(values, rows) },
    allowanceFor(roster, rows),
  );
  const byRow = (own: Float64Array): Float64Array => place(own, rows, new Float64Array(values.length));
  const standIns = {
    kind,
    values: byRow(standInsOf(digest)),
    weights: byRow(multiply(digest.weights, recencyWeights(roster, rows, variables.halfLife))),
    noise: digest.noise,
  };
  return {
    rows,
    digest,
    standIns,
    stages: stages.map((stage) => fitStage(stage, standIns, spec)),
    scale: sharedScale(roster.scale) ?? likelyScale(values.filter((_, row) => standIns.weights[row] > 0)),
  };
}
