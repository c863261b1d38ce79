// One log, or table of dated marks, may serve several terms. Each then takes the rows of its own dates.
import type { Join } from '../build/join';
import type { Source } from '../build/source';
import { cached, steady } from '../read/cache';
import { dayOf, instant, isoDate } from '../read/dates';
import { readTimes } from '../read/times';
import { columnOf, titleOf } from '../roster/columns';
import type { TableSettings } from '../roster/resolved';
import { isRunning } from '../roster/settings';
import { message } from '../text/message';
import { covers } from './borrowed';
import { askForStart, startBeforeMarks, startingOn } from './calendar';
import { busySpells, dailyUse, together, type Day } from './daily-use';
import type { Inquiry } from './inquiry';
import { enterJoin } from './ledger';
import type { TermWithTables } from './term';

/** What is done this long before a term belongs to it, once the one before has ended. */
const LEAD_DAYS = 28;
/** Terms that overlap by more than this run side by side, and dates cannot part them. */
const MOST_OVERLAP_DAYS = 14;
const TELLING_SHARE = 0.25;

interface Span {
  start: number;
  end: number;
}

const isSameFile = (a: Source, b: Source): boolean =>
  a.settings.role !== 'students' &&
  a.settings.role === b.settings.role &&
  titleOf(a.table) === titleOf(b.table);

/** The same file as each other term has joined it. */
const elsewhere = (source: Source, terms: TermWithTables[]): Source[] =>
  terms
    .flatMap(({ joined }) => joined.sources)
    .filter((other) => other !== source && isSameFile(source, other));

const isClaimed = (row: number, joins: Join[]): boolean =>
  joins.some(({ studentsOf, people }) => studentsOf[people.ofRow[row]]);

/** The join without the students who are in another term too. */
const withoutRepeaters = cached((join: Join, others: Join[]): Join => {
  const { studentsOf, people } = join;
  return {
    ...join,
    studentsOf: studentsOf.map((found, person) =>
      isClaimed(people.firstRow[person], others) ? undefined : found,
    ),
  };
});

const countIn = ({ studentsOf }: Join): number => studentsOf.filter(Boolean).length;

function useIn({ table, settings }: Source, join: Join): ReturnType<typeof dailyUse> {
  if (!settings.time) return [];
  const column = columnOf(table, settings.time);
  const times = readTimes(column, settings.dateOrder, NaN);
  return times.isRelative || times.lacksYear ? [] : dailyUse(join, times, column);
}

const datedIn = ({ joined }: TermWithTables): Source[] =>
  joined.sources.filter((source) => useIn(source, source.join).length);

/** When a term's students were at work. Only those who are in no other term tell which of the spells is its own. */
function useOf(
  term: TermWithTables,
  terms: TermWithTables[],
): { days: Day[]; tells: boolean; hasLog: boolean } {
  const dated = datedIn(term);
  const logs = dated.filter(({ settings }) => settings.role === 'activity');
  const sources = logs.length ? logs : dated;
  const joins = sources.map((source) =>
    withoutRepeaters(
      source.join,
      elsewhere(source, terms).map(({ join }) => join),
    ),
  );
  const tells = sources.some(({ join }, i) => countIn(joins[i]) >= TELLING_SHARE * countIn(join));
  const days = together(sources.flatMap((source, i) => useIn(source, tells ? joins[i] : source.join)));
  return { days, tells, hasLog: logs.length > 0 };
}

function startOf(inquiry: Inquiry, term: TermWithTables, terms: TermWithTables[]): number {
  const { position } = term.report;
  const { name, start } = inquiry.draft.terms[position];
  if (start) return dayOf(start);
  const { days, tells, hasLog } = useOf(term, terms);
  const spells = busySpells(days);
  if (tells && hasLog) {
    const path = ['terms', position, 'start'];
    inquiry.propose(path, message('proposed.start', { date: instant(spells[0].first) }));
    inquiry.assume([[path, isoDate(spells[0].first)]]);
  } else if (tells) startBeforeMarks(inquiry, position, days[0].day);
  else {
    const taken = inquiry.draft.terms.map((each) => dayOf(each.start ?? ''));
    const starts = spells
      .map(({ first }) => first)
      .sort((a, b) => Number(taken.includes(a)) - Number(taken.includes(b)) || a - b);
    const choices = starts.map((day) => startingOn(position, day));
    askForStart(inquiry, position, message('ask.startOfShared', { term: name }), choices);
  }
  return dayOf(inquiry.draft.terms[position].start!);
}

