import type { Estimate } from '../../evaluate/estimate';
import { beatsBaseline, bestStage, type Point } from '../../study/compare/best-stage';
import type { StageComparison } from '../../study/compare/compare';
import { aboutMethod, BASELINE } from '../../study/methods';
import type { Study } from '../../study/runner';
import { capitalised, decimal, listed, percent } from '../../text/format';
import { atStage, gainWords, outcomeWords, seriesName, stageUnit, stageWords } from '../words';

function howWell(study: Study, { score, scores }: Point): string {
  const { mae, roc } = score.figures;
  if (roc) {
    return `the model ranks a student who ${outcomeWords(study)} above one with the other outcome ${percent(roc.estimate)} of the time (${percent(roc.lower)} to ${percent(roc.upper)}). A coin toss manages 50%.`;
  }
  const show = (value: number): string => decimal(value, scores[0].figures.mae!.estimate < 3 ? 2 : 1);
  return `predicted marks are off by ${show(mae!.estimate)} points on average (${show(mae!.lower)} to ${show(mae!.upper)}). Guessing the class average is off by ${show(scores[0].figures.mae!.estimate)}.`;
}

/** The sentence that names the best stage to act, or says that there is none. */
export function bestStageAnswer(study: Study, comparisons: StageComparison[]): string {
  const best = bestStage(comparisons, study.recipe.bestStage);
  const unit = stageUnit(study);
  if (!best) return 'Only the baseline has been scored, so there is nothing yet to compare with it.';
  const { act, peak, firstUseful, series } = best;
  const hindsight =
    series.method === 'auto' ? '' : ` This is for ${seriesName(study, series)}, picked with hindsight.`;
  if (act) {
    const opening =
      comparisons.length > 1
        ? `${act.stage.name} is the best ${unit} to act: by then,`
        : `${capitalised(atStage(act.stage))},`;
    return `${opening} ${howWell(study, act)}${hindsight}`;
  }
  if (firstUseful) {
    return `Predictions first beat the baseline ${atStage(firstUseful.stage)}, later than the last ${unit} in which you can help, so no ${unit} is named. By then, ${howWell(study, firstUseful)}`;
  }
  return `No ${unit} beats the baseline beyond noise, so none is named for acting. At best, ${atStage(peak.stage)}, ${howWell(study, peak)}`;
}

/** Which methods lead at a stage and, among those tied, the easiest to explain. */
export function recommendation(study: Study, { scores, stage }: StageComparison): string | undefined {
  const methods = scores.filter(({ method }) => method !== BASELINE);
  if (methods.length < 2) return undefined;
  const leaders = methods.filter((score) => score.standing !== 'behind' && beatsBaseline(score));
  const when = capitalised(atStage(stage));
  if (!leaders.length) return `${when}, no method beats the baseline beyond noise.`;
  const names = leaders.map((score) => seriesName(study, score));
  if (leaders.length === 1)
    return `${when}, ${names[0]} is the one to choose: no other method is both as good and clear of the baseline.`;
  const simplest = leaders.reduce((a, b) =>
    aboutMethod(b.method).opacity < aboutMethod(a.method).opacity ? b : a,
  );
  return `${when}, ${listed(names, 5)} are tied: their differences could be chance. Of these, choose ${seriesName(study, simplest)}, which is the easiest to explain to a student or a committee.`;
}

export function activityAnswer(study: Study, { stage }: StageComparison, gain: Estimate): string {
  const verdict =
    gain.lower > 0
      ? 'activity adds to marks and background'
      : gain.upper < 0
        ? 'marks and background do better without activity'
        : 'what activity adds to marks and background cannot be told from noise';
  return `By ${stageWords(stage)}, ${verdict}: with it, ${gainWords(study, gain)}.`;
}
