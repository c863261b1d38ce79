// What each column of a teacher's own sheet is for, while its term runs.
import type { RosterColumn } from '../build/stack';
import { gradesOf } from '../read/grades';
import { outOf, pointsInHeader } from '../read/out-of';
import type { Change } from '../recipe/paths';
import type { ColumnDraft, DataDraft } from '../roster/settings';
import * as words from '../text/words';
import { holdsCodes, looksProtected, typeOf } from './column-kinds';
import { stemOf } from './items/names';

const ENTRIES = {
  mark: { isMark: true, protected: false },
  activity: { isMark: false, counts: 'activity', protected: false },
  absences: { isMark: false, counts: 'absences', protected: false },
  idle: { isMark: false, protected: false },
  shown: { isMark: false, shown: true, protected: false },
  protected: { isMark: false, protected: true },
} satisfies Record<string, ColumnDraft>;
export type Part = keyof typeof ENTRIES;
export const PARTS = Object.keys(ENTRIES) as Part[];

export const partsFor = (column: RosterColumn): Part[] =>
  PARTS.filter((part) => !('counts' in ENTRIES[part]) || typeOf(column) === 'number');

export const changesFor = ({ name }: RosterColumn, part: Part): Change[] =>
  Object.entries({ ...ENTRIES[part], proposed: true }).map(([key, value]) => [['columns', name, key], value]);

const namesGroup = (name: string): boolean =>
  (words.isClass(name) || words.isSection(name) || words.isStaff(name)) &&
  !words.isItem(name) &&
  !words.isCoursework(name);

/** Sections are lettered too, and “F” may be a gender. */
export const mayBeMark = (column: RosterColumn): boolean =>
  typeOf(column) === 'number' || (!!gradesOf(column) && !looksProtected(column) && !namesGroup(column.name));

export function likelyPart(column: RosterColumn): Part {
  const { name } = column;
  if (looksProtected(column)) return 'protected';
  const mayCount = typeOf(column) === 'number' && !words.isEarlier(name);
  if (mayCount && words.namesAbsence(name)) return 'absences';
  if (mayCount && words.namesActivity(name) && !words.isBackground(name)) return 'activity';
  if (namesGroup(name) || holdsCodes(column)) return 'shown';
  const isFinalWork = words.isFinalWork(name) && words.isCoursework(name);
  if ((words.isTotal(name) && !isFinalWork) || words.isTally(name) || words.isEarlier(name)) return 'idle';
  const isWork = words.isScore(name) || words.isCoursework(name);
  return isWork || !words.isBackground(name) ? 'mark' : 'idle';
}

/** “Quiz 1 (/10)” and “Quiz 12” are of one series. */
const seriesOf = (name: string): string => stemOf(name).replace(/\d+/g, '#');

function partGiven({ isMark, counts, ignored, shown }: ColumnDraft): Part {
  if (ignored || shown) return 'idle';
  return counts ?? (isMark ? 'mark' : 'idle');
}

/** The part of a column that needs no question: that of all the rest of its series, or a mark where it states its points. */
export function provedPart(column: RosterColumn, { columns = {} }: DataDraft): Part | undefined {
  const series = seriesOf(column.name);
  const members = Object.entries(columns).filter(
    ([name, { isMark }]) => isMark !== undefined && series.includes('#') && seriesOf(name) === series,
  );
  const parts = new Set(members.map(([, entry]) => partGiven(entry)));
  if (parts.size)
    return partsFor(column).find((part) => parts.size === 1 && part !== 'idle' && parts.has(part));
  const statesPoints = !!pointsInHeader(column.name) && !!outOf(column);
  return statesPoints && likelyPart(column) === 'mark' ? 'mark' : undefined;
}
