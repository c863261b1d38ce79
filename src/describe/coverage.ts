// The days that a running term's files cover: as the user gives them, or as the files show.
import { isInWeeks, type Source } from '../build/source';
import type { JoinedTerm } from '../build/term';
import { sum } from '../numeric/summary';
import { dayOf, instant } from '../read/dates';
import { dayInFileName } from '../read/layouts/progress';
import type { Times } from '../read/times';
import { columnOf } from '../roster/columns';
import type { TermDraft } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { awaitedByGradebooks, awaitedByRecords, type Reached } from './awaited';
import { together, type dailyUse, type Day } from './daily-use';
import type { Entry } from './entry';
import type { Inquiry } from './inquiry';
import { Obstacle, type Choice } from './question';
import { reachOf, type Reach } from './reach';
import type { TermReport } from './reading';

/** A log or table of marks, with what its students did on each day. */
export interface Timed {
  source: Source;
  times: Times;
  use: ReturnType<typeof dailyUse>;
}

const isLog = ({ source }: Timed): boolean => source.settings.role === 'activity';

/** A week's number stands for its last day, and so does a count that runs on from its date. */
function daysOfTerm(timed: Timed[], startDay: number): Day[] {
  const tallies = timed.flatMap(({ source: { table, settings }, times, use }) => {
    const inWeeks = times.isRelative && isInWeeks(settings, columnOf(table, settings.time!));
    const shift = (settings.found.cells?.daysLater ?? 0) - (times.isRelative ? 0 : startDay);
    return use.map((tally) => ({ ...tally, day: (inWeeks ? 7 * tally.day - 1 : tally.day) + shift }));
  });
  return together(tallies);
}

function lastDownload(inquiry: Inquiry, files: string[], startDay: number): number | undefined {
  const days = inquiry.opened
    .filter(({ file }) => files.includes(file))
    .map(({ file, downloadedDay }) => (downloadedDay ?? dayInFileName(file) ?? NaN) - startDay)
    .filter(Number.isFinite);
  return days.length ? Math.max(...days) : undefined;
}

/** The days that every section's files cover, where some stop early. */
const daysOfAll = ({ awaited = [] }: TermReport): number =>
  Math.min(...awaited.map(({ days }) => days).filter(Number.isFinite));

/** Enters the sections whose files stop before the others', since later days would count against them. */
export function describeAwaited(
  inquiry: Inquiry,
  term: JoinedTerm,
  report: TermReport,
  entries: Entry[],
  timed: Timed[],
  startDay: number,
): void {
  const downloads = entries.flatMap(({ table }) => lastDownload(inquiry, [table.file], startDay) ?? []);
  const reachedBy = (each: Timed): Reached => {
    const use = daysOfTerm([each], startDay);
    const own = lastDownload(inquiry, [each.source.table.file], startDay);
    const others = Math.min(...downloads.filter((day) => day >= use.at(-1)!.day));
    return {
      source: each.source,
      use,
      days: reachOf(use, { own, others }).days,
      isStamped: own !== undefined,
    };
  };
  const files = timed.filter(({ use }) => use.length).map(reachedBy);
  const awaited = [...awaitedByRecords(files, term), ...awaitedByGradebooks(entries, startDay)];
  if (!awaited.length) return;
  report.awaited = awaited;
  const names = [...new Set(awaited.map(({ name }) => name))];
  const about = { sections: quotedList(names, 4) };
  const last = instant(startDay + daysOfAll(report) - 1);
  report.cautions.push(
    Number.isFinite(last) && inquiry.draft.terms[report.position].asOf === true
      ? message('calendar.awaitedSince', { ...about, last })
      : message('calendar.awaited', about),
  );
}

export interface Shown extends Reach {
  /** The day of the latest export or dated mark, which a log may stop short of. */
  latest: number;
}

/**
 * How far the files themselves reach; nothing where they have no times. Logs decide wherever there are any, since a
 * week past their end would show the whole class as silent.
 */
