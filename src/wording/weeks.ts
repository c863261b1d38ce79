import type { Standing, ThisWeek } from '../results/this-week';
import type { HeldTerm } from '../results/weeks/held-up';
import type { ListName } from '../results/weeks/timing';
import { decimal } from '../text/format';
import { say } from '../text/say';

/** "Week 6: 3 new on the list, 4 off it, 1 joined the class." Empty for a term's first list. */
export function changeSentence({ week, changes }: Pick<ThisWeek, 'week' | 'changes'>): string {
  if (!changes) return '';
  return week ? say('weeks.changedInWeek', { week, ...changes }) : say('weeks.changed', { ...changes });
}

/** By its week, or else its day, or else its number. */
export function listName({ week, date, list }: ListName): string {
  if (week) return say('common.stage', { kind: 'week', number: week });
  return date ? say('weeks.listOfDay', { date: Date.parse(date) }) : say('weeks.held.listNumber', { list });
}

/** With its day, which tells two lists of one week apart. */
export function datedListName(name: ListName): string {
  const { week, date } = name;
  return week && date ? say('weeks.listOfWeek', { week, date: Date.parse(date) }) : listName(name);
}

/** The heading of a group of students. */
export const standingName = (kind: Standing['kind']): string => say(`weeks.standing.${kind}`);

/** One student's standing: "Listed for 3 weeks". */
export function standingText({ week }: Pick<ThisWeek, 'week'>, standing: Standing): string {
  if (standing.kind === 'gone') return say(`weeks.gone.${standing.why}`);
  if (standing.kind !== 'still') return say(standing.kind === 'new' ? 'weeks.isNew' : 'weeks.hasImproved');
  return say(week ? 'weeks.stillForWeeks' : 'weeks.stillForLists', { weeks: standing.weeks });
}

/** A term's first list, which left the most time to help, and then all its lists together. */
export function heldUpSentences({ weeks, atRisk, everListed }: HeldTerm, happened: string): string[] {
  const [{ week, listed, byChance, all, unknown }] = weeks;
  const counts = {
    listed: listed.students,
    caught: listed.atRisk,
    byChance: decimal(byChance, 1),
    unknown,
    happened,
  };
  return [
    week ? say('weeks.held.inWeek', { week, ...counts }) : say('weeks.held.onFirst', counts),
    ...(all.atRisk
      ? [say('weeks.held.reached', { caught: listed.atRisk, atRisk: all.atRisk, happened })]
      : []),
    ...(weeks.length > 1 && atRisk ? [say('weeks.held.ever', { everListed, atRisk, happened })] : []),
  ];
}
