// The parts into which a column splits the list.
import { hashText } from '../numeric/random';
import { cached } from '../read/cache';
import { categoryOf, levelKey } from '../roster/cells';
import { named } from '../roster/columns';
import type { Roster, Variable } from '../roster/roster';
import { shownText } from '../roster/shown';

export const MOST_PARTS = 1000;

export interface Parts {
  /** The column's own name. */
  column: string;
  /** The last is empty, and is for blanks. */
  names: string[];
  /** Parallel to the roster: positions in `names`. */
  of: Int32Array;
  /** Whether the names may be people's, as in a column of advisers. */
  isPrivate: boolean;
}

const partsByVariable = cached((column: Variable): Parts => {
  const { name, use, values, levels } = column;
  const own = levels
    ? { levels, values }
    : categoryOf(Array.from(values, (_, row) => shownText(column, row)));
  const of = Int32Array.from(own.values, (level) => (Number.isNaN(level) ? own.levels.length : level));
  return { column: name, names: [...own.levels, ''], of, isPrivate: use === 'shown' };
});

const partsByCourse = cached(({ column, names, of }: NonNullable<Roster['courses']>): Parts => ({
  column,
  names: [...names, ''],
  of: of.map((course) => (course < 0 ? names.length : course)),
  isPrivate: false,
}));

/** The parts by a column, or why it cannot split a list. */
export function partsBy(
  { variables, courses }: Roster,
  name: string,
): Parts | 'noColumn' | 'isProtected' | 'tooManyParts' {
  const column = named(variables, name);
  if (column?.isProtected) return 'isProtected';
  const isCourse = courses && named([{ name: courses.column }], name);
  const parts = isCourse ? partsByCourse(courses) : column && partsByVariable(column);
  if (!parts) return 'noColumn';
  return parts.names.length > MOST_PARTS + 1 ? 'tooManyParts' : parts;
}

const DIGEST = /^#[\da-f]{16}$/;

/** The same for every spelling of a part's name, and for that name's own digest. */
export function digestOf(name: string): string {
  if (DIGEST.test(name)) return name;
  const halves = [0, 1].map((half) => hashText(`${half}/${levelKey(name)}`) >>> 0);
  return `#${halves.map((half) => half.toString(16).padStart(8, '0')).join('')}`;
}

/** What a recipe calls a part. A recipe is shared, so it holds nothing that could be a person's name. */
export const keyOfPart = ({ isPrivate }: Parts, name: string): string => (isPrivate ? digestOf(name) : name);
