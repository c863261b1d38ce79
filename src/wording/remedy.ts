import type { Aim } from '../decide/settings';
import type { DecisionSettings } from '../results/decision';
import { movedBy, type ContactList } from '../results/lists';
import { named } from '../roster/columns';
import type { Study } from '../study/study';
import { say } from '../text/say';
import { paragraph } from './figures';
import { remedyName } from './names';
import { isSmall } from './small-counts';

/** A saved model's remedy may be for a column that this term lacks. */
export function remedyValues(
  { roster }: Study,
  { remedy, equalise, aim }: DecisionSettings,
): { remedy: string; column: string; aim: Aim } {
  const name = equalise ?? '';
  return { remedy: remedyName(remedy), column: named(roster.variables, name)?.label ?? name, aim };
}

/** What was applied, and how many it moved. Empty for a list with no remedy. */
export function remedySentence(study: Study, list: ContactList, minimum = 0): string {
  const { remedy, settings } = list;
  if (remedy === 'none') return '';
  const count = movedBy(list).on.length;
  return paragraph(
    say('fairness.remedyUsed', remedyValues(study, { ...settings, remedy })),
    !isSmall(minimum, count) && say('fairness.moved', { count }),
  );
}

/** A student's cell in the downloaded list. */
export function movedCell({ flagged, unremedied }: ContactList, row: number): string {
  if (flagged[row] === unremedied[row]) return '';
  return say(flagged[row] ? 'fairness.movedOn' : 'fairness.movedOff');
}
