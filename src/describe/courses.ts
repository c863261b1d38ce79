import { classColumns } from '../build/courses';
import type { Population } from '../build/population';
import type { RosterColumn } from '../build/stack';
import { holdsDates, holdsNumbers, levelsOf } from '../roster/cells';
import { distinctCount } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import { message } from '../text/message';
import * as words from '../text/words';
import { isNameOfTerm } from './cohort-order';
import type { Inquiry } from './inquiry';
import { isNamedIn } from './outreach';

/** "2013", "2013J", "202310", "2021-S1". */
const YEAR_AND_PART = /^(19|20)\d\d\W?\w{0,2}$/;

const isTerm = (level: string): boolean =>
  isNameOfTerm(level) || YEAR_AND_PART.test(level) || !!words.monthIn(level);

const namesTerms = (column: RosterColumn): boolean =>
  words.isCohort(column.name) ||
  words.isWeek(column.name) ||
  holdsDates(column) ||
  levelsOf(column).levels.every(isTerm);

/** Bare numbers under another header may count attempts or stages. */
const mayNameCourses = (column: RosterColumn): boolean =>
  distinctCount(column) > 1 && !namesTerms(column) && (words.isClass(column.name) || !holdsNumbers(column));

/** The one part of the key that names neither people nor terms. A subject beside a number proves neither. */
function courseInKey(population: Population, taken: (string | undefined)[]): RosterColumn | undefined {
  const parts = classColumns(population).filter((part) => !taken.includes(part.name) && mayNameCourses(part));
  const likeliest = parts.length > 1 ? parts.filter(({ name }) => words.isClass(name)) : parts;
  return likeliest.length === 1 ? likeliest[0] : undefined;
}

/** The column that names each row's course. A model's own settings say whether it has one. */
export function describeCourse(
  inquiry: Inquiry,
  population: Population,
  { outcome, cohorts, outreach }: Pick<DataSettings, 'outcome' | 'cohorts' | 'outreach'>,
): string | null {
  const { course } = inquiry.draft;
  const given = inquiry.columnFor('course', ['course'], population.columns, course);
  if (given?.name === outcome.column) {
    inquiry.setAside('course', ['course'], message('courses.isOutcome', { name: given.name }));
    return null;
  }
  if (given && isNamedIn(outreach, given.name)) {
    inquiry.setAside('course', ['course'], message('effect.columnTaken', { name: given.name }));
    return null;
  }
  if (course !== undefined || inquiry.model) return given?.name ?? null;
  const column = courseInKey(population, [outcome.column, cohorts?.column]);
  if (column) inquiry.propose(['course'], message('courses.proposed', { column: column.name }));
  return column?.name ?? null;
}
