// How students are followed in time: when they left, and within what horizon that is predicted.
import { outcomeColumn } from '../../build/outcome';
import type { Population } from '../../build/population';
import type { Studied, StudiedParts } from '../../build/studied';
import { laterResults } from '../../build/history/ripeness';
import { holdsDates, holdsNumbers } from '../../roster/cells';
import { distinctCount, named } from '../../roster/columns';
import type { FollowUp } from '../../roster/history-settings';
import { message, quotedList } from '../../text/message';
import { holdsTerms } from '../column-kinds';
import type { Inquiry } from '../inquiry';
import { NO_LEAVING } from '../mends';
import { checkOutcome } from '../outcome-checks';
import { Obstacle } from '../question';
import { describeEntries } from './entry-calendar';
import { followUpByDate } from './follow-up-by-date';
import { withHorizon } from './horizon';
import { describeInferred } from './ask-leaving';

/** @param isDated Whether a log or dated marks give each term its own first day. */
export function describeFollowUp(
  inquiry: Inquiry,
  students: Population,
  settings: StudiedParts,
  isDated: boolean,
): FollowUp {
  const { followUp, history, leftAt, stageUnit, terms } = settings;
  if (history) return withHorizon(inquiry, students, settings);
  if (!leftAt) return { ...followUp, inferredFor: describeInferred(inquiry, students, settings) };
  const leaving = named(students.columns, leftAt)!;
  const calendar = isDated ? undefined : describeEntries(inquiry, students, leaving, settings);
  if (calendar) {
    const canWait =
      terms.every(({ running }) => !running) &&
      (stageUnit === 'semester' || !laterResults(students, settings).length);
    const dated = { ...settings, followUp: { ...followUp, calendar } };
    return withHorizon(inquiry, students, {
      ...dated,
      followUp: followUpByDate(inquiry, students, dated, canWait),
    });
  }
  if (holdsTerms(leaving))
    throw new Obstacle(message('history.leavingNeedsCohort', { column: leftAt }), [NO_LEAVING]);
  if (distinctCount(leaving) && !holdsNumbers(leaving) && !holdsDates(leaving))
    throw new Obstacle(message('history.leavingUnread', { column: leftAt }), [NO_LEAVING]);
  if (holdsDates(leaving) && students.startDays.some(Number.isNaN))
    inquiry.note(message('data.leavingNeedsStart', { column: leftAt }));
  return followUp;
}

/** Refuses rows that nothing can be learned from, and says which cohorts are too recent. */
export function checkStudied(
  inquiry: Inquiry,
  { population, outcome, unripe, stays }: Studied,
  settings: StudiedParts,
): void {
  if (inquiry.model || (!stays && !unripe)) return;
  const known = outcome.values.filter(Number.isFinite);
  if (stays && (!known.length || known.every((value) => value === known[0])))
    throw new Obstacle(message('history.nothingToLearn'), []);
  checkOutcome(outcome, outcomeColumn(population, settings.outcome.column));
  const names = settings.cohorts?.order.slice(-unripe) ?? [];
  if (unripe) inquiry.note(message('history.unripe', { count: unripe, cohorts: quotedList(names, 6) }));
}
