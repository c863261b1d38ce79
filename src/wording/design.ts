import { cohortsInTime } from '../study/fit/cohorts';
import type { Study } from '../study/study';
import { quotedList } from '../text/message';
import { say } from '../text/say';
import { paragraph } from './figures';
import { outcomeWords } from './names';

export function purposeSentence(study: Study): string {
  const { column, passMark } = study.recipe.outcome;
  const ofMark = study.roster.lowerIsBetter ? 'report.predictsMarkLowerIsBetter' : 'report.predictsMark';
  return paragraph(
    study.roster.outcome.kind === 'mark'
      ? say(ofMark, { column, passMark: passMark! })
      : say('report.predictsRisk', { outcome: outcomeWords(study) }),
    say('report.unfitUses'),
  );
}

export function validationSentence({ recipe, roster, model }: Study): string {
  const { cohortColumn, test, foldColumn, folds } = recipe.validation;
  if (model) return say('report.scoredBySavedModel');
  if (cohortColumn)
    return say(cohortsInTime(roster) ? 'report.trainedOnEarlier' : 'report.trainedOnOthers', {
      column: cohortColumn,
      tested: quotedList(test!),
    });
  if (foldColumn) return say('report.givenFolds', { column: foldColumn });
  return say('report.randomFolds', { folds: folds! });
}
