import { groupingOf } from '../../../decide/groups';
import { fill } from '../../../features/fill';
import { completeRows, fitPreparation, withoutFeatures } from '../../../features/preparation';
import { Random } from '../../../numeric/random';
import { allRows, pick, type Rows } from '../../../numeric/rows';
import { mean, standardDeviation } from '../../../numeric/summary';
import { textOf } from '../../../roster/cells';
import { named } from '../../../roster/columns';
import type { Roster, Values } from '../../../roster/roster';
import { presentRows } from '../../../score/rows';
import { message, type Text } from '../../../text/message';
import type { Cell } from '../../../text/table';
import { usesStrategy, type VariableSettings } from '../../../variables/settings';
import type { RunSpec } from '../../fit/spec';
import { encodeEveryone } from './everyone';
import { knownAt, settledAt } from './known';

export interface Blanks {
  /** The share of each group for which each column is blank. The first group is everyone. */
  shares: { label: string; group: Text; share: number; students: number }[];
  /** The share of each group that excluding every incomplete record would lose. */
  lost: { group: Text; share: number; students: number }[];
}

const MOST_COLUMNS = 30;

export function blanks(roster: Roster, spec: RunSpec): Blanks {
  const rows = settledAt(roster, spec.stage);
  const splitters = roster.variables
    .filter(({ name, isProtected }) => isProtected || name === roster.cohorts?.column)
    .sort((a, b) => Number(a.isProtected) - Number(b.isProtected));
  const groups = [
    { group: message('study.everyone'), own: rows },
    ...splitters
      .map((variable) => groupingOf(variable))
      .flatMap(({ label, names, of }) =>
        names.map((name, code) => ({
          group: message('study.groupOfColumn', { column: label, group: name }),
          own: rows.filter((row) => of[row] === code),
        })),
      ),
  ].filter(({ own }) => own.length);
  const blankShare = ({ values }: Values, own: Rows): number =>
    own.filter((row) => Number.isNaN(values[row])).length / own.length;
  const gappy = knownAt(roster, spec.stage)
    .filter((each) => blankShare(each, rows))
    .sort((a, b) => blankShare(b, rows) - blankShare(a, rows))
    .slice(0, MOST_COLUMNS);
  const { frame, preparation } = encodeEveryone(roster, {
    ...spec,
    variables: { ...spec.variables, missing: 'mean', columns: {} },
  });
  const usable = withoutFeatures(frame, ({ name }) => preparation.leftOut.includes(name));
  const rule: VariableSettings = usesStrategy(spec.variables, 'exclude')
    ? spec.variables
    : { missing: 'exclude' };
  return {
    shares: gappy.flatMap((variable) =>
      groups.map(({ group, own }) => ({
        label: variable.label,
        group,
        share: blankShare(variable, own),
        students: own.length,
      })),
    ),
    lost: groups.map(({ group, own }) => ({
      group,
      share: 1 - completeRows(usable, own, rule).length / own.length,
      students: own.length,
    })),
  };
}

const HIDDEN_SHARE = 0.15;

/** How far a strategy's filled values are from known ones that were hidden: in standard deviations, or the share of wrong levels. */
export function hiddenError(roster: Roster, spec: RunSpec): { numbers: number; levels: number } {
  const { frame, preparation } = encodeEveryone(roster, {
    ...spec,
    variables: { knownInTime: spec.variables.knownInTime },
  });
  const rows = settledAt(roster, spec.stage);
  const columns = withoutFeatures(
    frame,
    ({ name, source }) => !source.isColumn || preparation.leftOut.includes(name),
  );
  const masked = columns.features.map((feature) => {
    const random = new Random(spec.seed, 'hidden', feature.name);
    const hidden = rows.some((row) => Number.isNaN(feature.values[row]))
      ? rows.filter((row) => !Number.isNaN(feature.values[row]) && random.uniform() < HIDDEN_SHARE)
      : new Int32Array();
    const values = feature.values.slice();
    for (const row of hidden) values[row] = NaN;
    return { ...feature, values, hidden };
  });
  const gappy = { ...frame, features: masked };
  const filled = fill(fitPreparation(gappy, rows, spec.variables, spec.seed).fillings, gappy, rows).features;
  const errors = { numbers: [] as number[], levels: [] as number[] };
  masked.forEach(({ hidden, levels, values }, j) => {
    const [truth, known] = [columns.features[j], pick(values, rows).filter(Number.isFinite)];
    const [centre, spread] = [mean(known), standardDeviation(known)];
    const error = (row: number): number => {
      if (levels) return Number(textOf(filled[j], row) !== textOf(truth, row));
      const value = filled[j].values[row];
      return Math.abs((Number.isNaN(value) ? centre : value) - truth.values[row]) / spread;
    };
    if (hidden.length && spread) errors[levels ? 'levels' : 'numbers'].push(mean(Array.from(hidden, error)));
  });
  return { numbers: mean(errors.numbers), levels: mean(errors.levels) };
}

/** The student tables' predictors as they came, each with blanks beside a filled column of its own. */
export function filledTable(roster: Roster, spec: RunSpec): { header: Text[]; rows: Cell[][] } {
  const { frame, preparation } = encodeEveryone(roster, spec);
  // A row of another term would be filled as if it were of this one.
  const everyone = roster.progress?.byTerm ? presentRows(roster, spec.stage) : allRows(roster.ids.length);
  const filled = fill(preparation.fillings, frame, everyone);
  const fields = frame.features
    .filter(({ source }) => source.isColumn)
    .flatMap((feature) => {
      const centre =
        preparation.columns.find((column) => column.feature === feature.name && column.kind === 'number')
          ?.mean ?? NaN;
      const cells =
        (from: Values, usual = NaN) =>
        (row: number): Cell => {
          const value = Number.isNaN(from.values[row]) ? usual : from.values[row];
          return from.levels ? textOf(from, row) : value;
        };
      const original = { name: feature.name as Text, cell: cells(feature) };
      const isFilled = feature.values.some(Number.isNaN) && !preparation.leftOut.includes(feature.name);
      return isFilled
        ? [
            original,
            {
              name: message('study.filledColumn', { column: feature.name }),
              cell: cells(named(filled.features, feature.name)!, centre),
            },
          ]
        : [original];
    });
  return {
    header: [message('study.student'), ...fields.map(({ name }) => name)],
    rows: Array.from(everyone, (row) => [roster.ids[row], ...fields.map(({ cell }) => cell(row))]),
  };
}
