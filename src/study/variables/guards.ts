import { leaksIn } from '../../features/prepare';
import { pick } from '../../numeric/rows';
import { append } from '../../roster/columns';
import type { Roster } from '../../roster/roster';
import { quoted } from '../../text/format';
import { leakSign, type LeakSign } from '../../variables/leaks';
import { outcomeAt, settledRows } from './look';
import type { ResultsPart } from '../collect';
import type { RunSpec } from '../fit/fit';
import { frameAt } from '../fit/frames';
import { splitAt } from '../fit/splits';
import type { Study } from '../runner';
import { trialSpec } from './trial-model';

export interface Finding {
  kind: 'leak' | 'twins';
  columns: string[];
  text: string;
  /** Whether the guard alone keeps the column out, so that the user's word would let it in. */
  isGuarded?: boolean;
}

const givesAway = (name: string, sign: LeakSign): string =>
  `${quoted(name)} all but gives the outcome away, by ${sign === 'blanks' ? 'where it is blank' : 'its values'}.`;

/** Judged on every student with an outcome. Each fit judges again, on its own training rows. */
export function findings(roster: Roster, spec: RunSpec): Finding[] {
  if (roster.saved) return [];
  const signs = new Map<string, LeakSign[]>();
  // A column may give the outcome away only among those still there, or only before anyone has left.
  for (const stage of roster.stages.filter(
    (each, i) =>
      !i ||
      roster.variables.some(
        ({ knownFrom }) => knownFrom > roster.stages[i - 1].number && knownFrom <= each.number,
      ) ||
      each === roster.stages.at(-1),
  )) {
    const { train } = splitAt(roster, spec, stage, 'all');
    const outcome = { ...roster.outcome, values: pick(roster.outcome.values, train) };
    for (const [name, sign] of leaksIn(frameAt(roster, stage, 'no-activity'), train, outcome, spec.variables))
      append(signs, name, sign);
  }
  const leaks = [...signs].map(([name, [sign]]): Finding => ({
    kind: 'leak',
    columns: [name],
    text: `${givesAway(name, sign)} It is left out until you say that it was known in time.`,
    isGuarded: true,
  }));
  const rows = settledRows(roster);
  for (const { name, use, values, levels } of roster.variables) {
    const sign =
      (use === 'date' || use === 'undated' || name === roster.proposedLeftAt) &&
      leakSign({ levels, values: pick(values, rows) }, outcomeAt(roster, rows));
    if (sign)
      leaks.push({
        kind: 'leak',
        columns: [name],
        text: `${givesAway(name, sign)} It is not a predictor${use === 'design' ? ', and only says who had already left' : ''}.`,
      });
  }
  const kept = spec.validation.folds
    ? 'They are kept in one fold.'
    : 'Your own folds or cohorts are used as they are, so check that no copy is on both sides.';
  const twins: Finding = {
    kind: 'twins',
    columns: [],
    text: `Some students’ records are copies or near-copies of each other, which would flatter a random split. ${kept}`,
  };
  return [...leaks, ...(roster.twins ? [twins] : [])];
}

export const findingsOf = (study: Study, signal?: AbortSignal): Promise<Finding[]> =>
  study.cached('findings', trialSpec(study), { signal });

export const variablesPart: ResultsPart = async (study, _evidence, signal) => {
  const found = { findings: await findingsOf(study, signal) };
  if (study.recipe.variables.selection === 'none' || study.roster.saved) return found;
  const { names, kept } = await study.cached('selectOnEveryone', trialSpec(study), { signal });
  return { ...found, selected: kept.map((variable) => names[variable]) };
};
