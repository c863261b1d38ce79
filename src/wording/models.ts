import { sourceLabel } from '../features/labels';
import { BASELINE, methods } from '../methods/methods';
import { beatsBaseline, bestStage, curveOf, type Point } from '../study/compare/best-stage';
import type { StageComparison } from '../study/compare/compare';
import type { Importance } from '../study/compare/importance';
import { currentStage } from '../study/plan';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { quotedList } from '../text/message';
import { say } from '../text/say';
import { errorText, formatted, paragraph } from './figures';
import { outcomeWords, seriesName } from './names';
import { spacingOf, stageValues } from './stages';

type Finding = 'models.bestStage' | 'models.onlyStage' | 'models.usefulTooLate' | 'models.neverUseful';

/** How well the model does at one stage, and then how well guessing does. */
function howWell(study: Study, finding: Finding, { stage, score, guessError }: Point): string {
  const values = {
    ...stageValues(stage),
    spacing: spacingOf(study),
    outcomeKind: study.roster.outcome.kind,
    outcome: outcomeWords(study),
  };
  const { mae, roc } = score.figures;
  if (roc) return paragraph(say(finding, { ...values, ...formatted(roc, percent) }), say('models.coinToss'));
  const guessing = guessError!;
  const show = (value: number): string => errorText(value, guessing);
  return paragraph(
    say(finding, { ...values, ...formatted(mae!, show) }),
    say('models.guessing', { error: show(guessing) }),
  );
}

/** The sentence that names the best stage to act, or says that there is none. */
export function bestStageAnswer(study: Study, comparisons: StageComparison[]): string {
  const best = bestStage(comparisons, study.recipe.bestStage);
  if (!best) return say('models.onlyBaseline');
  if (comparisons.every(({ scores }) => scores.every(({ isFlat }) => isFlat)))
    return say('models.nothingToGoOn');
  const { act, peak, firstUseful, series } = best;
  const mostListed = curveOf(comparisons, series).find(
    ({ stage }) => stage.number === currentStage(study)?.number,
  );
  // Each stage has its own students and its own horizon, so none is a better time to act than another.
  if (study.recipe.followUp.horizon && firstUseful)
    return paragraph(
      howWell(study, 'models.onlyStage', mostListed ?? firstUseful),
      say('history.eachAtOwnStage'),
    );
  if (act) {
    return paragraph(
      howWell(study, comparisons.length > 1 ? 'models.bestStage' : 'models.onlyStage', act),
      !methods[series.method].choosesMembers &&
        say('models.hindsight', { method: seriesName(study, series) }),
    );
  }
  if (firstUseful) return howWell(study, 'models.usefulTooLate', firstUseful);
  return howWell(study, 'models.neverUseful', peak);
}

/** Which methods lead at a stage and, among those tied, the easiest to explain. */
export function recommendation(study: Study, { scores, stage }: StageComparison): string | undefined {
  const rivals = scores.filter(({ method }) => method !== BASELINE);
  if (rivals.length < 2) return undefined;
  const leaders = rivals.filter((score) => score.standing !== 'behind' && beatsBaseline(score));
  const when = stageValues(stage);
  if (!leaders.length) return say('models.noLeader', when);
  const names = leaders.map((score) => seriesName(study, score));
  if (leaders.length === 1) return say('models.oneLeader', { ...when, method: names[0] });
  const simplest = leaders.reduce((a, b) => (methods[b.method].opacity < methods[a.method].opacity ? b : a));
  return say('models.tiedLeaders', {
    ...when,
    methods: { items: names, most: 5 },
    simplest: seriesName(study, simplest),
  });
}

export function importanceSentence({ sources }: Importance): string {
  const clear = sources.filter(({ rise }) => rise.lower > 0).map(({ source }) => sourceLabel(source));
  return clear.length
    ? say('models.leansOn', { variables: quotedList(clear.slice(0, 3)) })
    : say('models.leansOnNothing');
}
