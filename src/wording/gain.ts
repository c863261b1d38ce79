import type { Estimate } from '../evaluate/estimate';
import type { StageComparison } from '../study/compare/compare';
import type { Study } from '../study/study';
import { decimal } from '../text/format';
import { say } from '../text/say';
import { negated, sideOf, withInterval } from './figures';
import { stageValues } from './stages';

/** A loss is worded as one, and not as a negative gain. */
function gainValues({ roster }: Study, gain: Estimate): Record<'side' | 'change' | 'size', string> {
  const isMark = roster.outcome.kind === 'mark';
  const isLoss = gain.estimate < 0;
  const [better, worse] = isMark ? ['errorFalls', 'errorRises'] : ['rankingRises', 'rankingFalls'];
  return {
    side: sideOf(gain),
    change: isLoss ? worse : better,
    size: withInterval(isLoss ? negated(gain) : gain, (value) => decimal(value, isMark ? 2 : 3)),
  };
}

const TRIALS = {
  selection: 'variables.selectionGain',
  groups: 'variables.groupsGain',
  clusters: 'patterns.clustersGain',
} as const;

/** Whether a change to the model does better on held-out students, and by how much. */
export const gainSentence = (study: Study, trial: keyof typeof TRIALS, gain: Estimate): string =>
  say(TRIALS[trial], gainValues(study, gain));

export const activityAnswer = (study: Study, { stage }: StageComparison, gain: Estimate): string =>
  say('models.activityGain', { ...stageValues(stage), ...gainValues(study, gain) });
