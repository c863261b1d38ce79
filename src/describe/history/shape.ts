// Finds a history among the files, and puts the table that it comes to in its place.
import { FILE_COLUMN, recordsIn, takenTogether } from '../../build/history/records';
import { keyOfShape, reshaped, variationOf } from '../../build/history/reshape';
import { tableIn } from '../../build/tables';
import { steady } from '../../read/cache';
import type { Column, Table } from '../../read/table';
import type { Change, Path } from '../../recipe/paths';
import { best, columnOf, distinctCount, named, namesOf, titleOf } from '../../roster/columns';
import type { HistoryDraft, Shape } from '../../roster/history-settings';
import type { TableDraft } from '../../roster/settings';
import * as historyWords from '../../text/history-words';
import { message } from '../../text/message';
import * as words from '../../text/words';
import { identityOf } from '../identity';
import type { Inquiry } from '../inquiry';
import { Obstacle, type Choice } from '../question';
import { proposed, roleOf } from '../roles';
import { holdsMarks } from '../scale';
import { askForSheet } from '../table-questions';
import { askForShape, sayingShape } from './ask-shape';
import { historyReadings, type HistoryReading } from './readings';
import { describeTermsOf } from './term-order';
import { describeUnderWay } from './under-way';

const ALIKE_SHARE = 0.8;

interface Open {
  table: Table;
  draft: TableDraft;
  path: Path;
}

const RESTING_ON_SHAPE = ['columns', 'followUp', 'outcome', 'cohorts', 'validation', 'stages', 'course'];

/** Forgets what a row is, with all that rests on it, so that it is asked. */
export const askingAgain = (student: string): Choice => ({
  label: message('history.askAgain'),
  changes: [
    [['history'], { student, term: [], course: [] }],
    ...RESTING_ON_SHAPE.map((key): Change => [[key], undefined]),
  ],
});

/** The latest term's tables that no platform's layout accounts for. */
function openTables(inquiry: Inquiry): Open[] {
  const position = inquiry.draft.terms.length - 1;
  const pathOf = (place: number): Path => ['terms', position, 'tables', place];
  inquiry.draft.terms[position].tables.forEach((draft, place) => askForSheet(inquiry, draft, pathOf(place)));
  return inquiry.draft.terms[position].tables.flatMap((draft, place) => {
    const table = tableIn(inquiry.tables, draft.file, draft.sheet);
    return table && !table.layout ? [{ table, draft, path: pathOf(place) }] : [];
  });
}

function alikeTo({ table: { columns } }: Open, all: Open[]): Open[] {
  const isAlike = ({ table }: Open): boolean =>
    table.columns.filter(({ name }) => named(columns, name)).length >=
    ALIKE_SHARE * Math.max(columns.length, table.columns.length);
  return all.filter(isAlike);
}

const together = (parts: Open[]): Table => takenTogether(parts.map(({ table }) => table));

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

