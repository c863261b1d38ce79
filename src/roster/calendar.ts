import { dateText, dayOf, isoDate } from '../read/dates';
import type { Column } from '../read/table';
import { readTimes, type Times } from '../read/times';
import { byRow } from './cells';
import { extent, quantile } from '../numeric/summary';
import { quoted } from '../text/format';
import { Problem } from '../text/problem';
import { isWeek } from '../text/words';
import { columnOf, titleOf } from './columns';
import { busySpells, dailyUse, holdsOtherCohorts, together } from './daily-use';
import type { TermReport } from './prepared';
import type { TermDraft } from './settings';
import type { Desk, JoinedTerm, Source } from './term';

/** A term's place in the calendar. The start is NaN where its files have no dates. */
export interface Calendar {
  startDay: number;
  /** Days of term with teaching or marks in them. */
  length: number;
  daysCovered: number;
}

/** A source's times. Throws where only the user can say how to read them. */
export function timesOf({ table, settings }: Source, startDay: number, desk?: Desk): Times {
  const column = columnOf(table, settings.time!);
  const times = readTimes(column, settings.dateOrder, startDay);
  const where = `${quoted(column.name)} in ${quoted(titleOf(table))}`;
  const stop = (question: Parameters<Desk['ask']>[0]): never => {
    desk?.ask(question);
    throw new Problem(question.text);
  };
  if (times.doubt) {
    stop({
      kind: 'date-order',
      file: table.file,
      sheet: table.sheet,
      text: `${where} has dates such as ${quoted(times.doubt)}, and none shows whether the day or the month comes first. Say which.`,
    });
  }
  if (times.lacksYear && Number.isNaN(startDay)) {
    stop({
      kind: 'start',
      term: desk?.term ?? 0,
      text: `The dates of ${where} have no year. Give the first day of term.`,
    });
  }
  if (times.days.every(Number.isNaN)) {
    throw new Problem(
      `${where} holds no date that can be read, such as ${quoted(column.values[1] ?? '')}. Choose another column, or another order of day and month.`,
    );
  }
  return times;
}

/** For each distinct text of a column of times, its day of term. A week's number stands for its last day. */
export function daysOfTerm({ days, isRelative }: Times, column: Column, startDay: number): Float64Array {
  return days.map((day) => (isRelative ? (isWeek(column.name) ? 7 * day - 1 : day) : day - startDay));
}

const NEAR_START_DAYS = 120;

/** Settles a term's dates: as given, or from when its students were at work. */
export function calendarOf(term: JoinedTerm, draft: TermDraft, report: TermReport, desk: Desk): Calendar {
  const given = dayOf(draft.start ?? '');
  const timed = [...term.logs, ...term.marks]
    .filter(({ settings }) => settings.time)
    .map((source) => {
      const [times, column] = [timesOf(source, given, desk), columnOf(source.table, source.settings.time!)];
      source.settings.dateOrder ??= times.order;
      return { source, times, column, days: dailyUse(source.join, times, column) };
    });
  const dated = timed.filter(({ times, days }) => !times.isRelative && days.length);
  for (const { source, days } of dated) {
    source.report.found += `, ${extent(days.map(({ day }) => day))
      .map(dateText)
      .join(' to ')}`;
  }
  const days = together(dated.flatMap((each) => each.days));
  report.days = days.map(({ day, events, students }) => ({ date: isoDate(day), events, students }));

  const spells = days.length ? busySpells(days) : [];
  const [firstDay, lastDay] = [days[0]?.day, days.at(-1)?.day ?? NaN];
  const spell = spells.find(({ last }) => last >= given) ?? spells[0];
  // Marks arrive weeks after teaching starts, so they say nothing of its first day.
  const hasLog = dated.some(({ source }) => source.settings.role === 'activity');
  if (days.length && !hasLog && !draft.start) {
    const text =
      'The marks are dated, but no activity shows when teaching began. Give the first day of term.';
    desk.ask({ kind: 'start', term: desk.term, text });
    throw new Problem(text);
  }
  const startDay = draft.start ? given : (spell?.first ?? NaN);
  if (days.length && !days.some(({ day }) => day >= startDay && day < startDay + NEAR_START_DAYS)) {
    throw new Problem(
      `Week 1 is set to start on ${dateText(startDay)}, but the students’ records run from ${dateText(firstDay)} to ${dateText(lastDay)}. Move the start of term.`,
    );
  }
  const endDay = draft.end
    ? dayOf(draft.end)
    : Math.max(startDay, Math.min(lastDay, spell?.last >= startDay ? spell.last : lastDay));
  if (endDay < startDay)
    throw new Problem(`The term ends on ${dateText(endDay)}, before it starts. Move its end.`);
  for (const { source, times } of dated) {
    const hasSpells = spells.length > 1 && spells[1].size > spells[0].size / 3;
    if (hasSpells || holdsOtherCohorts(source, times, startDay, endDay)) {
      source.report.notes.push(
        'This file seems to hold more than one cohort or term. Only students on the roster count; check that the term’s dates are theirs.',
      );
    }
  }

  // In a finished term, a few stragglers do not make it longer.
  const lastOf = ({ times, column }: (typeof timed)[0]): number =>
    quantile(
      byRow(column, daysOfTerm(times, column, 0)).filter(Number.isFinite),
      draft.asOf === undefined ? 0.999 : 1,
    );
  const lastRelative = Math.max(
    ...term.logs.map(({ settings }) => 7 * (settings.week ?? 0) - 1),
    ...timed.filter(({ times }) => times.isRelative).map(lastOf),
    -1,
  );
  const lastKnown = Math.max(lastRelative, days.length ? lastDay - startDay : -1);
  const { asOf } = draft;
  const covered =
    asOf === true ? lastKnown : typeof asOf === 'string' ? dayOf(asOf) - startDay : (asOf ?? Infinity);
  if (Number.isNaN(covered))
    throw new Problem(`${quoted(draft.name)} runs up to a date, but has no start. Give its first day.`);
  const date = (day: number): string | undefined => (Number.isNaN(day) ? undefined : isoDate(day));
  report.settings = {
    ...draft,
    tables: term.settings,
    start: date(startDay),
    end: date(endDay),
    asOf: asOf === true ? (date(startDay + covered) ?? covered) : asOf,
  };
  return {
    startDay,
    length: Math.max(lastRelative + 1, endDay - startDay + 1 || 0),
    daysCovered: covered + 1,
  };
}
