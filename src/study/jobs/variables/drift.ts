import { sourceLabel } from '../../../features/labels';
import { cellsOf, cellTotals } from '../../../numeric/cells';
import { pick, rowsWhere } from '../../../numeric/rows';
import { mean, standardDeviation } from '../../../numeric/summary';
import type { Roster, Values } from '../../../roster/roster';
import type { Text } from '../../../text/message';
import { correlationOf } from '../../../variables/association';
import type { RunSpec } from '../../fit/spec';
import { encodeEveryone } from './everyone';
import { peopleAmong, settledAt } from './known';
import { meansBy, type GroupMean } from './look';

export interface Drift {
  outcomes: GroupMean[];
  /** `shift` is in standard deviations; `effect` is the correlation with the outcome within the cohort. */
  cells: { label: Text; cohort: string; shift: number; effect: number; students: number }[];
}

const MOST_DRIFTING = 20;

function levelMeans(category: Values, outcomes: Float64Array): Float64Array {
  const cells = cellsOf(category, 0);
  const { totals, sizes } = cellTotals(cells, outcomes);
  return outcomes.map((_, i) => totals[cells.of[i]] / sizes[cells.of[i]]);
}

/** A category stands as the mean outcome of each student's level over all cohorts. */
export function drift(roster: Roster, spec: RunSpec): Drift {
  const { names, of } = roster.cohorts!;
  const rows = settledAt(roster, spec.stage);
  const outcomes = pick(roster.outcome.values, rows);
  const { frame, preparation } = encodeEveryone(roster, spec);
  const byFeature = frame.features
    .filter(({ name }) => !preparation.leftOut.includes(name))
    .map(({ source, values, levels }) => {
      const xs = levels ? levelMeans({ values: pick(values, rows), levels }, outcomes) : pick(values, rows);
      const known = xs.filter(Number.isFinite);
      const [centre, spread] = [mean(known), standardDeviation(known)];
      return names.flatMap((cohort, code) => {
        const own = rowsWhere(rows.length, (i) => of[rows[i]] === code && !Number.isNaN(xs[i]));
        if (!own.length) return [];
        const shift = (mean(pick(xs, own)) - centre) / spread;
        const effect = correlationOf(pick(xs, own), pick(outcomes, own));
        const students = peopleAmong(
          roster,
          own.map((i) => rows[i]),
        );
        return { label: sourceLabel(source), cohort, students, shift, effect };
      });
    });
  const size = (cells: Drift['cells']): number =>
    Math.max(0, ...cells.map(({ shift }) => Math.abs(shift) || 0));
  return {
    outcomes: meansBy(roster, { names, of }, rows),
    cells: byFeature
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_DRIFTING)
      .flat(),
  };
}
