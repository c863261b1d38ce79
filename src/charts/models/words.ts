import { featureSets } from '../../features/sets';
import type { Stage } from '../../roster/roster';
import { aboutMethod, BASELINE } from '../../study/methods';
import type { Study } from '../../study/runner';
import type { Series } from '../../study/runs';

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

export const stageUnit = ({ roster }: Study): string =>
  roster.stages.some(({ name }) => name.startsWith('Week')) ? 'week' : 'stage';

/** "dropped out", as in "students who dropped out". */
export const outcomeWords = ({ recipe }: Study): string => recipe.outcome.name ?? 'were at risk';
