import type { Reason } from '../explain/reason';
import { shapValues } from '../explain/shap';
import type { EncodedColumn } from '../features/encode';
import type { Feature, Source } from '../features/frame';
import { learners } from '../learners/registry';
import { rawOutput, seenBy } from '../methods/blend';
import { zeroVectors } from '../numeric/products';
import { Random } from '../numeric/random';
import { sum } from '../numeric/summary';
import { textOf } from '../roster/cells';
import { isRiseBad } from '../roster/direction';
import type { Roster } from '../roster/roster';
import { frameFor, matrixFor, type ScoreTask } from './score';

export interface Explanation {
  row: number;
  /** With the contributions, it adds up to the model's raw output. */
  base: number;
  /** Largest first. */
  reasons: Reason[];
  sources: Source[];
}

interface ExplainTask extends ScoreTask {
  seed: number;
  /** How many reasons to keep for each student. */
  most?: number;
}

/** A student's own value in a column, as a person would give it. */
function ownValue(
  column: EncodedColumn,
  feature: Feature | undefined,
  row: number,
): Pick<Reason, 'value' | 'number' | 'standing'> {
  if (!feature || feature.levels)
    return { value: feature ? textOf(feature, row) : '', number: NaN, standing: NaN };
  const stored = feature.values[row];
  const number = feature.isLogarithm ? Math.expm1(stored) : stored;
  return {
    value: Number.isNaN(number) ? '' : String(Number(number.toFixed(2))),
    number,
    standing: column.kind === 'number' ? (stored - column.mean) / column.spread : NaN,
  };
}

export function explainRows(roster: Roster, task: ExplainTask): Explanation[] {
  const { predictor, rows, seed, most } = task;
  const frame = frameFor(roster, task);
  const { columns } = predictor.preparation;
  const matrix = matrixFor(roster, task);
  // A source's first column is the one that a person would call its value.
  const leading = [
    ...new Map(columns.toReversed().map((column) => [column.source.name, column])).values(),
  ].reverse();
  const sources = leading.map(({ source }) => source);
  const places = new Map(sources.map(({ name }, player) => [name, player]));
  const totals = zeroVectors(rows.length, sources.length);
  for (const member of predictor.members) {
    const seen = member.columns.map((j) => columns[j]);
    const game = {
      playerOf: seen.map(({ source }) => places.get(source.name)!),
      players: sources.length,
      means: seen.map(({ mean }) => mean),
    };
    shapValues(
      learners[member.method],
      member.model,
      seenBy(member, matrix),
      game,
      new Random(seed, 'shap'),
    ).forEach((values, i) => values.forEach((value, player) => (totals[i][player] += member.weight * value)));
  }

  const raw = rawOutput(predictor, matrix);
  const features = new Map(frame.features.map((feature) => [feature.name, feature]));

  return Array.from(rows, (row, i): Explanation => {
    const reasons = leading.map((column, player): Reason => {
      const contribution = totals[i][player];
      const raises = contribution > 0;
      return {
        source: column.source,
        contribution,
        isConcern: raises === isRiseBad(roster),
        ...ownValue(column, features.get(column.feature), row),
      };
    });
    const largest = reasons
      .filter(({ contribution }) => contribution)
      .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));
    return { row, base: raw[i] - sum(totals[i]), reasons: largest.slice(0, most), sources };
  });
}
