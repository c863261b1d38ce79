import { fitGroupCutoffs, type Trainees } from '../../decide/group-cutoffs';
import { listSize } from '../../decide/list';
import { fitReduction } from '../../decide/reduction';
import { encode } from '../../features/encode';
import { toMatrix } from '../../features/preparation';
import { logit, sigmoid } from '../../numeric/logistic';
import type { Matrix } from '../../numeric/matrix';
import { Random } from '../../numeric/random';
import { allRows, pick, type Rows } from '../../numeric/rows';
import { clamp, standardDeviation } from '../../numeric/summary';
import type { Roster } from '../../roster/roster';
import type { FairRule } from '../../model/model';
import { atRiskOf, risksOf } from '../../score/risks';
import { groupsOf } from '../../methods/member';
import { predict, type Predictor } from '../../model/predictor';
import type { SharedFit } from './fit';
import { largeGroups, membershipsOf, type LargeGroups } from './groups';
import { repeatedPlaces, simulatedOutcome } from './simulate';
import type { FairnessSpec, SharingSpec } from './spec';
import { expectedBy, regressStandIns, type StageFit, type StandIns } from './stage-fit';

/** Blurs the risks by about the gap between neighbours, so that no step in a rule is one student's. */
function blurred(risks: Float64Array, students: number, random: Random): Float64Array {
  const logOdds = risks.map((risk) => logit(clamp(risk, 1e-6, 1 - 1e-6)));
  const blur = standardDeviation(logOdds) / Math.sqrt(students);
  return logOdds.map((each) => sigmoid(each + blur * random.normal()));
}

/** What each student may expect, by a model that also knows their group, as the saved one does not. */
function expectedWithGroups(
  { rows, preparation }: StageFit,
  matrix: Matrix,
  groups: LargeGroups,
  standIns: StandIns,
): Float64Array {
  const columns = [...matrix.columns, ...membershipsOf(groups, rows)];
  const added = [...columns.keys()].slice(matrix.columns.length);
  const widened = { ...matrix, columns };
  const model = regressStandIns(widened, [...groupsOf(preparation.columns), added], standIns, rows);
  return expectedBy(model, widened, standIns.kind).values;
}

/** The remedy, fitted to a class simulated from the digest, so that it tells no more than the digest does. */
export function sharedRule(
  roster: Roster,
  { seed, featureSet, passMark = 0 }: SharingSpec,
  fairness: FairnessSpec,
  { standIns, rows: everyone }: SharedFit,
  stage: StageFit,
  predictor: Predictor,
): FairRule {
  const { frame, rows, preparation } = stage;
  const { kind, noise } = standIns;
  const random = new Random(seed, 'shared remedy', stage.stage.number);
  const groups = largeGroups(roster, fairness, everyone);
  const matrix = toMatrix(preparation, frame, rows);
  const risks = risksOf(roster, predict(predictor, matrix), predictor.errors, passMark);
  const places = repeatedPlaces(rows.length);
  const copies: Rows = places.map((place) => rows[place]);
  const expected = pick(expectedWithGroups(stage, matrix, groups, standIns), places);
  const { centre = 0, deviation = noise } = predictor.errors ?? {};
  const outcome = simulatedOutcome(
    { kind, values: expected.map((each) => each + centre) },
    deviation,
    random,
  );
  const trainees: Trainees = {
    risks: blurred(pick(risks, places), rows.length, random),
    atRisk: atRiskOf({ ...roster, outcome }, passMark),
    groups: copies.map((row) => groups.of[row]),
    groupIds: groups.ids,
  };
  const { remedy, equalise, aim, list } = fairness;
  if (remedy === 'group-cutoffs')
    return { remedy, column: equalise, cutoffs: fitGroupCutoffs(trainees, aim), cuts: groups.cuts };
  const { columns } = preparation;
  const share = listSize(allRows(rows.length), risks, list) / rows.length;
  return {
    remedy,
    featureSet,
    leftOut: preparation.leftOut,
    columns,
    model: fitReduction(encode(columns, frame, copies), trainees, share, aim),
  };
}
