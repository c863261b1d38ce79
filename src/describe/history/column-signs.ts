import { studentsInPanel, trendsOf, type Panel } from '../../build/history/panel';
import { ENTRY_COLUMN } from '../../build/history/reshape';
import { shareOf } from '../../build/history/ripeness';
import { OF_COURSES } from '../../build/history/transcript';
import type { Population } from '../../build/population';
import type { RosterColumn } from '../../build/stack';
import { cellsOf } from '../../numeric/cells';
import { pick, rowsWhere, type Rows } from '../../numeric/rows';
import { textAt } from '../../read/dictionary';
import { isEmptyText } from '../../read/numbers';
import type { Column } from '../../read/table';
import { byRow, holdsNumbers, levelsOf, numbersOf } from '../../roster/cells';
import { distinctCount, named } from '../../roster/columns';
import type { History } from '../../roster/history-settings';
import { isEnding } from '../../text/history-words';
import * as words from '../../text/words';
import { correlationOf } from '../../variables/association';
import type { InHistory } from '../column-groups';

/** The newest students have a column this much less often than the rest, where it is filled in later. */
const LATE_SHARE = 0.3;

const MOST_COURSES_BY_NAME = 30;
const FEWEST_COMPARED = 20;
const BANDS = 4;
const UNLIKE_SHARE = 0.2;
const FOLLOWS = 0.95;

const numbersByRow = (column: Column): Float64Array => byRow(column, numbersOf(column));

const isMeasure = (name: string): boolean =>
  words.isScore(name) || words.isTally(name) || words.isCount(name);

function namesEnding(column: RosterColumn): boolean {
  const { name } = column;
  if (words.isEarlier(name)) return false;
  if (words.isDroppedOut(name) || isEnding(name) || (!column.varies && words.isOutcome(name))) return true;
  const isEnd = (level: string): boolean => words.isDroppedOut(level) || words.hasGraduated(level);
  return !holdsNumbers(column) && levelsOf(column).levels.some(isEnd);
}

/** Whether the newest students' values are unlike the others', as with a major that is only declared later. */
function differsForNewest(column: RosterColumn, newest: Rows, others: Rows): boolean {
  const filled = (rows: Rows): number => shareOf(rows, (row) => !isEmptyText(textAt(column, row)));
  if (filled(newest) < LATE_SHARE * filled(others)) return true;
  if (Math.min(newest.length, others.length) < FEWEST_COMPARED) return false;
  const values = holdsNumbers(column) ? { values: numbersByRow(column) } : levelsOf(column);
  const { of, count } = cellsOf(values, BANDS);
  const sharesIn = (rows: Rows): Float64Array => {
    const shares = new Float64Array(count);
    for (const row of rows) shares[of[row]] += 1 / rows.length;
    return shares;
  };
  const [ours, theirs] = [sharesIn(newest), sharesIn(others)];
  const isUnlike = (share: number, cell: number): boolean => {
    const usual = theirs[cell];
    const noise = Math.sqrt((Math.max(share, usual) * (1 - Math.min(share, usual))) / newest.length);
    return Math.abs(share - usual) > Math.max(UNLIKE_SHARE, 3 * noise);
  };
  return ours.some(isUnlike);
}

/** Whether a number is all but the mean of some column over the student's terms, as an overall average is. */
function followerOfTerms(population: Population, panel: Panel): (column: RosterColumn) => boolean {
  const lastEntries = studentsInPanel(population, panel).map((student) => panel.start[student + 1] - 1);
  let means: Float64Array[] | undefined;
  return (column) => {
    if (!holdsNumbers(column)) return false;
    means ??= panel.columns
      .flatMap((each) => trendsOf(panel, each, lastEntries).slice(0, 1))
      .map(numbersByRow);
    const values = numbersByRow(column);
    return means.some((mean) => {
      const rows = rowsWhere(values.length, (row) => !Number.isNaN(values[row] + mean[row]));
      return Math.abs(correlationOf(pick(values, rows), pick(mean, rows))) > FOLLOWS;
    });
  };
}

/** What a history's rows show of when each column was known. */
export function signsInHistory(
  population: Population,
  panel: Panel,
  { shape, termsInYear }: History,
): (column: RosterColumn) => InHistory | undefined {
  const { columns, ids } = population;
  const followsTerms = shape.isOfEachRow ? () => false : followerOfTerms(population, panel);
  const entry = named(columns, ENTRY_COLUMN);
  const recent = shape.order.filter((term) => entry?.values.includes(term)).slice(-termsInYear);
  const newest = rowsWhere(ids.length, (row) => !!entry && recent.includes(textAt(entry, row)));
  const others = rowsWhere(ids.length, (row) => !!entry && !recent.includes(textAt(entry, row)));
  const isLate = (column: RosterColumn): boolean =>
    differsForNewest(column, newest, others) || followsTerms(column);
  return (column) => {
    const isOfMany = shape.term.length > 0 && distinctCount(column) > MOST_COURSES_BY_NAME;
    if (shape.course.includes(column.name)) return isOfMany ? 'courses' : undefined;
    if (shape.isOfEachRow && column.varies) return shape.term.length ? 'ofRow' : undefined;
    if (column.files.length && (namesEnding(column) || (!column.varies && isLate(column)))) return 'late';
    // Other numbers beside a course are mostly its codes.
    if (column.name.endsWith(OF_COURSES) && !isMeasure(column.name)) return undefined;
    if (column.varies) return 'byTerm';
    return column.files.includes(shape.files[0]) ? 'unchanging' : undefined;
  };
}
