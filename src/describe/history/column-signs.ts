import { ENTRY_COLUMN } from '../../build/history/reshape';
import { shareOf } from '../../build/history/ripeness';
import { OF_COURSES } from '../../build/history/transcript';
import type { Population } from '../../build/population';
import type { RosterColumn } from '../../build/stack';
import { rowsWhere } from '../../numeric/rows';
import { textAt } from '../../read/dictionary';
import { isEmptyText } from '../../read/numbers';
import { holdsNumbers, levelsOf } from '../../roster/cells';
import { distinctCount, named } from '../../roster/columns';
import type { History } from '../../roster/history-settings';
import { isEnding } from '../../text/history-words';
import * as words from '../../text/words';
import type { InHistory } from '../column-groups';
import { glanceAt } from '../glance';

/** The newest students have a column this much less often than the rest, where it is filled in later. */
const LATE_SHARE = 0.3;

const MOST_COURSES_BY_NAME = 30;

const isMeasure = (name: string): boolean =>
  words.isScore(name) || words.isTally(name) || words.isCount(name);

function namesEnding(column: RosterColumn): boolean {
  const { name } = column;
  if (words.isEarlier(name)) return false;
  if (words.isDroppedOut(name) || isEnding(name) || (!column.varies && words.isOutcome(name))) return true;
  const isEnd = (level: string): boolean => words.isDroppedOut(level) || words.hasGraduated(level);
  return !holdsNumbers(column) && levelsOf(column).levels.some(isEnd);
}

/** What a history's rows show of when each column was known. */
export function signsInHistory(
  { columns, ids }: Population,
  { shape, termsInYear }: History,
): (column: RosterColumn) => InHistory | undefined {
  const entry = named(columns, ENTRY_COLUMN);
  const recent = shape.order.filter((term) => entry?.values.includes(term)).slice(-termsInYear);
  const newest = rowsWhere(ids.length, (row) => !!entry && recent.includes(textAt(entry, row)));
  const isLate = (column: RosterColumn): boolean =>
    shareOf(newest, (row) => !isEmptyText(textAt(column, row))) <
    LATE_SHARE * (1 - glanceAt(column).blankShare);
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
