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

function curveOf(comparisons: StageComparison[], series: Series): Point[] {
  return comparisons.flatMap((comparison) => {
    const score = comparison.scores.find((each) => sameSeries(each, series));
    return score ? [{ ...comparison, score }] : [];
  });
}

const gainOf = ({ score }: Point): number => score.gain.estimate || 0;
const greatest = (points: Point[]): Point => points[indexOfLeast(points.map((point) => -gainOf(point)))];

/** A method that owes nothing to hindsight; in a study without one, the method that did best over all stages. */
function judgedSeries(comparisons: StageComparison[]): Series | undefined {
  const all = comparisons.flatMap(({ scores }) => scores).filter(({ method }) => method !== BASELINE);
  const shortfall = (series: Series): number => -mean(curveOf(comparisons, series).map(gainOf));
  return all.find(({ method }) => methods[method].choosesMembers) ?? all[indexOfLeast(all.map(shortfall))];
}

/**
 * The earliest stage, no later than `last`, that beats the baseline beyond noise and has made `gainShare` of
 * the best stage's gain. If none in time gets that far, the best of those in time that beat the baseline.
 */
export function bestStage(
  comparisons: StageComparison[],
  { gainShare, last }: Recipe['bestStage'],
): BestStage | undefined {
  const series = judgedSeries(comparisons);
  if (!series) return undefined;
  const curve = curveOf(comparisons, series);
  const peak = greatest(curve);
  const useful = curve.filter(({ score }) => beatsBaseline(score));
  const inTime = useful.filter(({ stage }) => stage.number <= last);
  return {
    series: { method: series.method, featureSet: series.featureSet },
    peak,
    act: inTime.find((point) => gainOf(point) >= gainShare * gainOf(peak)) ?? greatest(inTime),
    firstUseful: useful[0],
  };
}
