import { daysIn, isOtherTerms } from '../build/source';
import { datedMarksOf, logsOf, type JoinedTerm } from '../build/term';
import { extent, quantile } from '../numeric/summary';
import { dayOf, instant, isoDate, weekdayOf } from '../read/dates';
import { readTimes } from '../read/times';
import { byRow } from '../roster/cells';
import { columnOf, titleOf } from '../roster/columns';
import { isRunning, type TermDraft } from '../roster/settings';
import { message, type Message } from '../text/message';
import { daysCovered, describeAwaited, reachShown, type Timed } from './coverage';
import { busySpells, dailyUse, holdsOtherCohorts, together, type Day } from './daily-use';
import type { Entry } from './entry';
import { askIfFinished } from './finished';
import type { Inquiry } from './inquiry';
import { Obstacle, type Choice } from './question';
import type { TermReport } from './reading';
import { startsWithoutYear } from './yearless';

export interface Calendar {
  /** Days of term with teaching or marks in them. */
  length: number;
  /** For a running term, the days that its files cover. None where nothing in them is dated. */
  daysCovered?: number;
  /** How many of those only complete their week. */
  idleDays?: number;
}

const NEAR_START_DAYS = 120;
const LEAD_DAYS = 28;
const WEEKS_BEFORE_FIRST_MARK = [2, 1, 3, 4, 0];

const dateOf = (day: number): string | undefined => (Number.isNaN(day) ? undefined : isoDate(day));

export const startingOn = (position: number, day: number): Choice => ({
  label: message('data.date', { date: instant(day) }),
  changes: [[['terms', position, 'start'], isoDate(day)]],
});

export function askForStart(inquiry: Inquiry, position: number, text: Message, choices: Choice[]): void {
  const paths = [['terms', position, 'start']];
  const entries = [{ type: 'date' as const, label: message('ask.firstDay'), paths, changes: [] }];
  inquiry.ask({ kind: 'start', text, choices, entries, holdsUp: true });
}

/** Marks arrive weeks after teaching starts, so they say little of its first day. Gives the likeliest. */
export function startBeforeMarks(inquiry: Inquiry, position: number, firstMark: number): number {
  const mondays = WEEKS_BEFORE_FIRST_MARK.map((weeks) => firstMark - weekdayOf(firstMark) - 7 * weeks);
  const choices = mondays.map((day) => startingOn(position, day));
  askForStart(inquiry, position, message('ask.startOfMarks', { first: instant(firstMark) }), choices);
  return mondays[0];
}

function timedSources(term: JoinedTerm, startDay: number): Timed[] {
  return [...logsOf(term), ...datedMarksOf(term)]
    .filter(({ settings }) => settings.time)
    .map((source) => {
      const column = columnOf(source.table, source.settings.time!);
      const times = readTimes(column, source.settings.dateOrder, startDay);
      const [from, to] = source.settings.found.download?.repeated ?? [NaN, NaN];
      const use = dailyUse(source.join, times, column)
        .filter(({ day }) => !isOtherTerms(source.settings, day))
        .map((tally) => (tally.day >= from && tally.day <= to ? { ...tally, isRepeated: true } : tally));
      return { source, times, use };
    });
}

function askForStartIfYearless(
  inquiry: Inquiry,
  term: JoinedTerm,
  position: number,
  withoutTimes: Choice[],
): void {
  if (inquiry.draft.terms[position].start) return;
  const yearless = timedSources(term, NaN).find(({ times }) => times.lacksYear)?.source;
  if (!yearless) return;
  const { cells } = yearless.settings.found;
  const text = message('ask.startOfYearless', {
    column: cells?.timeColumn ? cells.columns[0].name : yearless.settings.time!,
    file: titleOf(yearless.table),
  });
  const starts = startsWithoutYear((day) =>
    together(timedSources(term, day).find(({ source }) => source === yearless)!.use),
  );
  askForStart(inquiry, position, text, [...starts.map((day) => startingOn(position, day)), ...withoutTimes]);
  if (!starts.length) throw new Obstacle(text, []);
}

/** The last day of a finished term in the tables that number their days or weeks; −1 if there is none. */
function lastNumberedDay(term: JoinedTerm, timed: Timed[]): number {
  const lastOf = ({ source }: Timed): number => {
    const { table, settings } = source;
    const days = byRow(columnOf(table, settings.time!), daysIn(source, settings.time!, 0));
    // A few stragglers do not make it longer.
    return quantile(days.filter(Number.isFinite), 0.999);
  };
  const weekEnds = logsOf(term).map(({ settings }) => 7 * (settings.week ?? 0) - 1);
  return Math.max(-1, ...weekEnds, ...timed.filter(({ times }) => times.isRelative).map(lastOf));
}

