// When each cohort began and each student left, for a table with a row for each student.
import { shareOf } from '../../build/history/ripeness';
import { sidesOfRows } from '../../build/outcome';
import type { Population } from '../../build/population';
import type { RosterColumn } from '../../build/stack';
import { rowsWhere } from '../../numeric/rows';
import { DAY_MILLISECONDS, dayOf } from '../../read/dates';
import { readTimes } from '../../read/times';
import { levelKey, levelsOf, naturally } from '../../roster/cells';
import { named } from '../../roster/columns';
import type { Calendar } from '../../roster/history-settings';
import { lastDayBefore, monthOfDay, YEAR_MONTHS } from '../../roster/months';
import type { DataSettings } from '../../roster/resolved';
import { message } from '../../text/message';
import { monthIn } from '../../text/words';
import { isYearRange, withoutYear, yearOf } from '../cohort-order';
import { holdsTerms } from '../column-kinds';
import type { Inquiry } from '../inquiry';

const FIRST_ACADEMIC_MONTH = 8;
/** The latest first, since a start that is taken too early would let a semester's results be known too soon. */
const USUAL_FIRST_MONTHS = [9, 3, 1];
/** So many leavers may be dated before their start, as those who never came. */
const EARLY_SHARE = 0.03;
const LAST_MOMENT = 0.01;

/** The start and length of a term, from its season or else its place among the year's. */
function termsLike(names: string[], firstMonth: number): (name: string) => { start: number; length: number } {
  const seasons = [...new Set(names.map(withoutYear))].sort(naturally);
  const length = YEAR_MONTHS / seasons.length;
  return (name) => {
    const season = monthIn(name);
    const isInLaterYear = season !== undefined && isYearRange(name) && season < FIRST_ACADEMIC_MONTH;
    const before = Math.max(
      0,
      seasons.findLastIndex((each) => naturally(each, withoutYear(name)) <= 0),
    );
    const month = season ?? firstMonth + before * length;
    return { start: YEAR_MONTHS * (yearOf(name) + Number(isInLaterYear)) + month - 1, length };
  };
}

/** Up to this many of the latest dates may be slips, where a gap of over so many months parts them from the rest. */
const STRAYS = { most: 3, oneIn: 30, gap: 1.5 };

function lastOf(months: number[], latestEntry: number): number {
  const sorted = months.toSorted((a, b) => a - b);
  let last = sorted.length - 1 - Math.min(STRAYS.most, Math.floor(sorted.length / STRAYS.oneIn));
  while (sorted[last + 1] <= Math.max(sorted[last], latestEntry) + STRAYS.gap) last++;
  return Math.max(latestEntry, sorted[last] ?? -Infinity);
}

type Parts = Pick<DataSettings, 'outcome' | 'cohorts'>;

/** None where the column of leaving counts days, or the cohorts' names give no years. */
export function describeEntries(
  inquiry: Inquiry,
  population: Population,
  leaving: RosterColumn,
  { outcome, cohorts }: Parts,
): Calendar | undefined {
  if (!cohorts?.isInTime || cohorts.areTerms || !cohorts.order.every(yearOf)) return undefined;
  const isOfTerms = holdsTerms(leaving);
  const { days, isRelative } = readTimes(leaving, undefined, NaN);
  if (isRelative && !isOfTerms) return undefined;
  const cohort = named(population.columns, cohorts.column)!;
  const sides = sidesOfRows(population, outcome);
  const leavers = [...sides.keys()].filter((row) => sides[row] === 'atRisk');

  function calendarFrom(firstMonth: number): { starts: number[]; ends: number[] } {
    const entryOf = termsLike(cohorts!.order, firstMonth);
    const hasOwnSeasons = new Set(cohorts!.order.map(withoutYear)).size < 2;
    const exitOf = isOfTerms && hasOwnSeasons ? termsLike(levelsOf(leaving).levels, firstMonth) : entryOf;
    const endOf = (text: string): number => exitOf(text).start + exitOf(text).length - LAST_MOMENT;
    return {
      starts: cohort.values.map((text) => (yearOf(text) ? entryOf(text).start : NaN)),
      ends: leaving.values.map((text, code) =>
        isOfTerms && yearOf(text) ? endOf(text) : monthOfDay(isOfTerms ? NaN : days[code]),
      ),
    };
  }
  function fits(firstMonth: number): boolean {
    const { starts, ends } = calendarFrom(firstMonth);
    const early = leavers.filter((row) => ends[leaving.codes[row]] < starts[cohort.codes[row]]);
    return early.length <= EARLY_SHARE * leavers.length;
  }

  const { firstMonth: givenMonth, asOf } = inquiry.draft.followUp ?? {};
  const firstMonth = givenMonth ?? USUAL_FIRST_MONTHS.find(fits) ?? 1;
  const { starts, ends } = calendarFrom(firstMonth);
  const latestEntry = Math.max(...starts.filter(Number.isFinite));
  const exits = leavers.map((row) => ends[leaving.codes[row]]).filter(Number.isFinite);
  const last = lastOf(exits, latestEntry);
  const now = asOf ? monthOfDay(dayOf(asOf) + 1) : Math.ceil(last + LAST_MOMENT / 2);
  if (!isOfTerms && !givenMonth)
    inquiry.propose(
      ['followUp', 'firstMonth'],
      message('history.proposed.firstMonth', { month: Date.UTC(2001, firstMonth - 1) }),
    );
  if (!isOfTerms && !asOf)
    inquiry.propose(
      ['followUp', 'asOf'],
      message('history.proposed.asOf', { date: lastDayBefore(now) * DAY_MILLISECONDS }),
    );
  const stillThere = sides.includes('unsettled') ? 'unsettled' : 'notAtRisk';
  const stayers = rowsWhere(sides.length, (row) => sides[row] === stillThere);
  const datesEveryone = shareOf(stayers, (row) => !Number.isNaN(ends[leaving.codes[row]])) > 0.5;
  const byText = ({ values }: RosterColumn, months: number[], latest: number): Record<string, number> =>
    Object.fromEntries(
      values.flatMap((text, code) => (months[code] <= latest ? [[levelKey(text), months[code]]] : [])),
    );
  return {
    entries: byText(cohort, starts, Infinity),
    exits: byText(leaving, ends, now),
    now,
    firstMonth,
    datesEveryone,
  };
}
