import { assignFolds, splitsOfFolds, type Split } from '../../evaluate/folds';
import { Random } from '../../numeric/random';
import { allRows, pick, rowsWhere, type Rows } from '../../numeric/rows';
import { isPresent } from '../../roster/as-of';
import type { Roster, Stage } from '../../roster/roster';
import type { Validation } from '../../roster/settings';
import { currentRows, hasOutcome, settledRows } from '../../score/rows';
import { quotedList } from '../../text/message';
import { problem } from '../../text/problem';
import type { VariableSettings } from '../../variables/settings';
import { cohortsInTime, inWindow, wasKnownTo } from './cohorts';

export interface Design {
  seed: number;
  validation: Validation;
}

/** A held-out fold by its number, or the fit on everyone with an outcome, which scores those with none. */
export type SplitName = number | 'all';

const DEFAULT_FOLDS = 10;

/** Each student's value in a design column, as text; undefined for a blank. */
function designColumn(roster: Roster, name: string): (string | undefined)[] {
  const variable = roster.variables.find((each) => each.name === name);
  if (!variable) throw problem('study.noColumnToTestBy', { column: name });
  return Array.from(variable.values, (value) =>
    Number.isNaN(value) ? undefined : (variable.levels?.[value] ?? String(value)),
  );
}

/** Parts the tested cohorts wherever a training cohort comes between them, so that none learns from a later one. */
function forwardInTime(roster: Roster, { train, test }: Split): Split[] {
  const { names, of } = roster.cohorts!;
  const trainedOn = [...new Set(train.map((row) => of[row]))].filter((cohort) => cohort >= 0);
  const latestBefore = names.map((_, cohort) => Math.max(-1, ...trainedOn.filter((each) => each < cohort)));
  const tested = [...new Set(test.map((row) => of[row]))].sort((a, b) => a - b);
  if (latestBefore[tested[0]] < 0) throw problem('study.noEarlierCohort', { cohort: names[tested[0]] });
  return [...new Set(tested.map((cohort) => latestBefore[cohort]))].map((latest) => ({
    train: train
      .filter((row) => of[row] >= 0 && of[row] <= latest)
      .filter(
        wasKnownTo(
          roster,
          tested.find((cohort) => cohort > latest)!,
        ),
      ),
    test: test.filter((row) => latestBefore[of[row]] === latest),
  }));
}

function cohortSplits(roster: Roster, column: string, test: string[]): Split[] {
  const cohorts = designColumn(roster, column);
  const tested = new Set(test.map((cohort) => cohort.toLowerCase()));
  const rows = (isTested: boolean): Int32Array =>
    rowsWhere(
      cohorts.length,
      (row) => hasOutcome(roster, row) && tested.has(cohorts[row]?.toLowerCase() ?? '') === isTested,
    );
  const split = { train: rows(false), test: rows(true) };
  const inTime = cohortsInTime(roster);
  if (split.train.length && split.test.length) return inTime ? forwardInTime(roster, split) : [split];
  const id = split.test.length ? 'study.noTrainingCohort' : 'study.noTestedCohort';
  throw problem(id, { column, cohorts: quotedList(test) });
}

function givenFolds(roster: Roster, column: string): Int32Array {
  const cells = designColumn(roster, column);
  const lacking = cells.filter((cell, row) => cell === undefined && hasOutcome(roster, row)).length;
  if (lacking) throw problem('study.foldIsBlank', { column, count: lacking });
  const numbers = new Map([...new Set(cells)].sort().map((cell, fold) => [cell, fold]));
  return Int32Array.from(cells, (cell, row) => (hasOutcome(roster, row) ? numbers.get(cell)! : -1));
}

function randomFolds(roster: Roster, count: number, seed: number): Int32Array {
  const { kind, values } = roster.outcome;
  const rows = settledRows(roster);
  const strata = kind === 'risk' ? pick(values, rows) : undefined;
  const dealt = assignFolds(pick(roster.foldGroup, rows), count, new Random(seed, 'folds'), strata);
  const folds = new Int32Array(values.length).fill(-1);
  rows.forEach((row, i) => (folds[row] = dealt[i]));
  return folds;
}

const PARTS_OF_PEOPLE = { usual: 5, ofLarge: 3, largeFrom: 20_000 };

/** Those tested in a later term have rows in the earlier ones, so each part of them is predicted by the others' rows. */
function withPeopleApart(roster: Roster, splits: Split[], seed: number): Split[] {
  const { usual, ofLarge, largeFrom } = PARTS_OF_PEOPLE;
  const parts = roster.ids.length < largeFrom ? usual : ofLarge;
  const partOf = assignFolds(roster.person, parts, new Random(seed, 'people'));
  return splits.flatMap((split) => {
    const tested = new Set(split.test.map((row) => roster.person[row]));
    if (!split.train.some((row) => tested.has(roster.person[row]))) return [split];
    // Leaving out only those tested would leave too few who stayed on.
    const byPart = Array.from({ length: parts }, (_, part) => ({
      train: split.train.filter((row) => partOf[row] !== part),
      test: split.test.filter((row) => partOf[row] === part),
    }));
    return byPart.filter(({ test }) => test.length);
  });
}

function makeSplits(roster: Roster, { seed, validation }: Design): Split[] {
  const { cohortColumn, test = [], foldColumn, folds = DEFAULT_FOLDS } = validation;
  if (cohortColumn) {
    const splits = cohortSplits(roster, cohortColumn, test);
    return roster.isOfEnrolments || roster.progress?.byTerm ? withPeopleApart(roster, splits, seed) : splits;
  }
  const splits = splitsOfFolds(
    foldColumn ? givenFolds(roster, foldColumn) : randomFolds(roster, folds, seed),
  );
  if (splits.length > 1) return splits;
  throw problem('study.oneFold');
}

const latest = new WeakMap<Roster, { key: string; splits: Split[] }>();

/** The held-out splits of the students with an outcome. Every method and stage shares them. */
export function outerSplits(roster: Roster, { seed, validation }: Design): Split[] {
  const key = JSON.stringify([seed, validation]);
  if (latest.get(roster)?.key !== key)
    latest.set(roster, { key, splits: makeSplits(roster, { seed, validation }) });
  return latest.get(roster)!.splits;
}

function presentAmong(roster: Roster, stage: Stage, rows: Rows): Rows {
  const present = new Int32Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (isPresent(roster, stage, rows[i])) present[count++] = rows[i];
  return count < rows.length ? present.slice(0, count) : present;
}

/** More of a transcript's rows would cost minutes, and tell little that these do not. */
const MOST_ENROLMENTS = 50_000;

function thinned({ isOfEnrolments }: Roster, rows: Rows): Rows {
  if (!isOfEnrolments || rows.length <= MOST_ENROLMENTS) return rows;
  return allRows(MOST_ENROLMENTS).map((i) => rows[Math.floor((i * rows.length) / MOST_ENROLMENTS)]);
}

/** The rows of one split who are still there at the stage. */
export function splitAt(
  roster: Roster,
  design: Design & { variables: VariableSettings },
  stage: Stage,
  name: SplitName,
): Split {
  const trainees = (rows: Rows): Rows =>
    thinned(roster, inWindow(roster, presentAmong(roster, stage, rows), design.variables));
  if (name === 'all') return { train: trainees(settledRows(roster)), test: currentRows(roster, stage) };
  const { train, test } = outerSplits(roster, design)[name];
  return { train: trainees(train), test: presentAmong(roster, stage, test) };
}
