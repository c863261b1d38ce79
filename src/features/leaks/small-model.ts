import { predictLinear } from '../../numeric/linear-model';
import { pickRows, type Matrix } from '../../numeric/matrix';
import { outcomeAmong, type Outcome } from '../../numeric/outcome';
import { addScaled, dot, dots, type Vectors } from '../../numeric/products';
import { regress } from '../../numeric/regression';
import { ones, place, rowsWhere, type Rows } from '../../numeric/rows';
import { fitScaling, standardColumns } from '../../numeric/scaling';
import { indexOfLeast, mean } from '../../numeric/summary';
import { AT_THE_START, barAmong, figureOf } from '../../variables/near-perfect';
import { encode, fitEncoding } from '../encode';
import type { Feature } from '../frame';
import { sampled } from './screen';

const MOST_STEPS = 24;
const FOLDS = 3;
/** Keeps a logistic fit finite where the outcomes are parted perfectly. */
const RIDGE = { mark: 0, risk: 0.1 };
const SAMPLES = { first: 200, full: 1500 };
/** The first look is at a small sample, which may fall this far short of the bar by luck. */
const SLACK = 0.04;
/** A column is all but spanned by those chosen when they leave this share of it. */
const SPANNED = 1e-6;

/** Forward selection by least squares, for as long as a step gains more than the best of so many would by luck. */
function forward(matrix: Matrix, outcomes: Float64Array): { chosen: number[]; fitted: Float64Array } {
  const size = matrix.rowCount;
  const columns = standardColumns(matrix, fitScaling(matrix.columns, ones(size), 'all'));
  const centre = mean(outcomes);
  const errors = outcomes.map((value) => value - centre);
  const [left, agreements] = [Float64Array.from(columns, (each) => dot(each, each)), dots(columns, errors)];
  const byLuck = (2 + 2 * Math.log(columns.length)) / size;
  const negligible = SPANNED * dot(errors, errors);
  const basis: Vectors = [];
  const chosen: number[] = [];
  while (chosen.length < Math.min(MOST_STEPS, size / 5)) {
    const gains = agreements.map((each, j) => (left[j] > SPANNED * size ? each ** 2 / left[j] : 0));
    const best = indexOfLeast(gains.map((gain) => -gain));
    if (!(gains[best] > byLuck * dot(errors, errors) + negligible)) break;
    const direction = columns[best].slice();
    for (const earlier of basis) addScaled(direction, -dot(direction, earlier), earlier);
    const length = Math.sqrt(dot(direction, direction));
    const unit = direction.map((value) => value / length);
    const step = dot(unit, errors);
    addScaled(errors, -step, unit);
    dots(columns, unit).forEach((shared, j) => {
      left[j] -= shared ** 2;
      agreements[j] -= shared * step;
    });
    basis.push(unit);
    chosen.push(best);
  }
  return { chosen, fitted: outcomes.map((value, row) => value - errors[row]) };
}

interface Sample {
  matrix: Matrix;
  outcome: Outcome;
  /** The feature behind each column of the matrix. */
  names: string[];
}

function sampleOf(features: Feature[], rows: Rows, outcome: Outcome, size: number): Sample {
  const places = sampled(outcome, size);
  const own = places.map((place) => rows[place]);
  const frame = { rowCount: features[0].values.length, features };
  const columns = fitEncoding(frame, own);
  return {
    matrix: encode(columns, frame, own),
    outcome: outcomeAmong(outcome, places),
    names: columns.map(({ feature }) => feature),
  };
}

/** The model's held-out figure, with its columns chosen anew in each fold, and the features that any fold chose. */
function crossValidate({ matrix, outcome, names }: Sample): { figure: number; used: Set<string> } {
  const heldOut = new Float64Array(matrix.rowCount);
  const used = new Set<string>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const [train, test] = [false, true].map((isTested) =>
      rowsWhere(matrix.rowCount, (row) => (row % FOLDS === fold) === isTested),
    );
    const trained = outcomeAmong(outcome, train);
    const { chosen } = forward(pickRows(matrix, train), trained.values);
    const small = { ...matrix, columns: chosen.map((j) => matrix.columns[j]) };
    const model = regress(pickRows(small, train), trained, { ridge: RIDGE[outcome.kind] });
    place(predictLinear(model, pickRows(small, test)), test, heldOut);
    for (const j of chosen) used.add(names[j]);
  }
  return { figure: figureOf(heldOut, outcome), used };
}

function narrowed({ matrix, outcome, names }: Sample, kept: string[]): Sample {
  const isKept = (_: unknown, j: number): boolean => kept.includes(names[j]);
  return {
    matrix: { ...matrix, columns: matrix.columns.filter(isKept) },
    outcome,
    names: names.filter(isKept),
  };
}

/** Drops each feature in turn, the last chosen first, where the model stays over the bar without it. */
function fewest(sample: Sample, names: string[], bar: number): string[] {
  let kept = names;
  for (const dropped of names.toReversed()) {
    const rest = kept.filter((name) => name !== dropped);
    if (crossValidate(narrowed(sample, rest)).figure >= bar) kept = rest;
  }
  return kept;
}

/** The fewest of these features from which a small linear model is nearly perfect; none if it is not. */
export function nearlyPerfectFrom(features: Feature[], rows: Rows, outcome: Outcome): string[] {
  if (!features.length || barAmong(outcome, AT_THE_START) > 1) return [];
  const first = sampleOf(features, rows, outcome, SAMPLES.first);
  const { fitted } = forward(first.matrix, first.outcome.values);
  if (!(figureOf(fitted, first.outcome) >= AT_THE_START[outcome.kind] - SLACK)) return [];
  const sample = sampleOf(features, rows, outcome, SAMPLES.full);
  const bar = barAmong(sample.outcome, AT_THE_START);
  const { figure, used } = crossValidate(sample);
  return figure >= bar ? fewest(sample, [...used], bar) : [];
}
