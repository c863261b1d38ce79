// Which sheet of a workbook is meant, and what a row of a table is.
import type { Column, Table } from '../read/table';
import type { Change, Path } from '../recipe/paths';
import { holdsDates, holdsNumbers } from '../roster/cells';
import { best, columnOf, distinctCount, filledCount, titleOf } from '../roster/columns';
import type { TableDraft } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import * as words from '../text/words';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import { countsIn } from './log-columns';
import { tableLikeness } from './outcome-words';
import { MOST_CHOICES, type Choice } from './question';
import { candidates, proposed, roleOf } from './roles';

const FEWEST_ROWS = 10;

/** Sheets of a few rows are notes, and are not offered. */
export function askForSheet(inquiry: Inquiry, { file, sheet }: TableDraft, path: Path): void {
  const sheets = inquiry.tables.filter((table) => table.file === file && table.rowCount >= FEWEST_ROWS);
  if (sheet || sheets.length < 2 || inquiry.takesProposals) return;
  const ordered = sheets.toSorted((a, b) => tableLikeness(b) - tableLikeness(a) || b.rowCount - a.rowCount);
  const choices = ordered.slice(0, MOST_CHOICES - 1).map(({ sheet: name, rowCount, columns }): Choice => ({
    label: message('ask.sheetOf', { sheet: name!, rows: rowCount, columns: columns.length }),
    changes: [[[...path, 'sheet'], name]],
  }));
  const others = ordered
    .slice(1)
    .map((table): Change => [[...path.slice(0, -1), '-'], { file, sheet: table.sheet }]);
  choices.push({ label: message('ask.everySheet'), changes: [...choices[0].changes, ...others] });
  inquiry.ask({ kind: 'sheet', text: message('ask.sheet', { file }), choices, holdsUp: true });
}

/** A wrong column of dates would let later events count as known early. */
export function askForTime(inquiry: Inquiry, table: Table, draft: TableDraft, path: Path): void {
  if (
    table.layout ||
    draft.time ||
    draft.week ||
    inquiry.takesProposals ||
    (draft.role ?? roleOf(table)) === 'students'
  )
    return;
  // A column of week numbers beside the dates says the same thing.
  const dated = candidates(table, 'time').filter(holdsDates);
  if (dated.length < 2) return;
  const choices = dated.map((column): Choice => ({
    label: column.name,
    glance: glanceAt(column),
    changes: [[[...path, 'time'], column.name]],
  }));
  inquiry.ask({ kind: 'time', text: message('ask.time', { file: titleOf(table) }), choices, holdsUp: true });
}

interface Parts {
  time?: string;
  /** What was opened or marked. */
  thing?: string;
  number?: string;
  counts?: string[];
}

/** The columns that would play each part, going by their headers where those say, and else by their contents. */
function partsOf(table: Table, students: number, givenTime?: string): Parts {
  const filled = table.columns.filter((column) => filledCount(column) && !holdsDates(column));
  const nearness = (column: Column): number => -Math.abs(Math.log(distinctCount(column) / students));
  const person = filled.find(({ name }) => words.namesPerson(name)) ?? best(filled, nearness);
  const taken = person ? [person.name] : [];
  const time = givenTime ?? proposed(table, 'time');
  const others = filled.filter(
    (column) => column !== person && column.name !== time && !words.hasIdWord(column.name),
  );
  const isRepeated = (column: Column): boolean => distinctCount(column) <= table.rowCount / 2;
  const number = proposed(table, 'score') ?? proposed(table, 'count') ?? others.findLast(holdsNumbers)?.name;
  const thing = others.find((column) => column.name !== number && isRepeated(column))?.name;
  return {
    time,
    number,
    counts: person && time ? countsIn(table, person, columnOf(table, time)) : undefined,
    thing: proposed(table, 'item', taken) ?? proposed(table, 'resource', taken) ?? thing,
  };
}

function readingsOf({ time, thing, number, counts }: Parts): [Message, Partial<TableDraft>][] {
  const readings: [Message, Partial<TableDraft>][] = [];
  if (counts)
    readings.push([
      message('ask.rowIsCounts', { time: time!, counts: quotedList(counts, 4) }),
      { role: 'activity', time, counts },
    ]);
  if (thing && number)
    readings.push([
      message('ask.rowIsMark', { item: thing, score: number }),
      { role: 'marks', item: thing, score: number },
    ]);
  if (time) readings.push([message('ask.rowIsEvent', { time }), { role: 'activity', time, count: null }]);
  if (time && number)
    readings.push([
      message('ask.rowIsCount', { time, count: number }),
      { role: 'activity', time, count: number },
    ]);
  return readings;
}

/**
 * A table with several rows for each student is a log if it has dates and no numbers. With numbers that no
 * header explains, they may be marks, counts or neither.
 * @param students The rows of the term's smallest table of students.
 */
export function askWhatRowsAre(
  inquiry: Inquiry,
  table: Table,
  draft: TableDraft,
  path: Path,
  students: number,
): void {
  if (table.layout || draft.role || inquiry.takesProposals || table.rowCount < 2 * students) return;
  const parts = partsOf(table, students, draft.time);
  const role = roleOf(table);
  const isNamedCount = parts.number === proposed(table, 'count');
  if (role === 'marks' || (role === 'activity' && !parts.counts && (!parts.number || isNamedCount))) return;
  const isLikeliest = ({ role: own, count, counts }: Partial<TableDraft>): boolean =>
    parts.counts ? !!counts : own === role && count === (proposed(table, 'count') ?? null);
  const readings = readingsOf(parts).sort(([, a], [, b]) => Number(isLikeliest(b)) - Number(isLikeliest(a)));
  if (!readings.length) return;
  const choices = readings.map(([label, settings]): Choice => ({
    label,
    changes: [[path, { ...draft, ...settings }]],
  }));
  choices.push({ label: message('ask.rowIsStudent'), changes: [[[...path, 'role'], 'students']] });
  inquiry.ask({
    kind: 'rows',
    text: message('ask.rows', { file: titleOf(table) }),
    choices: [
      ...choices,
      { label: message('mend.leaveOut', { file: table.file }), changes: [[path, undefined]] },
    ],
    holdsUp: true,
  });
}