function endOf(inquiry: Inquiry, term: TermWithTables, terms: TermWithTables[], starts: number[]): number {
  const { position } = term.report;
  const draft = inquiry.draft.terms[position];
  if (draft.end) return dayOf(draft.end);
  const start = dayOf(draft.start!);
  const { days, tells } = useOf(term, terms);
  const next = Math.min(...starts.filter((day) => !tells && day > start));
  const own = days.filter(({ day }) => day >= start && day < next);
  if (!own.length) return start;
  const end = Math.min(own.at(-1)!.day, busySpells(own)[0].last);
  if (!isRunning(draft)) inquiry.assume([[['terms', position, 'end'], isoDate(end)]]);
  return end;
}

const precedes = (a: Span, b: Span): boolean => a.start < b.start && a.end < b.start + MOST_OVERLAP_DAYS;

/** The first day that belongs to the later of two terms. */
const cutBetween = (a: Span, b: Span): number => Math.min(b.start, Math.max(a.end + 1, b.start - LEAD_DAYS));

function datesOf(own: Span, spans: Span[]): { from?: number; until?: number } {
  const froms = spans.filter((other) => precedes(other, own)).map((other) => cutBetween(other, own));
  const untils = spans.filter((other) => precedes(own, other)).map((other) => cutBetween(own, other));
  return {
    from: froms.length ? Math.max(...froms) : undefined,
    until: untils.length ? Math.min(...untils) : undefined,
  };
}

/** A later download may hold the other terms too, so the dates bound all of a term's records. */
function withinDates(
  inquiry: Inquiry,
  term: TermWithTables,
  dates: ReturnType<typeof datesOf>,
): TermWithTables {
  const tables = term.tables.map((settings) => {
    const source = term.joined.sources.find((each) => each.settings === settings);
    if (!source || !useIn(source, source.join).length) return settings;
    const bounded = steady(settings.found, { ...settings, found: { ...settings.found, dates } });
    inquiry.reports.set(bounded, inquiry.reports.get(settings)!);
    return bounded;
  });
  const sources = term.joined.sources.map((source) => ({
    ...source,
    settings: tables[term.tables.indexOf(source.settings)],
  }));
  return { ...term, tables, joined: { ...term.joined, sources } };
}

function areParted({ settings: a }: Source, { settings: b }: Source): boolean {
  const endsBefore = (one: TableSettings, other: TableSettings): boolean =>
    (one.found.dates?.until ?? Infinity) <= (other.found.dates?.from ?? -Infinity);
  return endsBefore(a, b) || endsBefore(b, a);
}

function enterSharing(inquiry: Inquiry, { joined }: TermWithTables, terms: TermWithTables[]): void {
  for (const source of joined.sources) {
    const others = elsewhere(source, terms);
    if (!others.length) continue;
    const report = inquiry.reports.get(source.settings)!;
    const joins = others.map(({ join }) => join);
    enterJoin(report, source, joined, { isElsewhere: (row) => isClaimed(row, joins) });
    const beside = others.filter((other) => !areParted(source, other)).map(({ join }) => join);
    const count = countIn(source.join) - countIn(withoutRepeaters(source.join, beside));
    if (count) report.notes.push(message('data.inSeveralTerms', { count }));
  }
}

/** Gives each term that shares a file its start, and the dates between which rows are its own. */
export function withRecordsParted(inquiry: Inquiry, terms: TermWithTables[]): TermWithTables[] {
  // A model scores one term, and leaves the earlier ones unread.
  const unread = inquiry.model ? inquiry.draft.terms.slice(0, -1).flatMap(({ tables }) => tables) : [];
  const isShared = (source: Source): boolean =>
    elsewhere(source, terms).length > 0 || unread.some(({ file }) => file === source.table.file);
  // Next week's download of a log that covers several terms is the running term's alone, and holds the others still.
  const holdsOther = (term: TermWithTables, other: TermWithTables): boolean =>
    term !== other &&
    isRunning(inquiry.draft.terms[term.report.position]) &&
    datedIn(other).length > 0 &&
    datedIn(term).some(({ table }) => covers(table, other.entries, term.entries));
  const sharing = terms.filter(
    (term) =>
      datedIn(term).some(isShared) ||
      terms.some((other) => holdsOther(term, other) || holdsOther(other, term)),
  );
  const starts = sharing.map((term) => startOf(inquiry, term, terms));
  const spans = sharing.map((term, t) => ({ start: starts[t], end: endOf(inquiry, term, terms, starts) }));
  const past = inquiry.model ? [{ start: -Infinity, end: -Infinity }] : [];
  const parted = terms.map((term) => {
    const span = spans[sharing.indexOf(term)];
    return span ? withinDates(inquiry, term, datesOf(span, [...past, ...spans])) : term;
  });
  for (const term of parted) enterSharing(inquiry, term, parted);
  return parted;
}
