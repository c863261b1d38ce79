// The ways in which a table could be a history, from how its columns tell its rows apart.
import { FILE_COLUMN } from '../../build/history/records';
import { cached } from '../../read/cache';
import type { Column, Table } from '../../read/table';
import { readTimes } from '../../read/times';
import { holdsDates, holdsNumbers, holdsWholeNumbers, levelsOf, numbersOf } from '../../roster/cells';
import { best, distinctCount, filledCount, groupRows, namesOf } from '../../roster/columns';
import type { HistoryDraft } from '../../roster/history-settings';
import * as historyWords from '../../text/history-words';
import * as words from '../../text/words';
import { yearOf } from '../cohort-order';
import { identityOf } from '../identity';
import { namesYears } from './term-names';

export interface HistoryReading extends Pick<HistoryDraft, 'student' | 'term' | 'course'> {
  /** Whether headers or names of terms speak for it, and not the keys' structure alone. */
  isNamed: boolean;
  /** Whether its terms are an institution's, and not the weeks, months or tasks of one course. */
  isOfYears: boolean;
  /** Whether no other reading of its keys fits. */
  isProved: boolean;
}

const FEWEST_ROWS_EACH = 1.3;
const FEWEST_STUDENTS = 10;
const FEWEST_IN_TERM = 5;
const MOST_TERMS = 200;
const MOST_SEASONS = 4;
const MOST_TRIED = 12;
/** The share of rows that a key must tell apart: where headers speak for it, and where nothing does. */
const DISTINCT = { named: 0.9, unnamed: 0.98, withParts: 0.25 };
const SHORTEST_TERM_DAYS = 60;

const isFull = (column: Column): boolean => filledCount(column) >= 0.9 * column.codes.length;
const isLabel = (column: Column): boolean => !holdsNumbers(column) || holdsWholeNumbers(column);
const distinctShare = (table: Table, columns: Column[]): number =>
  groupRows(table, columns).firstRow.length / table.rowCount;
const namesStudent = ({ name }: Column): boolean => words.namesPerson(name) || historyWords.isStudent(name);

/** 2 for a header that names a student, 1 for what looks like someone's id, and 0 for neither. */
function studentLikeness(column: Column): number {
  const { name, values } = column;
  if (namesStudent(column)) return 2;
  if ([words.isClass, historyWords.isCourse, words.isResource, words.isStaff].some((test) => test(name)))
    return 0;
  const areCodes = values.slice(1, 100).every(({ length }) => length >= 4 && length === values[1].length);
  return Number(words.hasIdWord(name) || areCodes || ['email', 'name'].includes(identityOf(column) ?? ''));
}

/** A number that each school gives out afresh is shared by girls and boys alike. */
function isOnePersons(table: Table, id: Column): boolean {
  const sex = table.columns.find((column) => historyWords.isSex(column.name));
  return !sex || distinctShare(table, [id, sex]) < 1.2 * distinctShare(table, [id]);
}

function studentCandidates(table: Table): Column[] {
  const { columns, rowCount } = table;
  const repeats = (column: Column): boolean => FEWEST_ROWS_EACH * distinctCount(column) <= rowCount;
  const named = columns.filter((column) => namesStudent(column) && isFull(column) && identityOf(column));
  if (!named.every(repeats) && !named.some((column) => repeats(column) && identityOf(column) === 'id'))
    return [];
  return columns
    .filter((column) => distinctCount(column) >= FEWEST_STUDENTS && repeats(column) && isFull(column))
    .filter((column) => isLabel(column) && !holdsDates(column) && studentLikeness(column))
    .filter((column) => isOnePersons(table, column))
    .sort((a, b) => studentLikeness(b) - studentLikeness(a) || distinctCount(b) - distinctCount(a));
}

function holdsFirstDays(column: Column): boolean {
  const days = readTimes(column, undefined, NaN).days.filter(Number.isFinite).sort();
  return days.every((day, i) => !i || day - days[i - 1] >= SHORTEST_TERM_DAYS / 2) && days.length > 1;
}

/** 2 for the calendar's terms, 1 for a header that names terms, and 0 for neither. */
function termLikeness(column: Column): number {
  if (holdsDates(column)) return holdsFirstDays(column) ? 2 : 0;
  const { levels } = levelsOf(column);
  // A class's weekly exports are dated too, all in one year.
  if (column.name === FILE_COLUMN)
    return levels.every(yearOf) && new Set(levels.map(yearOf)).size > 1 ? 2 : 0;
  if (namesYears(column)) return 2;
  return Number(historyWords.isTerm(column.name) || levels.every(words.monthIn));
}

/** Those that change within a student, the likeliest first. */
function termCandidates(table: Table, student: Column): Column[] {
  const rowsEach = (column: Column): number => distinctShare(table, [student, column]);
  const isMeasure = (column: Column): boolean =>
    holdsNumbers(column) && (words.isScore(column.name) || historyWords.isCredits(column.name));
  const couldCount = (column: Column): boolean =>
    holdsNumbers(column) && isLabel(column) && numbersOf(column).every((value) => !(value > MOST_TERMS));
  return table.columns
    .filter(
      (column) => column !== student && distinctCount(column) >= 2 && distinctCount(column) <= MOST_TERMS,
    )
    .filter((column) => FEWEST_IN_TERM * distinctCount(column) <= table.rowCount)
    .filter((column) => isFull(column) && !isMeasure(column) && !words.isWeek(column.name))
    .filter((column) => termLikeness(column) || couldCount(column) || !holdsNumbers(column))
    .filter((column) => !holdsDates(column) || termLikeness(column))
    .sort((a, b) => termLikeness(b) - termLikeness(a))
    .slice(0, 2 * MOST_TRIED)
    .filter((column) => rowsEach(column) > 1.05 * distinctShare(table, [student]));
}

