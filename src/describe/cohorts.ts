import { TERM_COLUMN, type RosterColumn } from '../build/stack';
import type { Population } from '../build/population';
import type { Outcome } from '../numeric/outcome';
import { sum } from '../numeric/summary';
import { whyNoCohort } from '../recipe/cohort-names';
import { levelsOf, naturally } from '../roster/cells';
import { best, distinctCount, filledCount, named, namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { Roster } from '../roster/roster';
import type { Validation } from '../roster/settings';
import { message, quotedList } from '../text/message';
import * as words from '../text/words';
import type { Inquiry } from './inquiry';

const MOST_COHORTS = 60;

const NOT_COHORTS = [words.isProtected, words.isLeaving, words.isGoodNews];

/** Whether a column names years or runs: "2013J", "2021/22", "202310". A year of study does not. */
function namesCohorts(column: RosterColumn): boolean {
  if (!words.isCohort(column.name) || NOT_COHORTS.some((test) => test(column.name))) return false;
  const count = distinctCount(column);
  const isFull = filledCount(column) >= 0.95 * column.codes.length;
  if (!isFull || count < 2 || count > MOST_COHORTS) return false;
  return levelsOf(column).levels.every((level) => /\d{4}|\d\d[-/]\d\d/.test(level));
}

const isListOfTerms = ({ name, files }: RosterColumn): boolean => name === TERM_COLUMN && !files.length;

const SEASONS = [/winter/i, /spring/i, /summer/i, /fall|autumn/i];

/** Earliest first: by year, then by season or name. */
function inTimeOrder(cohorts: string[]): string[] {
  const year = (name: string): number => Number(/(19|20)\d\d/.exec(name)?.[0] ?? 0);
  const season = (name: string): number => SEASONS.findIndex((each) => each.test(name));
  return cohorts.toSorted((a, b) => year(a) - year(b) || season(a) - season(b) || naturally(a, b));
}

export function describeCohorts(
  inquiry: Inquiry,
  { columns, terms }: Population,
  outcome: string,
): DataSettings['cohorts'] {
  const given = inquiry.columnFor(
    'validation',
    ['validation'],
    columns,
    inquiry.draft.validation?.cohortColumn,
  );
  const candidates = columns.filter((each) => each.name !== outcome && namesCohorts(each));
  const column = given ?? columns.find(isListOfTerms) ?? best(candidates, ({ isKey }) => Number(isKey));
  if (!column) return undefined;
  const { levels } = levelsOf(column);
  const order = isListOfTerms(column)
    ? namesOf(terms).filter((name) => levels.includes(name))
    : inTimeOrder(levels);
  if (!given && !isListOfTerms(column))
    inquiry.propose(
      ['validation'],
      message('proposed.cohorts', { column: column.name, order: quotedList(order, 8) }),
    );
  return { column: column.name, order };
}

export function describeLocked(inquiry: Inquiry, cohorts: DataSettings['cohorts']): string[] {
  const { locked = [] } = inquiry.draft;
  const cause = whyNoCohort(locked, cohorts?.column, cohorts?.order);
  if (cause) inquiry.setAside('locked', ['locked'], cause);
  return cause ? [] : locked;
}

const FEWEST_TESTED = 20;
const FEWEST_OF_RARER = 5;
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
    const rarer = outcome.kind === 'mark' ? Infinity : Math.min(sum(known), known.length - sum(known));
    return known.length >= FEWEST_TESTED && rarer >= FEWEST_OF_RARER;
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

function testedCohorts(
  inquiry: Inquiry,
  { column, names }: NonNullable<Roster['cohorts']>,
): string[] | undefined {
  const { test } = inquiry.draft.validation!;
  const cause = whyNoCohort(test, column, names);
  if (cause) inquiry.setAside('validation', ['validation', 'test'], cause);
  return cause ? undefined : test;
}

/** How the study is tested: as given, with whatever is left open proposed. */
export function describeValidation(
  inquiry: Inquiry,
  columns: RosterColumn[],
  outcome: Outcome,
  cohorts: Roster['cohorts'],
): Validation {
  const given = inquiry.draft.validation;
  const proposed = proposeValidation(columns, outcome, cohorts);
  if (given?.cohortColumn && named(columns, given.cohortColumn)) {
    const test = testedCohorts(inquiry, cohorts!) ?? proposed.test ?? cohorts!.names.slice(-1);
    return { cohortColumn: cohorts!.column, test };
  }
  const folds = inquiry.columnFor('validation', ['validation'], columns, given?.foldColumn);
  if (folds) return { foldColumn: folds.name };
  if (given && !given.cohortColumn && !given.foldColumn) return { folds: given.folds ?? USUAL_FOLDS };
  if (proposed.foldColumn)
    inquiry.propose(['validation'], message('proposed.foldColumn', { column: proposed.foldColumn }));
  if (proposed.test)
    inquiry.propose(['validation'], message('proposed.test', { test: quotedList(proposed.test) }));
  return proposed;
}
