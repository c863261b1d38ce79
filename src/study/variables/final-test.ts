// Locking cohorts away, and testing on them once.
import { hashText } from '../../numeric/random';
import { pick, type Rows } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import type { Draft } from '../../recipe/schema';
import { writtenIn } from '../../recipe/written';
import type { Roster } from '../../roster/roster';
import { settledRows } from '../../score/rows';
import { inKeyOrder } from '../../text/format';
import { settledAt } from '../jobs/variables/known';
import type { Study } from '../study';

type Planned = Pick<Study, 'roster' | 'recipe'>;

const FEWEST_ROWS = 20;
const FEWEST_OF_RARER = 5;

export function settledCohorts(roster: Roster): string[] {
  const { names, of } = roster.cohorts!;
  const settled = new Set(settledRows(roster).map((row) => of[row]));
  return names.filter((_, cohort) => settled.has(cohort));
}

function isEnough({ outcome }: Roster, rows: Rows): boolean {
  const events = sum(pick(outcome.values, rows));
  const rarer = outcome.kind === 'mark' ? Infinity : Math.min(events, rows.length - events);
  return rows.length >= FEWEST_ROWS && rarer >= FEWEST_OF_RARER;
}

/** The fewest of the latest cohorts that can be tested, with enough left to learn from. None has been a final test. */
export function cohortsToLock({ roster, recipe }: Planned): string[] {
  if (!roster.cohorts) return [];
  const { names, of, isInTime } = roster.cohorts;
  // Where each stage has rows of its own, each must have some to be tested on.
  const parts = roster.progress?.byTerm
    ? roster.stages.map((stage) => settledAt(roster, stage))
    : [settledRows(roster)];
  const canTest = (locked: string[]): boolean =>
    parts.every((rows) =>
      [true, false].every((side) =>
        isEnough(
          roster,
          rows.filter((row) => locked.includes(names[of[row]]) === side),
        ),
      ),
    );
  const settled = settledCohorts(roster);
  const candidates = settled.map((name, place) => (isInTime ? settled.slice(place) : [name]));
  const found = candidates.findLast(canTest) ?? [];
  return found.some((name) => recipe.finalTest?.cohorts.includes(name)) ? [] : found;
}

/** A test on cohorts is proposed afresh among the rest. It may be all that names their column, so that is written down. */
export function locking({ recipe }: Planned, draft: Draft, locked: string[]): Partial<Draft> {
  if (!draft.validation?.cohortColumn) return { locked };
  return { locked, validation: undefined, cohorts: writtenIn(recipe).cohorts ?? undefined };
}

/** The same while nothing that could be tuned to the test has changed. */
function choicesOf({ roster, recipe }: Planned): number {
  const { seed, methods, settings, featureSets, classWeights, variables, derived } = recipe;
  const predictors = roster.variables
    .filter(({ use }) => use === 'predictor')
    .map(({ name, knownFrom }) => [name, knownFrom]);
  return hashText(
    JSON.stringify(
      [seed, methods, settings, featureSets, classWeights, variables, derived, predictors],
      inKeyOrder,
    ),
  );
}

export const unlocking = (study: Planned): Partial<Draft> => ({
  locked: undefined,
  validation: { cohortColumn: study.roster.cohorts!.column, test: study.recipe.locked },
  finalTest: { cohorts: study.recipe.locked, choices: choicesOf(study) },
});

/** Whether the study as it stands is the final test, or comes after it. */
export function finalTestOf(study: Planned): { cohorts: string[]; isSpent: boolean } | undefined {
  const { finalTest, validation, locked } = study.recipe;
  if (!finalTest || locked.length) return undefined;
  const isOnThem = String(validation.test) === String(finalTest.cohorts);
  return { cohorts: finalTest.cohorts, isSpent: !isOnThem || finalTest.choices !== choicesOf(study) };
}
