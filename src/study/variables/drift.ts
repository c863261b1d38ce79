import { cellsOf, cellTotals } from '../../numeric/cells';
import { pick, rowsWhere } from '../../numeric/rows';
import { mean, standardDeviation } from '../../numeric/summary';
import type { Roster } from '../../roster/roster';
import { correlationOf } from '../../variables/association';
import type { RunSpec } from '../fit/fit';
import { meansBy, settledRows, type GroupMean } from './look';
import { encodeEveryone } from './trial-model';

export interface Drift {
  outcomes: GroupMean[];
  /** `shift` is in standard deviations; `effect` is the correlation with the outcome within the cohort. */
  cells: { label: string; cohort: string; shift: number; effect: number; students: number }[];
}

const MOST_DRIFTING = 20;

/** A category stands as the mean outcome of each student's level over all cohorts. */
export function drift(roster: Roster, spec: RunSpec): Drift {
  const { names, of } = roster.cohorts!;
  const rows = settledRows(roster);
  const outcomes = pick(roster.outcome.values, rows);
  const { frame, preparation } = encodeEveryone(roster, spec);
  const byFeature = frame.features
    .filter(({ name }) => !preparation.leftOut.includes(name))
    .map(({ source, values, levels }) => {
      const cells = levels && cellsOf({ values: pick(values, rows), levels }, 0);
      const totals = cells && cellTotals(cells, outcomes);
      const xs = totals
        ? outcomes.map((_, i) => totals.totals[cells.of[i]] / totals.sizes[cells.of[i]])
        : pick(values, rows);
      const known = xs.filter(Number.isFinite);
      const [centre, spread] = [mean(known), standardDeviation(known)];
      return names.flatMap((cohort, code) => {
        const own = rowsWhere(rows.length, (i) => of[rows[i]] === code && !Number.isNaN(xs[i]));
        return own.length
          ? [
              {
                label: source.label,
                cohort,
                students: own.length,
                shift: (mean(pick(xs, own)) - centre) / spread,
                effect: correlationOf(pick(xs, own), pick(outcomes, own)),
              },
            ]
          : [];
      });
    });
  const size = (cells: Drift['cells']): number =>
    Math.max(0, ...cells.map(({ shift }) => Math.abs(shift) || 0));
  return {
    outcomes: meansBy(roster, { names, of }),
    cells: byFeature
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_DRIFTING)
      .flat(),
  };
}
