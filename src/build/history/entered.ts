import { cached } from '../../read/cache';
import { columnFrom } from '../../read/dictionary';
import { readTimes } from '../../read/times';
import { byRow } from '../../roster/cells';
import { append, best, named } from '../../roster/columns';
import { monthOfDay, SEMESTER_MONTHS, YEAR_MONTHS } from '../../roster/months';
import type { Population } from '../population';
import { ENTRY_COLUMN } from './reshape';
import { workedOut } from './worked-out';

/** Recipes name the cohorts, so these are the same in every language. */
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** The students, with a cohort for each half of the year that is named by the month in which most of it starts. */
export const withCohortsOfDates = cached((population: Population, name: string): Population => {
  const dates = named(population.columns, name)!;
  const months = byRow(dates, readTimes(dates, undefined, NaN).days.map(monthOfDay).map(Math.floor));
  const byMonth = new Map<number, number[]>();
  for (const month of months) append(byMonth, month % YEAR_MONTHS, month);
  const usual = [0, SEMESTER_MONTHS].map((first) =>
    best(
      Array.from({ length: SEMESTER_MONTHS }, (_, i) => first + i),
      (month) => byMonth.get(month)?.length ?? 0,
    ),
  );
  const cohortAt = (row: number): string => {
    const month = usual[Math.floor((months[row] % YEAR_MONTHS) / SEMESTER_MONTHS)];
    return month === undefined ? '' : `${MONTHS[month]} ${Math.floor(months[row] / YEAR_MONTHS)}`;
  };
  const cohorts = workedOut({ ...columnFrom(ENTRY_COLUMN, months.length, cohortAt), meaning: 'never' });
  return { ...population, columns: [...population.columns, cohorts] };
});
