// An office's own record of outreach, from the columns that the recipe names.
import { isYesOrNo } from '../../evaluate/two-sides';
import { rowsWhere } from '../../numeric/rows';
import { levelKey } from '../../roster/cells';
import { named, namesOf } from '../../roster/columns';
import type { Stage, Variable } from '../../roster/roster';
import { OUTREACH_KEYS } from '../../roster/settings';
import type { RunSpec } from '../../study/fit/spec';
import { riskSpec } from '../../study/plan';
import { risksOfRun, runOf } from '../../study/runs';
import type { Study } from '../../study/study';
import { answersIn, isOfOutreach } from '../../text/outreach-words';
import { Problem } from '../../text/problem';
import type { Entrant } from './by-lottery';
import { periodOfRow, withUnripeWaiting } from './cases';

type Key = (typeof OUTREACH_KEYS)[number];

export interface Columns {
  /** Parallel to the roster: 1 for a yes, 0 for a no and NaN for a blank. */
  contacted?: Float64Array;
  lottery?: Float64Array;
  /** The columns that hold something other than a yes or a no, and so are not read. */
  unread: { column: string; values: string[] }[];
}

/** A count of contacts, or the day of one, says yes too. */
function answersFor(key: Key, levels: string[]): number[] {
  return answersIn(levels.map(levelKey)).map((answer, i) =>
    key === 'contacted' && Number.isNaN(answer) && /^\d/.test(levels[i]) ? 1 : answer,
  );
}

function holdsAnswers({ levels, values, name }: Variable, key: Key): boolean {
  if (key === 'contacted' && isOfOutreach(name)) return true;
  if (!levels) return isYesOrNo(values) && values.includes(1);
  const answers = answersIn(levels.map(levelKey));
  return answers.includes(1) && !answers.includes(NaN);
}

/** The names of the columns that could be named, with any that is. */
export function answerColumns({ roster, recipe }: Study, key: Key): string[] {
  const isOpen = ({ name, use, isProtected }: Variable): boolean =>
    use !== 'design' && !isProtected && !named(recipe.derived, name);
  const open = roster.variables.filter((variable) => isOpen(variable) && holdsAnswers(variable, key));
  const own = recipe.outreach?.[key];
  return own && !named(open, own) ? [own, ...namesOf(open)] : namesOf(open);
}

export function readColumns({ roster, recipe }: Pick<Study, 'roster' | 'recipe'>): Columns {
  const read: Columns = { unread: [] };
  for (const key of OUTREACH_KEYS) {
    const name = recipe.outreach?.[key];
    const variable = name && named(roster.variables, name);
    if (!variable) continue;
    const levels = variable.levels!;
    const answers = answersFor(key, levels);
    const values = levels.filter((_, i) => Number.isNaN(answers[i]));
    if (values.length) read.unread.push({ column: name, values });
    else read[key] = variable.values.map((level) => answers[level] ?? NaN);
  }
  return read;
}

const START: Stage = { number: 0, kind: 'enrolment', endDay: 0 };
const PRIOR_FOLDS = 5;

/**
 * Nothing says when an office drew, so only what is known from the start counts. Every student is held out in turn,
 * whichever cohorts the study tests, and the method is always the same, so that trying others cannot move the effect.
 */
export function priorSpec(study: Study): RunSpec | undefined {
  const { roster, recipe, model } = study;
  const own = roster.stages.find(({ number }) => number === 0);
  if (model) return own && riskSpec(study, recipe.methods[0], own);
  return { ...riskSpec(study, 'linear', own ?? START), validation: { folds: PRIOR_FOLDS } };
}

export async function priorRisks(study: Study, signal?: AbortSignal): Promise<Float64Array | undefined> {
  const spec = priorSpec(study);
  if (!spec) return undefined;
  const heldOut = { ...study, recipe: { ...study.recipe, validation: spec.validation } };
  try {
    return risksOfRun(heldOut, await runOf(heldOut, spec, signal));
  } catch (cause) {
    // Too few students for a fit are still a lottery.
    if (cause instanceof Problem) return undefined;
    throw cause;
  }
}

/** The chance of being drawn may differ between terms, intakes and courses. */
export function entrantsOfColumns(
  { roster, recipe }: Study,
  { lottery, contacted }: Columns,
  priors?: Float64Array,
): Entrant[] {
  // Nothing says which of a student's terms an office drew in.
  if (!lottery || roster.progress?.byTerm) return [];
  const rows = [...rowsWhere(lottery.length, (row) => !Number.isNaN(lottery[row]))];
  const entrants = rows.map((row) => ({
    row,
    person: String(roster.person[row]),
    isOn: lottery[row] === 1,
    isContacted: contacted && contacted[row] === 1,
    period: periodOfRow(roster, row),
    isWaiting: !!recipe.terms[roster.term[row]].running,
    stratum: `${periodOfRow(roster, row)}/${roster.courses?.of[row]}`,
    prior: priors?.[row] ?? NaN,
  }));
  return withUnripeWaiting(roster, entrants);
}