/** A year, with the column that parts it into terms where there is one. */
function withSeason(table: Table, student: Column, year: Column, others: Column[]): Column[] {
  const parts = (season: Column): boolean =>
    distinctShare(table, [year, season]) > 1.3 * distinctShare(table, [year]) &&
    distinctShare(table, [student, year, season]) > 1.1 * distinctShare(table, [student, year]);
  const season = others.find(
    (each) => distinctCount(each) <= MOST_SEASONS && termLikeness(each) === 1 && parts(each),
  );
  return season && termLikeness(year) === 2 ? [year, season] : [year];
}

function courseCandidates(table: Table, taken: Column[]): Column[] {
  const isMeasure = ({ name }: Column): boolean =>
    [words.isScore, words.isCount, historyWords.isCredits, historyWords.isMark].some((test) => test(name));
  const rank = (column: Column): number =>
    distinctShare(table, [...taken, column]) + 0.15 * Number(historyWords.isCourse(column.name));
  return table.columns
    .filter((column) => !taken.includes(column) && distinctCount(column) >= 2 && isFull(column))
    .filter((column) => 2 * distinctCount(column) <= table.rowCount && isLabel(column))
    .filter((column) => !holdsDates(column) && !isMeasure(column) && !namesStudent(column))
    .filter(
      (column) =>
        historyWords.isCourse(column.name) || distinctCount(column) > MOST_TERMS || !termLikeness(column),
    )
    .slice(0, 3 * MOST_TRIED)
    .map((column) => ({ column, rank: rank(column) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ column }) => column);
}

/** The columns that name a course. A subject and a number may do so together. */
function courseBeside(table: Table, taken: Column[]): Column[] | undefined {
  const [first, ...others] = courseCandidates(table, taken);
  if (!first) return undefined;
  const shareWith = (course: Column[]): number => distinctShare(table, [...taken, ...course]);
  if (shareWith([first]) < 1.1 * shareWith([])) return undefined;
  const isNamed = historyWords.isCourse(first.name);
  if (shareWith([first]) >= DISTINCT.unnamed) return [first];
  const second = best(others, (other) => shareWith([first, other]));
  const isPair = second && holdsNumbers(first) !== holdsNumbers(second) && distinctCount(second) > 6;
  if (isPair && shareWith([first, second]) >= Math.max(DISTINCT.named, shareWith([first]) + 0.02))
    return table.columns.filter((column) => column === first || column === second);
  return shareWith([first]) >= (isNamed ? DISTINCT.withParts : DISTINCT.named) ? [first] : undefined;
}

function readingsBy(table: Table, student: Column): HistoryReading[] {
  const candidates = termCandidates(table, student);
  const terms = candidates
    .slice(0, MOST_TRIED)
    .map((column) => withSeason(table, student, column, candidates));
  const isKnown = studentLikeness(student) === 2;
  const readings = [...terms, []].flatMap((term): HistoryReading[] => {
    const likeness = term.length ? termLikeness(term[0]) : 0;
    const share = distinctShare(table, [student, ...term]);
    const isPanel = share >= (likeness ? DISTINCT.named : DISTINCT.unnamed);
    // Beside a course, a column is taken for the term only where something speaks for it.
    if (term.length && !likeness && (!isPanel || historyWords.isCourse(term[0].name))) return [];
    const course = isPanel ? [] : courseBeside(table, [student, ...term]);
    if (!course) return [];
    const isNamed = likeness > 0 || course.some(({ name }) => historyWords.isCourse(name));
    const years = new Set(term.flatMap((each) => levelsOf(each).levels.map(yearOf)).filter(Boolean)).size;
    const isOfYears = years > 2 || term.some(({ name }) => historyWords.isTerm(name) || name === FILE_COLUMN);
    const isProved = isKnown && isOfYears && isPanel && likeness === 2 && share >= DISTINCT.unnamed;
    return [
      { student: student.name, term: namesOf(term), course: namesOf(course), isNamed, isOfYears, isProved },
    ];
  });
  // Someone who takes one course at a time has a panel's keys too.
  const course = courseCandidates(table, [student]).find(({ name }) => historyWords.isCourse(name));
  const [first] = readings;
  if (first?.term.length && !first.course.length && course && distinctShare(table, [student, course]) > 0.9)
    readings.unshift({ ...first, course: [course.name], isProved: false });
  return readings;
}

const MOST_STUDENT_COLUMNS = 3;

/** The likeliest first. */
export const historyReadings = cached((table: Table): HistoryReading[] => {
  const students = studentCandidates(table);
  const readings = students
    .filter((student) => studentLikeness(student) === studentLikeness(students[0]))
    .slice(0, MOST_STUDENT_COLUMNS)
    .flatMap((student) => readingsBy(table, student));
  const named = readings.filter(({ isNamed }) => isNamed);
  // Where an id tells every row apart, two other columns that do so too are likelier to be chance.
  const hasOwnIds = table.columns.some(
    (column) => words.hasIdWord(column.name) && distinctCount(column) === table.rowCount,
  );
  return named.length || hasOwnIds ? named : readings;
});
