// Looks for a history among the files.
import { FILE_COLUMN, takenTogether } from '../../build/history/records';
import { tableIn } from '../../build/tables';
import type { Column, Table } from '../../read/table';
import type { Path } from '../../recipe/paths';
import { best, named, namesOf } from '../../roster/columns';
import type { HistoryDraft } from '../../roster/history-settings';
import type { TableDraft } from '../../roster/settings';
import * as historyWords from '../../text/history-words';
import * as words from '../../text/words';
import type { Inquiry } from '../inquiry';
import { proposed, roleOf } from '../roles';
import { askForSheet } from '../table-questions';
import { askForShape, sayingShape } from './ask-shape';
import { historyReadings, type HistoryReading } from './readings';

const ALIKE_SHARE = 0.8;

export interface Open {
  table: Table;
  draft: TableDraft;
  path: Path;
}

/** The latest term's tables that no platform's layout accounts for. */
export function openTables(inquiry: Inquiry): Open[] {
  const position = inquiry.draft.terms.length - 1;
  const pathOf = (place: number): Path => ['terms', position, 'tables', place];
  inquiry.draft.terms[position].tables.forEach((draft, place) => askForSheet(inquiry, draft, pathOf(place)));
  return inquiry.draft.terms[position].tables.flatMap((draft, place) => {
    const table = tableIn(inquiry.tables, draft.file, draft.sheet);
    return table && !table.layout ? [{ table, draft, path: pathOf(place) }] : [];
  });
}

export function alikeTo({ table: { columns } }: Open, all: Open[]): Open[] {
  const isAlike = ({ table }: Open): boolean =>
    table.columns.filter(({ name }) => named(columns, name)).length >=
    ALIKE_SHARE * Math.max(columns.length, table.columns.length);
  return all.filter(isAlike);
}

export const together = (parts: Open[]): Table => takenTogether(parts.map(({ table }) => table));

/** A log or a table of marks has several rows for each student too. Beside a list of students, it is likelier. */
function isWorthAsking(table: Table, reading: HistoryReading, otherLists: Table[]): boolean {
  if (!otherLists.length) return true;
  const role = roleOf(table);
  if (role === 'marks' && !historyWords.isCourse(proposed(table, 'item') ?? '')) return false;
  if (reading.term.length) return reading.isOfYears;
  return (
    reading.isNamed && role !== 'activity' && otherLists.every((list) => !list.columns.some(isFinalResult))
  );
}

const isFinalResult = ({ name }: Column): boolean => words.isTotal(name) && words.isScore(name);

export function findHistory(inquiry: Inquiry, open: Open[]): HistoryDraft | undefined {
  const unsettled = open.filter(({ draft }) => !draft.role && !draft.id);
  for (const each of unsettled.toSorted((a, b) => b.table.rowCount - a.table.rowCount)) {
    const parts = alikeTo(each, unsettled);
    const table = together(parts);
    const otherLists = inquiry.tables.filter(
      (other) => !parts.some((part) => part.table === other) && roleOf(other) === 'students',
    );
    const readingsOf = (some: Table): HistoryReading[] =>
      historyReadings(some).filter((reading) => isWorthAsking(some, reading, otherLists));
    const own = readingsOf(each.table);
    // Files for single terms name them. Two are likelier to be two exports, or two runs of a course.
    const ofFiles = parts.length > 2 && !own[0]?.term.length ? readingsOf(table) : [];
    const readings = [...ofFiles.filter(({ term, isNamed }) => term.length && isNamed), ...own];
    if (!readings.length) continue;
    const [{ student, term, course, isProved }] = readings;
    if (!isProved || term.includes(FILE_COLUMN)) askForShape(inquiry, table, readings);
    inquiry.assume([[['history'], { student, term, course }]]);
    inquiry.propose(['history'], sayingShape(table, inquiry.draft.history!));
    return inquiry.draft.history!;
  }
  return undefined;
}

/** The user has said that there is a history, and not yet which its columns are. */
export function askAboutLargest(inquiry: Inquiry, open: Open[], given: HistoryDraft): void {
  const largest = best(open, ({ table }) => table.rowCount);
  if (!largest) return;
  const table = together(alikeTo(largest, open));
  const names = namesOf(table.columns);
  const student = named(table.columns, given.student)?.name ?? names[0];
  const guess = { student, term: names.filter((name) => name !== student).slice(0, 1), course: [] };
  const readings = historyReadings(table);
  askForShape(inquiry, table, readings.length ? readings : [guess]);
}
