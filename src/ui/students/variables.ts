// The roster's columns that the list can show, and be filtered by.
import { SECTION_COLUMN } from '../../build/sections';
import { cached } from '../../read/cache';
import { named } from '../../roster/columns';
import type { Roster, Variable } from '../../roster/roster';
import { columnsBeside, mayBeAlsoShown } from '../../roster/shown';

/** A course that is part of the students' key is no variable. */
const courseColumn = cached(({ courses, variables }: Roster): Variable | undefined => {
  if (!courses || courses.names.length < 2) return undefined;
  return {
    name: courses.column,
    label: named(variables, courses.column)?.label ?? courses.column,
    values: Float64Array.from(courses.of, (course) => (course < 0 ? NaN : course)),
    levels: courses.names,
    type: 'category',
    group: 'background',
    use: 'shown',
    isProtected: false,
    knownFrom: 0,
  };
});

const withoutNamesakes = (columns: (Variable | undefined)[]): Variable[] =>
  columns
    .filter((column) => column !== undefined)
    .filter((column, _, all) => named(all, column.name) === column);

/** The course always shows, since one student may have a row in several. */
export const listedVariables = cached((roster: Roster, alsoShown: string[] | undefined): Variable[] =>
  withoutNamesakes([courseColumn(roster), ...columnsBeside(roster, alsoShown)]),
);

/** Those that the user can show or put away, with the section first. */
export function optionalVariables(roster: Roster): Variable[] {
  const optional = roster.variables.filter(
    (column) => mayBeAlsoShown(column) && column.name !== courseColumn(roster)?.name,
  );
  return withoutNamesakes([named(optional, SECTION_COLUMN), ...optional]);
}

/** Those in the list, and then the rest. */
export const filterableVariables = (roster: Roster, alsoShown: string[] | undefined): Variable[] =>
  withoutNamesakes([...listedVariables(roster, alsoShown), ...optionalVariables(roster)]);
