import type { Standing, ThisWeek } from '../results/this-week';
import { say } from '../text/say';

/** "Week 6: 3 new on the list, 4 off it, 1 joined the class." Empty for a term's first list. */
export function changeSentence({ week, changes }: Pick<ThisWeek, 'week' | 'changes'>): string {
  if (!changes) return '';
  return week ? say('weeks.changedInWeek', { week, ...changes }) : say('weeks.changed', { ...changes });
}

/** The heading of a group of students. */
export const standingName = (kind: Standing['kind']): string => say(`weeks.standing.${kind}`);

/** One student's standing: "Listed for 3 weeks". */
export function standingText({ week }: Pick<ThisWeek, 'week'>, standing: Standing): string {
  if (standing.kind === 'gone') return say(`weeks.gone.${standing.why}`);
  if (standing.kind !== 'still') return say(standing.kind === 'new' ? 'weeks.isNew' : 'weeks.hasImproved');
  return say(week ? 'weeks.stillForWeeks' : 'weeks.stillForLists', { weeks: standing.weeks });
}
