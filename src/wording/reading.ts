import type { FileReport } from '../describe/reading';
import { DAY_MILLISECONDS } from '../read/dates';
import type { Recipe } from '../recipe/recipe';
import type { SetAside } from '../recipe/set-aside';
import type { Roster } from '../roster/roster';
import { sum } from '../numeric/summary';
import { say, worded } from '../text/say';
import { outcomeWords } from './names';

/** "26,574 events, 140 students, 8 Nov 2023 to 28 Dec 2023". */
export function foundIn({ found, span }: FileReport): string {
  if (!span) return worded(found);
  const [first, last] = span.map((day) => day * DAY_MILLISECONDS);
  return say('stepData.foundBetween', { found, first, last });
}

export const setAsideNote = ({ cause, setting }: SetAside): string =>
  `${worded(cause)} ${say(`aside.setting.${setting}`)}`;

/** What will be studied. */
export function studySentence(recipe: Recipe, { ids, outcome, stages }: Roster, isByModel: boolean): string {
  if (isByModel) return say('stepData.readyToScore', { students: ids.length });
  const known = outcome.values.filter(Number.isFinite);
  const counts = { students: ids.length, known: known.length, stages: stages.length };
  if (outcome.kind === 'mark')
    return say('stepData.foundMarks', { ...counts, column: recipe.outcome.column });
  return say('stepData.foundRisks', { ...counts, atRisk: sum(known), outcome: outcomeWords({ recipe }) });
}
