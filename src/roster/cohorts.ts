import type { Outcome } from '../numeric/outcome';
import { sum } from '../numeric/summary';
import { quoted } from '../text/format';
import { Problem } from '../text/problem';
import * as words from '../text/words';
import { levelKey, levelsOf, naturally } from './cells';
import { best, distinctCount, filledCount, namesOf } from './columns';
import { columnNamed, TERM_COLUMN, type DatedTerm, type RosterColumn } from './merge';
import type { Roster } from './roster';
import type { Validation } from './settings';

const MOST_COHORTS = 60;

/** The column that names years or runs: "2013J", "2021/22", "202310". A year of study is not one. */
export function proposeCohorts(columns: RosterColumn[]): RosterColumn | undefined {
  const candidates = columns.filter((column) => {
    const count = distinctCount(column);
    if (column.name === TERM_COLUMN && !column.files.length) return true;
    if (
      !words.isCohort(column.name) ||
      words.isProtected(column.name) ||
      words.isLeaving(column.name) ||
      words.isGoodNews(column.name)
    )
      return false;
    const isFull = filledCount(column) >= 0.95 * column.codes.length;
    return (
      isFull &&
      count >= 2 &&
      count <= MOST_COHORTS &&
      levelsOf(column).levels.every((level) => /\d{4}|\d\d[-/]\d\d/.test(level))
    );
  });
  return best(candidates, (column) => Number(!column.files.length) * 2 + Number(column.isKey));
}

const SEASONS = [/winter/i, /spring/i, /summer/i, /fall|autumn/i];

/** Earliest first: by year, then by season or name. */
function inTimeOrder(cohorts: string[]): string[] {
  const year = (name: string): number => Number(/(19|20)\d\d/.exec(name)?.[0] ?? 0);
  const season = (name: string): number => SEASONS.findIndex((each) => each.test(name));
  return cohorts.toSorted((a, b) => year(a) - year(b) || season(a) - season(b) || naturally(a, b));
}

export function cohortsOf(column: RosterColumn | undefined, terms: DatedTerm[]): Roster['cohorts'] {
  if (!column) return undefined;
  const { levels, values } = levelsOf(column);
  const names =
    column.name === TERM_COLUMN && terms.length > 1
      ? namesOf(terms).filter((name) => levels.includes(name))
      : inTimeOrder(levels);
  const places = levels.map((level) => names.indexOf(level));
  return { column: column.name, names, of: Int32Array.from(values, (level) => places[level] ?? -1) };
}

export function inCohorts(
  cohorts: Roster['cohorts'],
  names: string[],
  setting: string,
): (row: number) => boolean {
  if (!cohorts)
    throw new Problem(
      `The setting ${quoted(setting)} names cohorts, but no column says which cohort a student is in.`,
    );
  const isNamed = cohorts.names.map((name) => names.map(levelKey).includes(levelKey(name)));
  return (row) => isNamed[cohorts.of[row]];
}

const FEWEST_TESTED = 20;
const USUAL_FOLDS = 10;

export const foldColumnOf = (columns: RosterColumn[]): RosterColumn | undefined =>
  columns.find(({ name }) => words.isFold(name));

/** The latest cohort that can be tested, if enough come before it; otherwise folds. */
function proposeValidation(
  columns: RosterColumn[],
  outcome: Outcome,
  cohorts: Roster['cohorts'],
): Validation {
  const fold = foldColumnOf(columns);
  if (fold) return { foldColumn: fold.name };
  const isEnough = (keep: (cohort: number) => boolean): boolean => {
    const known = outcome.values.filter((value, row) => !Number.isNaN(value) && keep(cohorts!.of[row]));
    return (
      known.length >= FEWEST_TESTED &&
      (outcome.kind === 'mark' || Math.min(sum(known), known.length - sum(known)) >= 5)
    );
  };
  const last = cohorts?.names.findLastIndex((_, cohort) => isEnough((each) => each === cohort)) ?? -1;
  if (last < 1 || !isEnough((each) => each < last)) return { folds: USUAL_FOLDS };
  const later = cohorts!.names.filter(
    (_, cohort) =>
      cohort >= last &&
      outcome.values.some((value, row) => cohorts!.of[row] === cohort && !Number.isNaN(value)),
  );
  return { cohortColumn: cohorts!.column, test: later };
}

/** How the study is tested: as given, with whatever is left open proposed. */
export function settleValidation(
  given: Validation | undefined,
  columns: RosterColumn[],
  outcome: Outcome,
  cohorts: Roster['cohorts'],
): Validation {
  const proposed = proposeValidation(columns, outcome, cohorts);
  if (!given) return proposed;
  if (given.cohortColumn)
    return { cohortColumn: cohorts!.column, test: given.test ?? proposed.test ?? cohorts!.names.slice(-1) };
  if (given.foldColumn) return { foldColumn: columnNamed(columns, given.foldColumn, 'foldColumn').name };
  return { folds: given.folds ?? USUAL_FOLDS };
}
