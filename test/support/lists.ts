import { dayOf, isoDate } from '../../src/read/dates';
import { worded } from '../../src/text/say';
import { csv } from './study';

export const idsFrom = (first, count) => Array.from({ length: count }, (_, i) => first + i);
export const markOf = (id) => 30 + ((id * 37) % 60);
export const dateAfter = (start, days) => isoDate(dayOf(start) + days);

export const listOf = (ids) =>
  csv([['Student ID', 'Entry score', 'Final mark'], ...ids.map((id) => [id, 50 + (id % 9), markOf(id)])]);

/** Each student visits once a week, on a weekday of their own. */
export const visitsOf = (ids, start, weeks = 6) =>
  ids.flatMap((id) => idsFrom(0, weeks).map((week) => [id, dateAfter(start, 7 * week + (id % 5)), 'Notes']));

export const logOf = (...visits) => csv([['Student ID', 'Time', 'Resource'], ...visits.flat()]);

/** Answers the first question with the choice whose label matches. */
export const choose = (session, pattern) =>
  session.answer(session.data.questions[0].choices.find(({ label }) => pattern.test(worded(label))));

/** A student's events, each as day of term, resource and count. */
export function eventsOf({ ids, activity }, id) {
  const row = ids.indexOf(String(id));
  return idsFrom(activity.start[row], activity.start[row + 1] - activity.start[row]).map((entry) => [
    activity.day[entry],
    activity.resources[activity.resource[entry]],
    activity.count[entry],
  ]);
}

export const daysOf = (roster, id) => eventsOf(roster, id).map(([day]) => day);

export const ledgerOf = ({ read, joined, leftOut }) => ({
  read,
  joined,
  ...Object.fromEntries(leftOut.map(({ reason, count }) => [reason.id.split('.').at(-1), count])),
});
