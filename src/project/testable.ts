import { EVERYONE, finishing, NO_LEAVING } from '../describe/mends';
import { Obstacle, withMends, type Choice } from '../describe/question';
import type { Recipe } from '../recipe/recipe';
import type { Roster } from '../roster/roster';
import { stageName } from '../roster/stage';
import { isCount, isCourseMark, variablesToday } from '../roster/today';
import { outerSplits, splitAt } from '../study/fit/splits';
import { FEWEST_TRAINING_GROUPS } from '../study/fit/training-set';
import { message } from '../text/message';
import { problem } from '../text/problem';

const EVERY_COHORT: Choice = {
  label: message('mend.everyCohort'),
  changes: [
    [['variables', 'leaveOut'], undefined],
    [['variables', 'window'], undefined],
  ],
};

/** Dealing random folds is slow for a large roster, and changes little there. */
const MOST_DEALT = 2000;

const RANDOM_FOLDS: Choice = { label: message('mend.randomFolds'), changes: [[['validation'], {}]] };

function mendsFor({ variables, validation, leftAt, where }: Recipe): Choice[] {
  const mends: Choice[] = [];
  if (variables.leaveOut?.length || variables.window) mends.push(EVERY_COHORT);
  if (!validation.folds) mends.push(RANDOM_FOLDS);
  if (leftAt) mends.push(NO_LEAVING);
  if (Object.keys(where).length) mends.push(EVERYONE);
  return mends;
}

function fewestToTrain(roster: Roster, recipe: Recipe): number {
  const countIn = (split: number | 'all'): number =>
    splitAt(roster, recipe, roster.stages[0], split).train.length;
  if (recipe.validation.folds && roster.ids.length > MOST_DEALT) return countIn('all');
  return outerSplits(roster, recipe).reduce((fewest, _, split) => Math.min(fewest, countIn(split)), Infinity);
}

function checkSigns(roster: Roster, { terms }: Recipe): void {
  const { activity, marks } = roster;
  const hasSign = variablesToday(roster).some(
    (each) => (isCourseMark(each) || isCount(each)) && each.values.some(Number.isFinite),
  );
  if (!hasSign && !activity && !marks)
    throw new Obstacle(message('signs.nothingYet'), [finishing(terms[0].name, 0)]);
}

/** Refuses a study of which every fit would fail, since some of the forms that could mend it open only after a run. */
export function checkTestable(roster: Roster, recipe: Recipe): void {
  if (recipe.isBySigns) return checkSigns(roster, recipe);
  withMends(mendsFor(recipe), () => {
    const count = fewestToTrain(roster, recipe);
    if (count < FEWEST_TRAINING_GROUPS)
      throw problem('study.tooFewToTrain', { stage: stageName(roster.stages[0]), count });
  });
}
