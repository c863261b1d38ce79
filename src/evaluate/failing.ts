// From a predicted mark to a risk of failing.
import { sigmoid } from '../numeric/logistic';
import { regress } from '../numeric/regression';
import { mean, sum } from '../numeric/summary';
import { fails, improvement, type Direction } from '../roster/direction';
import type { ErrorSpread, HeldOutMarks } from './error-spread';

/** The standard deviation of the standard logistic distribution. */
export const LOGISTIC_DEVIATION = Math.PI / Math.sqrt(3);

/** Below these log-odds the curve may level off: some who look safe miss the exam all the same. */
const BEND = -2;
/** Made-up students, ten at each of these log-odds, fail just as the errors imply. They steady a small class. */
const PRIOR_LOG_ODDS = [-5, BEND, 2];
const PRIOR_WEIGHT = 10;
/** So that a worse prediction always means a higher risk. */
const LEAST_SLOPE = 0.05;

/** Log-odds past this are drawn in, since a nearly perfect model implies hundreds. */
const FAR = 8;

const PIECES = [
  (logOdds: number): number => Math.max(logOdds, BEND),
  (logOdds: number): number => Math.min(logOdds, BEND),
];

/** The log-odds of failing, if errors followed a logistic distribution. */
export function impliedLogOdds(
  direction: Direction,
  { centre, deviation }: ErrorSpread,
  passMark: number,
): (predicted: number) => number {
  return (predicted) =>
    (improvement(direction, passMark - predicted - centre) * LOGISTIC_DEVIATION) / deviation;
}

/** Students whose implied log-odds are this close are fitted as one row, so that a new pass mark takes no time. */
const GROUP_WIDTH = 0.05;

interface Group {
  students: number;
  logOdds: number;
  rate: number;
}

function groupsOf(logOdds: Float64Array, failed: Float64Array): Group[] {
  const groups = new Map<number, Group>();
  logOdds.forEach((own, i) => {
    const key = Math.round(own / GROUP_WIDTH);
    const group = groups.get(key) ?? { students: 0, logOdds: 0, rate: 0 };
    group.students++;
    group.logOdds += (own - group.logOdds) / group.students;
    group.rate += (failed[i] - group.rate) / group.students;
    groups.set(key, group);
  });
  return [...groups.values()];
}

/** Logistic regression of failing on some functions of the implied log-odds, with the made-up students added. */
export function regressFailing(
  logOdds: Float64Array,
  failed: Float64Array,
  pieces = PIECES,
): { intercept: number; slopes: number[] } {
  const madeUp = PRIOR_LOG_ODDS.map((own) => ({ students: PRIOR_WEIGHT, logOdds: own, rate: sigmoid(own) }));
  const groups = [...groupsOf(logOdds, failed), ...madeUp];
  const each = (key: keyof Group): Float64Array => Float64Array.from(groups, (group) => group[key]);
  const { intercept, coefficients } = regress(
    { rowCount: groups.length, columns: pieces.map((piece) => each('logOdds').map(piece)) },
    { kind: 'risk', values: each('rate') },
    { weights: each('students') },
  );
  const level = coefficients.findIndex((slope) => slope < LEAST_SLOPE);
  if (level < 0) return { intercept, slopes: [...coefficients] };
  const rest = regressFailing(logOdds, failed, pieces.toSpliced(level, 1));
  return {
    intercept: rest.intercept - LEAST_SLOPE * mean(logOdds.map(pieces[level])),
    slopes: rest.slopes.toSpliced(level, 0, LEAST_SLOPE),
  };
}

/** Where marks come in steps and some are the pass mark itself, failing begins half a step away from it. */
function borderOfFailing(direction: Direction, { actual }: HeldOutMarks, passMark: number): number {
  const marks = Float32Array.from(new Set(actual)).sort();
  if (marks.length < 2 || !marks.includes(passMark)) return passMark;
  const step = marks.subarray(1).reduce((least, mark, i) => Math.min(least, mark - marks[i]), Infinity);
  return passMark - improvement(direction, step / 2);
}

/** The risk of failing at each predicted mark. It is calibrated on failing itself where the held-out marks are kept. */
export function failingCurve(
  direction: Direction,
  errors: ErrorSpread,
  passMark: number,
): (predicted: number) => number {
  const { marks, centre, deviation } = errors;
  if (!deviation) return (predicted) => Number(fails(direction, predicted + centre, passMark));
  if (!marks) {
    const implied = impliedLogOdds(direction, errors, passMark);
    return (predicted) => sigmoid(implied(predicted));
  }
  // The marks are kept in single precision, and one that equals the pass mark must still pass.
  const asKept = Math.fround(passMark);
  const logOddsAt = impliedLogOdds(direction, errors, borderOfFailing(direction, marks, asKept));
  const implied = (predicted: number): number => FAR * Math.asinh(logOddsAt(predicted) / FAR);
  const { intercept, slopes } = regressFailing(
    Float64Array.from(marks.predicted, implied),
    Float64Array.from(marks.actual, (mark) => Number(fails(direction, mark, asKept))),
  );
  return (predicted) =>
    sigmoid(intercept + sum(PIECES.map((piece, j) => slopes[j] * piece(implied(predicted)))));
}