export function reachShown(
  inquiry: Inquiry,
  term: JoinedTerm,
  report: TermReport,
  timed: Timed[],
  startDay: number,
): Shown | undefined {
  const used = timed.filter(({ use }) => use.length);
  const deciding = used.some(isLog) ? used.filter(isLog) : used;
  const weekEnd = 7 * Math.max(0, ...term.sources.map(({ settings }) => settings.week ?? 0));
  if (!deciding.length)
    return weekEnd ? { days: weekEnd, idle: 0, strays: [], latest: weekEnd - 1 } : undefined;
  const downloadOf = (files: string[]): number | undefined => lastDownload(inquiry, files, startDay);
  // An older download's date says nothing of a newer one that has none.
  const lastDayOf = (each: Timed): number => reachOf(daysOfTerm([each], startDay), {}).days;
  const furthest = Math.max(...deciding.map(lastDayOf));
  const newest = deciding.filter((each) => lastDayOf(each) === furthest);
  const own = downloadOf(newest.map(({ source }) => source.table.file));
  const files = inquiry.draft.terms[report.position].tables.map(({ file }) => file);
  const others = downloadOf(
    files.filter((file) => !deciding.some(({ source }) => source.table.file === file)),
  );
  const { days, idle, strays } = reachOf(daysOfTerm(deciding, startDay), { own, others });
  const ofMarks = used.filter((each) => !deciding.includes(each)).map((each) => lastDayOf(each) - 7);
  const held = Math.max(0, daysOfAll(report));
  if (held < days) return { days: held, idle: Math.max(0, held - (days - idle)), strays, latest: held - 1 };
  return {
    days: Math.max(0, days, weekEnd),
    idle: weekEnd ? 0 : idle,
    strays,
    latest: Math.max(others ?? -1, ...ofMarks),
  };
}

const toLatest = (position: number): Choice['changes'] => [[['terms', position, 'asOf'], true]];

function daysGiven({ asOf, name }: TermDraft, position: number, startDay: number): number | undefined {
  if (typeof asOf === 'number') return Math.max(0, asOf + 1);
  if (typeof asOf !== 'string') return undefined;
  if (!Number.isNaN(startDay)) return Math.max(0, dayOf(asOf) - startDay + 1);
  const workOut = { label: message('mend.workOutDates'), changes: toLatest(position) };
  throw new Obstacle(message('data.asOfWithoutStart', { term: name }), [workOut]);
}

function cautionAbout({ cautions }: TermReport, { days, strays, latest }: Shown, startDay: number): void {
  const events = sum(strays.map((each) => each.events));
  const dateOf = (day: number): number => instant(startDay + day);
  if (Number.isNaN(startDay)) {
    if (events) cautions.push(message('calendar.straysNumbered', { count: events, last: days - 1 }));
    return;
  }
  if (events) {
    const dates = { first: dateOf(strays[0].day), last: dateOf(days - 1) };
    cautions.push(message('calendar.strays', { count: events, ...dates }));
  }
  if (latest - days >= 6) cautions.push(message('calendar.staleLog', { last: dateOf(days - 1) }));
}

/** None where neither the user nor the files say. */
export function daysCovered(
  inquiry: Inquiry,
  report: TermReport,
  shown: Shown | undefined,
  startDay: number,
): number | undefined {
  const { position } = report;
  const draft = inquiry.draft.terms[position];
  const given = daysGiven(draft, position, startDay);
  if (!shown) return given;
  if (given === undefined) {
    cautionAbout(report, shown, startDay);
    return shown.days;
  }
  const [held, reached] = [given, shown.days].map((days) => Math.floor(days / 7));
  if (held !== reached && Math.abs(given - shown.days) > 3) {
    inquiry.ask({
      kind: 'reach',
      text: message(held < reached ? 'calendar.heldBack' : 'calendar.heldAhead', { held, reached }),
      choices: [{ label: message('calendar.followFiles'), changes: toLatest(position) }],
      holdsUp: false,
    });
  }
  return given;
}

/** With no times in its files, a term has reached the day of their download, if its start is known. */
export function daysToDownload(inquiry: Inquiry, report: TermReport): number | undefined {
  const { position, start } = report;
  const files = inquiry.draft.terms[position].tables.map(({ file }) => file);
  const day = lastDownload(inquiry, files, dayOf(start ?? ''));
  return day === undefined ? undefined : Math.max(0, Math.min(day + 1, daysOfAll(report)));
}
