// Time as months since the start of year 0, in which a semester is as long in every year.
import { DAY_MILLISECONDS } from '../read/dates';

export const YEAR_MONTHS = 12;
export const SEMESTER_MONTHS = 6;
const LONGEST_MONTH = 31;

export function monthOfDay(day: number): number {
  const date = new Date(day * DAY_MILLISECONDS);
  return YEAR_MONTHS * date.getUTCFullYear() + date.getUTCMonth() + (date.getUTCDate() - 1) / LONGEST_MONTH;
}

export function lastDayBefore(month: number): number {
  const [year, inYear] = [Math.floor(month / YEAR_MONTHS), Math.floor(month % YEAR_MONTHS)];
  return Date.UTC(year, inYear, Math.round(LONGEST_MONTH * (month % 1))) / DAY_MILLISECONDS;
}
