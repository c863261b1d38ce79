// The orders in time that the names of cohorts allow.
import type { Column } from '../read/table';
import { levelKey, levelsOf, naturally } from '../roster/cells';
import { plain } from '../text/spelling';
import { monthIn } from '../text/words';
import { withoutRepeats } from '../text/format';

const YEAR_RANGE = /(?<!\d)(?:(?:19|20)?(\d\d))\s?[-/–]\s?(?:19|20)?(\d\d)(?!\d)/;
const FIRST_ACADEMIC_MONTH = 8;

export function isYearRange(name: string): boolean {
  const found = YEAR_RANGE.exec(name);
  return !!found && (Number(found[1]) + 1) % 100 === Number(found[2]);
}

/** "Fall 2021", "FA21" and "21/22" all give 2021; 0 where there is no year. */
export function yearOf(name: string): number {
  const whole = /(19|20)\d\d/.exec(name);
  const short = isYearRange(name) || monthIn(name) ? /(?<!\d)\d\d(?!\d)/.exec(name) : null;
  if (whole) return Number(whole[0]);
  return short ? 2000 + Number(short[0]) : 0;
}

/** What is left of a term's name without its year: "fall" of "Fall 2021", and "2" of "2021.2". */
export function withoutYear(name: string): string {
  const year = isYearRange(name) ? YEAR_RANGE : /(19|20)\d\d|^\d{3}(?=\d$)|(?<!\d)\d\d(?!\d)/;
  return plain(name.replace(year, ''));
}

/** Whether a name can only be that of a term or an academic year. */
export const isNameOfTerm = (name: string): boolean =>
  isYearRange(name) || (yearOf(name) > 0 && !!monthIn(name));

const areNumbers = (names: string[]): boolean => names.every((name) => /^\d+$/.test(name));

/** Whether the names allow one order only: they are small numbers, numbers of one length, or different years. */
export function isOrderPlain(names: string[]): boolean {
  if (areNumbers(names)) return names.every(({ length }) => length <= 3 || length === names[0].length);
  return names.every(yearOf) && new Set(names.map(yearOf)).size === names.length;
}

function byTime(names: string[], firstMonth: number): string[] {
  // "2122" follows "2021" as an academic year, while "092021" is a month of 2021.
  if (areNumbers(names) && names.every(({ length }) => length <= 4)) return names.toSorted(naturally);
  const month = (name: string): number => ((monthIn(name) ?? firstMonth) + 12 - firstMonth) % 12;
  return names.toSorted((a, b) => yearOf(a) - yearOf(b) || month(a) - month(b) || naturally(a, b));
}

/** The likeliest first. In an academic year such as 2023-24, the autumn comes before the spring. */
export function possibleOrders(column: Column): string[][] {
  const { levels, values } = levelsOf(column);
  const byYears = [byTime(levels, 1), byTime(levels, FIRST_ACADEMIC_MONTH)];
  if (levels.every(isYearRange)) byYears.reverse();
  const asMet = [...new Set(values)].filter(Number.isFinite).map((level) => levels[level]);
  const all = [...byYears, levels.toSorted(naturally), asMet, byYears[0].toReversed()];
  return withoutRepeats(all);
}

/** The order that was given, for the levels that there now are. New ones go by a rule that agrees with it. */
export function orderFollowing(column: Column, given: string[]): string[] | undefined {
  const { levels } = levelsOf(column);
  const known = [
    ...new Set(given.flatMap((name) => levels.find((level) => levelKey(level) === levelKey(name)) ?? [])),
  ];
  if (known.length === levels.length) return known;
  const agrees = (order: string[]): boolean =>
    order.filter((name) => known.includes(name)).every((name, i) => name === known[i]);
  return levels.every(yearOf) ? possibleOrders(column).slice(0, 2).find(agrees) : undefined;
}