/** The first and last day: as given, or from when the students were at work. NaN where there are no dates. */
function spanOf(inquiry: Inquiry, position: number, days: Day[], hasLog: boolean): [number, number] {
  const { start, end } = inquiry.draft.terms[position];
  let startDay = dayOf(start ?? '');
  if (!days.length) return [startDay, dayOf(end ?? '')];
  const spells = busySpells(days);
  const spell = spells.find(({ last }) => last >= startDay) ?? spells[0];
  if (!start) startDay = hasLog ? spell.first : startBeforeMarks(inquiry, position, days[0].day);
  if (!start && hasLog)
    inquiry.propose(['terms', position, 'start'], message('proposed.start', { date: instant(startDay) }));
  const lastBusy = spell.last >= startDay ? spell.last : Infinity;
  return [startDay, end ? dayOf(end) : Math.max(startDay, Math.min(days.at(-1)!.day, lastBusy))];
}

function checkSpan(draft: TermDraft, position: number, days: Day[], [startDay, endDay]: number[]): void {
  const refuse = (reason: Message): Obstacle => {
    const keys = ['start', 'end'] as const;
    const changes = keys.map((key): Choice['changes'][0] => [['terms', position, key], undefined]);
    return new Obstacle(
      reason,
      keys.some((key) => draft[key]) ? [{ label: message('mend.workOutDates'), changes }] : [],
    );
  };
  // A running term may have yet to begin.
  const from = isRunning(draft) ? startDay - LEAD_DAYS : startDay;
  if (days.length && !days.some(({ day }) => day >= from && day < startDay + NEAR_START_DAYS)) {
    const [first, last] = [days[0].day, days.at(-1)!.day].map(instant);
    throw refuse(message('data.startFarOff', { start: instant(startDay), first, last }));
  }
  if (endDay < startDay && !isRunning(draft))
    throw refuse(message('data.endsBeforeStart', { end: instant(endDay) }));
}

/**
 * Settles a term's dates, and writes them in its report.
 * @param withoutTimes Choices that each leave out a table with times.
 */
export function describeCalendar(
  inquiry: Inquiry,
  term: JoinedTerm,
  report: TermReport,
  entries: Entry[],
  withoutTimes: Choice[],
): Calendar {
  const { position } = report;
  askForStartIfYearless(inquiry, term, position, withoutTimes);
  const draft = inquiry.draft.terms[position];
  const timed = timedSources(term, dayOf(draft.start ?? ''));
  const dated = timed.filter(({ times, use }) => !times.isRelative && use.length);
  const days = together(dated.flatMap(({ use }) => use));
  report.days = days.map(({ day, events, students }) => ({ date: isoDate(day), events, students }));
  const hasLog = dated.some(({ source }) => source.settings.role === 'activity');
  const [startDay, endDay] = spanOf(inquiry, position, days, hasLog);
  report.start = dateOf(startDay);
  report.end = dateOf(endDay);
  checkSpan(draft, position, days, [startDay, endDay]);

  const [busiest, next] = days.length ? busySpells(days) : [];
  for (const { source, times, use } of dated) {
    const own = inquiry.reports.get(source.settings)!;
    own.span = extent(use.map(({ day }) => day));
    if (source.settings.found.dates) continue;
    if (next?.size > busiest.size / 3 || holdsOtherCohorts(source, times, startDay, endDay))
      own.notes.push(message('data.severalCohorts'));
  }
  askIfFinished(inquiry, term, report);
  if (!isRunning(inquiry.draft.terms[position]))
    return { length: Math.max(lastNumberedDay(term, timed) + 1, endDay - startDay + 1 || 0) };
  describeAwaited(inquiry, term, report, entries, timed, startDay);
  const shown = reachShown(inquiry, term, report, timed, startDay);
  const firstStray = startDay + (shown?.strays[0]?.day ?? Infinity);
  report.days = report.days.filter(({ date }) => !(dayOf(date) >= firstStray));
  return {
    length: shown ? Math.max(1, shown.days) : endDay - startDay + 1 || 0,
    daysCovered: daysCovered(inquiry, report, shown, startDay),
    idleDays: inquiry.draft.terms[position].asOf === true ? shown?.idle : 0,
  };
}
