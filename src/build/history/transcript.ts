// Sums up each of a student's terms from their courses.
import { op, table as arqueroTable } from 'arquero';
import { percentiles } from '../../numeric/percentiles';
import { blanks, ones } from '../../numeric/rows';
import type { Column } from '../../read/table';
import { byRow, numbersOf, outcomeKey } from '../../roster/cells';
import { columnOf } from '../../roster/columns';
import { fails, improvement } from '../../roster/direction';
import { RESULTS, type CourseResult, type History } from '../../roster/history-settings';
import { own } from '../../roster/settings';
import type { Records } from './records';
import { columnOfNumbers } from './worked-out';

/** A place among fewer classmates says little. */
const FEWEST_CLASSMATES = 5;

interface Judged {
  marks: Float64Array;
  is: (result: CourseResult) => Float64Array;
}

function judged({ table }: Records, { given, results }: History): Judged {
  const { passMark, lowerIsBetter = false, points } = results!;
  const column = columnOf(table, (given.result ?? given.mark)!);
  const listed = new Map(
    RESULTS.flatMap((result) =>
      (results![result] ?? []).map((value) => [outcomeKey(value), result] as const),
    ),
  );
  const numbers = numbersOf(column);
  const resultOf = column.values.map((text, code): CourseResult => {
    if (listed.has(outcomeKey(text))) return listed.get(outcomeKey(text))!;
    if (passMark === undefined || Number.isNaN(numbers[code])) return 'noResult';
    return fails({ lowerIsBetter }, numbers[code], passMark) ? 'failed' : 'passed';
  });
  const markOf = (text: string, number: number): number =>
    own(points, outcomeKey(text)) ?? (!given.result && listed.has(outcomeKey(text)) ? NaN : number);
  const marksIn = (each: Column): Float64Array =>
    byRow(
      each,
      each.values.map((text, code) => markOf(text, numbersOf(each)[code])),
    );
  const is = (result: CourseResult): Float64Array =>
    byRow(
      column,
      resultOf.map((each) => Number(each === result)),
    );
  return { marks: given.mark ? marksIn(columnOf(table, given.mark)) : blanks(table.rowCount), is };
}

/** Each row's place, from 0 to 100, among those who took its course in its term. */
function standings({ term, course }: Records, goodness: Float64Array): Float64Array {
  const classes = arqueroTable({ term, course }).groupby('term', 'course').groups();
  const sizes = new Uint32Array(classes.size);
  for (let row = 0; row < goodness.length; row++)
    if (!Number.isNaN(goodness[row])) sizes[classes.keys[row]]++;
  return percentiles(goodness, classes.keys).map((place, row) =>
    course[row] < 0 || sizes[classes.keys[row]] < FEWEST_CLASSMATES ? NaN : place,
  );
}

/** For each row, how often its student had taken its course before. */
export function timesTaken({ start, course }: Records): Float64Array {
  const times = new Float64Array(course.length);
  for (let student = 0; student < start.length - 1; student++) {
    const taken = new Map<number, number>();
    for (let row = start[student]; row < start[student + 1]; row++) {
      if (course[row] < 0) continue;
      times[row] = taken.get(course[row]) ?? 0;
      taken.set(course[row], times[row] + 1);
    }
  }
  return times;
}

/** What each row adds to its term, and how. Recipes name the columns, so they are the same in every language. */
type Summary = [name: string, how: 'sum' | 'mean' | 'min' | 'max', values: Float64Array];

function summariesOfMarks(records: Records, history: History, credits: Float64Array): Summary[] {
  const { given, results } = history;
  if (!results) return [];
  const { marks: written, is } = judged(records, history);
  const direction = { lowerIsBetter: !!results.lowerIsBetter };
  const [passed, failed, withdrew] = [is('passed'), is('failed'), is('withdrew')];
  const isSettled = (row: number): boolean => passed[row] + failed[row] + withdrew[row] > 0;
  const settled = (values: Float64Array): Float64Array =>
    values.map((value, row) => (isSettled(row) ? value : NaN));
  // A course that was given up often has a mark of zero beside it.
  const marks = settled(written).map((mark, row) => (withdrew[row] ? NaN : mark));
  const goodness = marks.map((mark) => improvement(direction, mark));
  const ofCredits: Summary[] = [
    ['Credits passed', 'sum', settled(passed.map((has, row) => has * credits[row]))],
  ];
  return [
    ...(given.credits ? ofCredits : []),
    ['Share of courses passed', 'mean', settled(passed)],
    ['Courses failed', 'sum', settled(failed)],
    ['Withdrawals', 'sum', settled(withdrew)],
    ['Mean mark', 'mean', marks],
    direction.lowerIsBetter ? ['Worst mark', 'max', marks] : ['Lowest mark', 'min', marks],
    ['Standing among classmates', 'mean', standings(records, goodness)],
  ];
}

export const OF_COURSES = ' (mean of courses)';
export const COUNTS_OF_TERM = [
  'Courses taken',
  'Credits tried',
  'Credits passed',
  'Courses repeated',
  'Courses failed',
  'Withdrawals',
];

/**
 * @param entry Each row's student and term, numbered from 0 in the order of the rows.
 * @param measures Further columns of numbers, of which each term's mean is taken.
 */
export function termSummaries(
  records: Records,
  history: History,
  entry: Int32Array,
  measures: Column[],
): Column[] {
  const { credits: creditsName } = history.given;
  const numbersIn = (column: Column): Float64Array => byRow(column, numbersOf(column));
  const credits = creditsName ? numbersIn(columnOf(records.table, creditsName)) : blanks(entry.length);
  const summaries: Summary[] = [
    ['Courses taken', 'sum', ones(entry.length)],
    ['Credits tried', 'sum', credits],
    ['Courses repeated', 'sum', timesTaken(records).map(Math.sign)],
    ...summariesOfMarks(records, history, credits),
    ...measures.map((column): Summary => [column.name + OF_COURSES, 'mean', numbersIn(column)]),
  ];
  // Arquero compiles its expressions, so it is given no name that came from a file.
  const byPlace = <Value>(valueOf: (summary: Summary, key: string) => Value): Record<string, Value> =>
    Object.fromEntries(summaries.map((summary, j) => [`c${j}`, valueOf(summary, `c${j}`)]));
  const terms = arqueroTable({ entry, ...byPlace(([, , values]) => values) })
    .groupby('entry')
    .rollup(byPlace(([, how], key) => op[how](key)));
  return summaries
    .map(([name], j) =>
      columnOfNumbers(
        name,
        Float64Array.from(terms.array(`c${j}`) as (number | null)[], (value) => value ?? NaN),
      ),
    )
    .filter(({ values }) => values.length > 2);
}
