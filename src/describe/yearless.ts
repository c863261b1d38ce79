import { sum } from '../numeric/summary';
import { dayOf, weekdayOf } from '../read/dates';
import { best } from '../roster/columns';
import { busySpells, type Day } from './daily-use';

/** The year decides only the days of the week, and each way that those can fall is among these. */
const YEARS = [2026, 2025, 2024, 2023, 2022, 2021, 2020, 2019, 2018, 2017];
const SATURDAY = 5;
const MOST_OFFERED = 3;

const weekendEvents = (days: Day[]): number =>
  sum(days.filter(({ day }) => weekdayOf(day) >= SATURDAY).map(({ events }) => events));

/**
 * First days of term for dates that have no year: the first busy Monday, in the years that leave the weekends quietest.
 * @param daysFrom The use on each day, were the term to start on the day given.
 */
export function startsWithoutYear(daysFrom: (startDay: number) => Day[]): number[] {
  const daysIn = (year: number, monthAndDay: string): Day[] => daysFrom(dayOf(`${year}-${monthAndDay}`));
  if (!daysIn(YEARS[0], '05-01').length) return [];
  // The first reads the dates as one calendar year, and the second as one that runs over New Year.
  const anchor = best(['05-01', '11-01'], (each) => busySpells(daysIn(YEARS[0], each))[0].size)!;
  return YEARS.map((year) => daysIn(year, anchor))
    .sort((a, b) => weekendEvents(a) - weekendEvents(b))
    .slice(0, MOST_OFFERED)
    .map((days) => busySpells(days)[0].first);
}
