import type { Estimate } from '../evaluate/estimate';
import { featureSets } from '../features/sets';
import type { Stage } from '../roster/roster';
import { aboutMethod, BASELINE } from '../study/methods';
import type { Study } from '../study/runner';
import type { Series } from '../study/runs';
import { decimal, withInterval } from '../text/format';

/** A method's name, with its feature set where the study has several. */
export function seriesName({ roster, recipe }: Study, { method, featureSet }: Series): string {
  const isPlain =
    method === 'auto' || method === BASELINE || !roster.activity || recipe.featureSets.length < 2;
  return isPlain
    ? aboutMethod(method).label
    : `${aboutMethod(method).label}, ${featureSets[featureSet].label.toLowerCase()}`;
}

const isNumbered = ({ name }: Stage): boolean => /^(Week|Semester) \d/.test(name);
const isOpening = ({ name }: Stage): boolean => /^(Before|At) /.test(name);

/** "week 5", for the middle of a sentence. */
export const stageWords = (stage: Stage): string =>
  isNumbered(stage) || isOpening(stage) ? stage.name.toLowerCase() : stage.name;

/** "in week 5", "before teaching". */
export const atStage = (stage: Stage): string =>
  isOpening(stage)
    ? stageWords(stage)
    : `${stage.name.startsWith('Week') ? 'in' : 'after'} ${stageWords(stage)}`;

export const isBySemester = (stages: Stage[] = []): boolean =>
  stages.some(({ name }) => name.startsWith('Semester'));

export const stageUnit = ({ roster }: Study): string =>
  roster.stages.some(({ name }) => name.startsWith('Week')) ? 'week' : 'stage';

/** "dropped out", as in "students who dropped out". */
export const outcomeWords = ({ recipe }: Study): string => recipe.outcome.name ?? 'were at risk';

export const STANDINGS = { best: 'Best', tied: 'Tied with the best', behind: 'Behind the best' };

/** "the average error falls by 0.20 (0.10 to 0.30)". A loss is worded as one, and not as a negative gain. */
export function gainWords({ roster }: Study, gain: Estimate): string {
  const isMark = roster.outcome.kind === 'mark';
  const isLoss = gain.estimate < 0;
  const size = isLoss ? { estimate: -gain.estimate, lower: -gain.upper, upper: -gain.lower } : gain;
  const change = `${isMark ? 'the average error' : 'ROC AUC'} ${isMark === isLoss ? 'rises' : 'falls'}`;
  return `${change} by ${withInterval(size, (value) => decimal(value, isMark ? 2 : 3))}`;
}
