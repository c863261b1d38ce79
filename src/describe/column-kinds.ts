import { CHANGE } from '../build/history/panel';
import { markedDays, type RosterColumn } from '../build/stack';
import type { Outcome } from '../numeric/outcome';
import { extent, quantile } from '../numeric/summary';
import { isCourseTotal } from '../read/layouts/moodle-totals';
import { holdsDates, holdsNumbers, holdsWholeNumbers, levelsOf, numbersOf } from '../roster/cells';
import { distinctCount, filledCount } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { Variable } from '../roster/roster';
import type { ColumnDraft } from '../roster/settings';
import { SEMESTER_WEEKS } from '../roster/stage';
import { isEnding } from '../text/history-words';
import * as words from '../text/words';
import { yearOf } from './cohort-order';
import { identityOf } from './identity';
import type { ColumnReport } from './reading';
import { holdsMarks } from './scale';

const stageOfDay = (day: number): number => Math.max(0, Math.floor(day / 7) + 1);

const MOST_CODES = 300;
/** Numbers mixed with many words are a category, unless there are more values than this. */
const MOST_MIXED_LEVELS = 20;

/** Whole numbers that stand for things: by their header, or by being few and far apart. */
export function holdsCodes(column: RosterColumn): boolean {
  const { name, meaning } = column;
  const distinct = distinctCount(column);
  if (
    !holdsNumbers(column) ||
    !holdsWholeNumbers(column) ||
    distinct < 3 ||
    distinct > MOST_CODES ||
    meaning === 'mark'
  )
    return false;
  if (words.isQuantity(name) || words.isScore(name) || words.isTime(name) || words.isCount(name))
    return false;
  if (words.isCode(name)) return distinct < filledCount(column) / 2;
  const codes = numbersOf(column).filter(Number.isFinite);
  const [low, high] = extent(codes);
  return (
    filledCount(column) >= 30 * distinct &&
    low > 0 &&
    high - low > 30 * distinct &&
    codes.some((code) => code % 5)
  );
}

/** From 1954 to 2064, as a spreadsheet counts days. */
const SERIAL_DAYS = [20_000, 60_000];

function holdsSerialDays(column: RosterColumn): boolean {
  if (!words.isDate(column.name) || !holdsNumbers(column)) return false;
  const [low, high] = extent(numbersOf(column).filter(Number.isFinite));
  return low >= SERIAL_DAYS[0] && high <= SERIAL_DAYS[1];
}

export function typeOf(column: RosterColumn): Variable['type'] {
  if (holdsDates(column) || holdsSerialDays(column)) return 'date';
  return holdsNumbers(column) || (holdsMarks(column) && distinctCount(column) > MOST_MIXED_LEVELS)
    ? 'number'
    : 'category';
}

export const looksProtected = ({ name, meaning }: RosterColumn): boolean =>
  words.isProtected(name) && meaning !== 'mark' && meaning !== 'never';

/** Other totals, and stamps that are written over as the term goes on. */
export const restatesOutcome = ({ name, meaning }: RosterColumn): boolean =>
  meaning === 'never' || meaning === 'outcome' || words.isLastSeen(name);

/** Whether a column is a result of the course, and so unknown until it has a stage. */
export function isResult(column: RosterColumn, outcome: RosterColumn, kind: Outcome['kind']): boolean {
  const { name, meaning } = column;
  if (meaning) return meaning === 'mark' || meaning === 'outcome';
  if (words.isEarlier(name)) return false;
  const isNamedSo = words.isScore(name) || words.isCoursework(name);
  const isBesideMark = kind === 'mark' && column.files.some((file) => outcome.files.includes(file));
  return holdsNumbers(column) && (isNamedSo || (isBesideMark && !words.isBackground(name)));
}

/** Whether a column of grades is a piece of work: by its export, by the user's word, or else by its header. */
export function isGradedWork(column: RosterColumn, { isMark, ignored, shown }: ColumnDraft): boolean {
  const { name, meaning, item } = column;
  if (ignored || shown || column.varies) return false;
  if (meaning === 'never') return !!item && !isCourseTotal(item);
  if (meaning) return isMark ?? meaning === 'mark';
  return isMark ?? (words.isCoursework(name) && !words.isEarlier(name));
}

/** Marks of the course or from before it. A change in a mark, or a count of failures, is none. */
export function holdsScores(column: RosterColumn, isMark: boolean): boolean {
  const { name, files } = column;
  if (!holdsNumbers(column) || name.endsWith(CHANGE) || words.isFailed(name)) return false;
  const isNamed =
    words.isScore(name) ||
    words.isCoursework(name) ||
    words.isAdmissionTest(name) ||
    (words.isEarlier(name) && words.isItem(name));
  return isNamed || (files.length > 0 && !column.varies && isMark && !words.isTally(name));
}

const MOST_YEARS = 7;
const MOST_SEMESTERS = 19;

function stageInName(name: string, isMark: boolean, unit: DataSettings['stageUnit']): number | undefined {
  const year = isMark ? words.yearIn(name) : undefined;
  const semester = words.semesterIn(name) ?? (year && year <= MOST_YEARS ? 2 * year : undefined);
  if (semester && semester <= MOST_SEMESTERS)
    return unit === 'semester' ? semester : SEMESTER_WEEKS * semester;
  // Work is often marked after the week in its name.
  if (isMark) return undefined;
  const day = words.dayIn(name);
  return words.weekIn(name) ?? (day === undefined ? undefined : stageOfDay(day));
}

/** Work is often marked in the week after the one in its name. It is offered, and never assumed. */
export function weekAfterName({ name }: RosterColumn): number | undefined {
  const week = words.weekIn(name);
  return week && week + 1;
}

/** The stage that a column's days of grading or handing in, or its name, suggest. */
export function proposeStage(
  column: RosterColumn,
  isMark: boolean,
  { stageUnit, markingDelay }: Pick<DataSettings, 'stageUnit' | 'markingDelay'>,
): ColumnReport['proposed'] {
  const isEnough = (days?: Float64Array): boolean =>
    !!days && days.filter(Number.isFinite).length >= filledCount(column) / 3;
  const days = markedDays(column, markingDelay.gradebook);
  if (isEnough(days)) {
    const stage = stageOfDay(quantile(days!.filter(Number.isFinite), 0.9));
    return { stage, from: isEnough(column.graded) ? 'grading' : 'handIns' };
  }
  if (words.isEarlier(column.name) || column.meaning === 'background') return undefined;
  const stage = stageInName(column.name, isMark, stageUnit);
  return stage ? { stage, from: 'name' } : undefined;
}

export const holdsTerms = (column: RosterColumn): boolean =>
  !holdsDates(column) &&
  !identityOf(column) &&
  levelsOf(column).levels.length > 1 &&
  levelsOf(column).levels.every(yearOf);

/** As a date, a day of term or the name of a term. */
export function holdsDaysOfLeaving(column: RosterColumn): boolean {
  const { name } = column;
  const isOfLeaving = words.isLeaving(name) || words.isDroppedOut(name) || isEnding(name);
  if (isOfLeaving && holdsDates(column)) return true;
  if (words.isLeaving(name) && holdsNumbers(column) && words.isTime(name)) return true;
  return (isOfLeaving || (words.isLatest(name) && words.isCohort(name))) && holdsTerms(column);
}
