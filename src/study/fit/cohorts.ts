import { PERIOD_COLUMN } from '../../build/history/stays';
import { ones, type Rows } from '../../numeric/rows';
import { mean } from '../../numeric/summary';
import { levelKey } from '../../roster/cells';
import type { Roster } from '../../roster/roster';
import type { VariableSettings } from '../../variables/settings';

/** The cohorts, if their order is one of time. */
export const cohortsInTime = ({ cohorts }: Roster): Roster['cohorts'] =>
  cohorts?.isInTime ? cohorts : undefined;

const cohortsIn = ({ cohorts }: Roster, rows: Rows): number[] =>
  [...new Set(rows.map((row) => cohorts!.of[row]))].sort((a, b) => a - b);

/** Whether a row's outcome was known when a cohort was predicted. A stay's is known only once its horizon has run out. */
export function wasKnownTo({ cohorts, progress }: Roster, cohort: number): (row: number) => boolean {
  if (!progress?.byTerm || cohorts!.column !== PERIOD_COLUMN) return () => true;
  const { termsAgo } = progress.byTerm;
  const horizon = termsAgo.reduce((least, terms) => (terms > 0 ? Math.min(least, terms) : least), Infinity);
  const then = termsAgo[cohorts!.of.indexOf(cohort)];
  return (row) => termsAgo[row] >= then + horizon;
}

/** The training rows of the cohorts that the user has kept. */
export function inWindow(
  roster: Roster,
  rows: Rows,
  { leaveOut = [], window = Infinity }: VariableSettings,
): Rows {
  const { cohorts } = roster;
  if (!cohorts || (!leaveOut.length && window === Infinity)) return rows;
  const kept = cohortsIn(roster, rows)
    .filter((cohort) => !leaveOut.map(levelKey).includes(levelKey(cohorts.names[cohort] ?? '')))
    .slice(-window);
  return rows.filter((row) => kept.includes(cohorts.of[row]));
}

/** Weights that average 1, and halve for each `halfLife` cohorts back. */
export function recencyWeights(roster: Roster, rows: Rows, halfLife?: number): Float64Array {
  if (!roster.cohorts || !halfLife) return ones(rows.length);
  const latest = cohortsIn(roster, rows).at(-1)!;
  const weights = Float64Array.from(rows, (row) =>
    Math.max(1e-3, 0.5 ** ((latest - roster.cohorts!.of[row]) / halfLife)),
  );
  const average = mean(weights);
  return weights.map((weight) => weight / average);
}
