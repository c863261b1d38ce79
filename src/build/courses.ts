import { cached } from '../read/cache';
import { levelsOf } from '../roster/cells';
import { named } from '../roster/columns';
import { combinations } from '../roster/combinations';
import type { DataSettings } from '../roster/resolved';
import type { Courses } from '../roster/roster';
import type { Population } from './population';
import type { RosterColumn } from './stack';

/** The parts of a compound key that do not name the person. */
export function classColumns({ terms, columns, identity }: Population): RosterColumn[] {
  const parts = terms.flatMap(({ students: { key, classes } }) => (classes.some(Boolean) ? key.columns : []));
  return columns.filter(({ name }) => named(parts, name) && !named(identity, name));
}

const coursesBy = cached((population: Population, course: string, cohort: string | undefined): Courses => {
  const column = named(population.columns, course)!;
  const { levels, values } = levelsOf(column);
  const cohorts = population.columns.filter(({ name }) => name === cohort);
  const parts = [...new Set([column, ...cohorts, ...classColumns(population)])];
  return {
    column: course,
    names: levels,
    of: Int32Array.from(values, (level) => (Number.isNaN(level) ? -1 : level)),
    classOf: combinations([population.term, ...parts.map((part) => levelsOf(part).values)]),
  };
});

/** A class is a course in one term and cohort, and in one section where the key has those. */
export const coursesOf = (
  population: Population,
  { course, cohorts }: Pick<DataSettings, 'course' | 'cohorts'>,
): Courses | undefined => (course ? coursesBy(population, course, cohorts?.column) : undefined);