function findHistory(inquiry: Inquiry, open: Open[]): HistoryDraft | undefined {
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
function askAboutLargest(inquiry: Inquiry, open: Open[], given: HistoryDraft): void {
  const largest = best(open, ({ table }) => table.rowCount);
  if (!largest) return;
  const table = together(alikeTo(largest, open));
  const names = namesOf(table.columns);
  const student = named(table.columns, given.student)?.name ?? names[0];
  const guess = { student, term: names.filter((name) => name !== student).slice(0, 1), course: [] };
  const readings = historyReadings(table);
  askForShape(inquiry, table, readings.length ? readings : [guess]);
}

/** The tables that have a history's keys. */
function tablesOf(inquiry: Inquiry, open: Open[], { student, term, course }: HistoryDraft): Open[] {
  const keys = [student, ...term, ...course];
  const having = open.filter(({ table }) =>
    keys.every((name) => name === FILE_COLUMN || named(table.columns, name)),
  );
  const largest = best(having, ({ table }) => table.rowCount);
  const parts = largest ? alikeTo(largest, having) : [];
  const lacking = keys.find((name) => !parts.length || !named(together(parts).columns, name));
  if (lacking === undefined) return parts;
  inquiry.setAside('history', ['history'], message('aside.noColumn', { name: lacking }));
  return [];
}

/** With its columns spelt as the table spells them, and without those that it lacks. */
function spelt({ columns }: Table, given: HistoryDraft): HistoryDraft {
  const nameOf = (name: string): string => named(columns, name)!.name;
  const ifThere = (name?: string | null): string | undefined => named(columns, name ?? '')?.name;
  const { student, term, course, mark, result, credits } = given;
  const keys = { student: nameOf(student), term: term.map(nameOf), course: course.map(nameOf) };
  const all = [keys.student, ...keys.term, ...keys.course];
  if (new Set(all).size < all.length)
    throw new Obstacle(message('history.partsClash'), [askingAgain(student)]);
  return { ...given, ...keys, mark: ifThere(mark), result: ifThere(result), credits: ifThere(credits) };
}

/** A mark that changes from row to row belongs to its row. A status that does is the student's latest. */
function isOfEachRow({ draft: { outcome } }: Inquiry, table: Table, shape: Shape): boolean {
  if (!outcome || !named(table.columns, outcome.column)) return false;
  if (outcome.isOfEachRow !== undefined) return outcome.isOfEachRow;
  const records = recordsIn(table, shape);
  const column = named(records.table.columns, outcome.column);
  const varies = column && variationOf(column, records);
  return varies === 'byCourse' || (varies === 'byTerm' && holdsMarks(columnOf(table, outcome.column)));
}

export function describeShape(inquiry: Inquiry): void {
  const { draft, model } = inquiry;
  const isSought = !inquiry.takesProposals && !model && draft.terms.length === 1;
  if (draft.history === null || !draft.terms.length || (!draft.history && !isSought)) return;
  const open = openTables(inquiry);
  if (draft.history && !draft.history.term.length && !draft.history.course.length)
    askAboutLargest(inquiry, open, draft.history);
  const found = draft.history ?? findHistory(inquiry, open);
  const parts = found ? tablesOf(inquiry, open, found) : [];
  if (!parts.length) return;
  if (draft.terms.length > 1 && !model) throw oneTermOnly(inquiry);
  const table = together(parts);
  const given = spelt(table, found!);
  const { order, optional, ...calendar } = describeTermsOf(inquiry, table, given);
  const isFileOnly = ({ name }: Column): boolean =>
    parts.length > 1 && name === FILE_COLUMN && !given.term.includes(name);
  const serials = table.columns.filter(
    (each) => (distinctCount(each) === table.rowCount && identityOf(each)) || isFileOnly(each),
  );
  const { student, term, course } = given;
  const files = parts.map((part) => titleOf(part.table));
  const ofStudents = steady(table, {
    student,
    term,
    course,
    files,
    order,
    optional,
    serials: namesOf(serials),
    isOfEachRow: false,
  });
  const shape = isOfEachRow(inquiry, table, ofStudents)
    ? steady(ofStudents, { ...ofStudents, isOfEachRow: true })
    : ofStudents;
  const mayBeUnderWay = !shape.isOfEachRow && !calendar.isOwnCount;
  const isUnderWay = mayBeUnderWay && describeUnderWay(inquiry, recordsIn(table, shape), shape, given);

  const furtherTables = parts.slice(1).map(({ table: { file, sheet } }) => ({ file, sheet }));
  const { latest, optional: said } = inquiry.draft.history!;
  inquiry.reading.history = {
    given: { ...given, latest, optional: said },
    shape,
    furtherTables,
    ...calendar,
    isUnderWay,
  };
  inquiry.tables = reshaped(inquiry.opened, shape);
  const [{ path, draft: own }] = parts;
  inquiry.assume([
    [path, { file: own.file, sheet: parts[0].table.sheet, role: 'students', id: keyOfShape(shape) }],
  ]);
}

/** A history has its own terms, so all its files go together. */
function oneTermOnly({ draft: { terms } }: Inquiry): Obstacle {
  const tables = terms.flatMap((term) => term.tables);
  const changes: Choice['changes'] = [[['terms'], [{ name: terms[0].name, id: terms[0].id, tables }]]];
  return new Obstacle(message('history.oneTermOnly'), [{ label: message('history.putTogether'), changes }]);
}
