// What stays the same in the name of a piece of work, from export to export.
import { gradesOf } from '../../read/grades';
import { isMarked } from '../../read/layouts/progress';
import { withoutPoints } from '../../read/out-of';
import type { Column } from '../../read/table';
import { holdsNumbers } from '../../roster/cells';
import { plain } from '../../text/spelling';
import * as words from '../../text/words';

/** Canvas's and Blackboard's numbers, Blackboard's and Brightspace's points, and Moodle's display. */
const PLATFORM_PARTS = [
  /\s*(\(\d{4,}\)|\|\s*\d+)$/,
  /\s*\[[^[\]]*:[^[\]]*\]$/,
  /\s*<[^<>]*:[^<>]*>$/,
  /\s*\((real|brut|punkte|punteggio|percent\w*|porcent\w*|pourcentage|prozentsatz)\)$/i,
];
const YEAR = /\b20\d\d([-/](20)?\d\d)?\b/g;

/** A name without a platform's item number, and without its scale. */
export const stemOf = (name: string): string =>
  plain(withoutPoints(PLATFORM_PARTS.reduce((left, part) => left.replace(part, ''), name)));

/** The same, also without what changes from term to term. */
export const lasting = (name: string): string => stemOf(name.replace(YEAR, '').replace(/\s*\(\)/, ''));

/** The platform's own number for an item, which outlasts any renaming. */
export function itemNumber({ name, item }: Pick<Column, 'name' | 'item'>): string | undefined {
  if (!item) return undefined;
  return (/^ \((\d+)\)$/.exec(name.slice(item.length)) ?? /\|\s*(\d+)$/.exec(name))?.[1];
}

export const isNamedAsWork = (name: string): boolean =>
  (words.isScore(name) || words.isCoursework(name) || withoutPoints(name) !== name) && !words.isEarlier(name);

/** Whether a column is one piece of work, marked or still to be. */
export function isWork(column: Column): boolean {
  const { name, meaning, item } = column;
  if (meaning) return meaning === 'mark' || !!item;
  return isNamedAsWork(name) && (holdsNumbers(column) || !!gradesOf(column) || !isMarked(column));
}
