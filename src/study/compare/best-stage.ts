import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { BASELINE, methods } from '../../methods/methods';
import { indexOfLeast, mean } from '../../numeric/summary';
import type { Score } from '../jobs/compare/scores';
import type { Recipe } from '../../recipe/recipe';
import { sameSeries, type Series } from '../series';
import type { StageComparison } from './compare';

/** One stage of the curve on which the best stage is judged. */
export interface Point extends StageComparison {
  score: Score;
}

export interface BestStage {
  series: Series;
  /** Where the curve is at its best, however late. */
  peak: Point;
  /** The stage to act. There is none where no stage in time beats the baseline. */
  act?: Point;
  /** The first stage that beats the baseline, however late. */
  firstUseful?: Point;
}

export const beatsBaseline = ({ gain }: Score): boolean => gain.lower > 0;

/** The chance of naming a stage where nothing predicts. It is under 1 in 20, since refitting adds to the noise. */
const FALSE_ALARMS = 0.025;

/** The standard error of a ROC AUC where nothing predicts (Mann and Whitney). A lucky sample's own is too small. */
export function errorByChance(students: number, shareAtRisk: number): number {
  return Math.sqrt((students + 1) / (12 * students ** 2 * shareAtRisk * (1 - shareAtRisk)));
}

/** The standard errors by which a gain must stand out, as one of so many that were looked at (Bonferroni). */
export const errorsNeeded = (students: number, tried: number): number =>
  tQuantile(1 - FALSE_ALARMS / tried, students - 1);

function isClearAmong(point: Point, tried: number): boolean {
  const { students, score, guessError } = point;
  const { estimate, lower } = score.gain;
  const own = (estimate - lower) / tQuantile(0.975, students - 1);
  const error = guessError === undefined ? Math.max(own, errorByChance(students, point.meanOutcome)) : own;
  return estimate > error * errorsNeeded(students, tried);
}

export function curveOf(comparisons: StageComparison[], series: Series): Point[] {
  return comparisons.flatMap((comparison) => {
    const score = comparison.scores.find((each) => sameSeries(each, series));
    return score ? [{ ...comparison, score }] : [];
  });
}

const gainOf = ({ score }: Point): number => score.gain.estimate || 0;

/** In proportion to the students reached beyond chance. A fall in MAE goes with the square of that. */
function strengthOf(point: Point): number {
  if (point.guessError === undefined) return gainOf(point);
  const left = 1 - gainOf(point) / point.guessError;
  return Math.sign(1 - left) * Math.sqrt(Math.abs(1 - left ** 2));
}

const greatest = (points: Point[]): Point => points[indexOfLeast(points.map((point) => -strengthOf(point)))];

/** A method that owes nothing to hindsight; in a study without one, the method that did best over all stages. */
function judgedSeries(comparisons: StageComparison[]): Series | undefined {
  const all = comparisons.flatMap(({ scores }) => scores).filter(({ method }) => method !== BASELINE);
  const shortfall = (series: Series): number => -mean(curveOf(comparisons, series).map(gainOf));
  return all.find(({ method }) => methods[method].choosesMembers) ?? all[indexOfLeast(all.map(shortfall))];
}

/**
 * The earliest stage, no later than `last`, that beats the baseline beyond noise and is `gainShare` as strong as the
 * best of those. Later stages may have seen the exam, and set no bar.
 */
export function bestStage(
  comparisons: StageComparison[],
  { gainShare, last }: Recipe['bestStage'],
): BestStage | undefined {
  const series = judgedSeries(comparisons);
  if (!series) return undefined;
  const curve = curveOf(comparisons, series);
  const rivals = methods[series.method].choosesMembers ? 1 : comparisons[0].scores.length - 1;
  const clearAmong = (points: Point[]): Point[] =>
    points.filter((point) => isClearAmong(point, Math.max(1, rivals) * points.length));
  const inTime = clearAmong(curve.filter(({ stage }) => stage.number <= last));
  return {
    series: { method: series.method, featureSet: series.featureSet },
    peak: greatest(curve),
    act: inTime.find((point) => strengthOf(point) >= gainShare * strengthOf(greatest(inTime))),
    firstUseful: inTime[0] ?? clearAmong(curve)[0],
  };
}
