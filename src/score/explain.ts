import type { Reason } from '../explain/reason';
import { shapValues } from '../explain/shap';
import type { EncodedColumn } from '../features/encode';
import type { Feature, Source } from '../features/frame';
import { learners } from '../learners/registry';
import { rawOutput, seenBy } from '../methods/blend';
import { zeroVectors } from '../numeric/products';
import { Random } from '../numeric/random';
import { sum } from '../numeric/summary';
import { cached } from '../read/cache';
import { textOf } from '../roster/cells';
import { isRiseBad } from '../roster/direction';
import type { Roster } from '../roster/roster';
import { playersOf } from './players';
import { frameFor, matrixFor, type ScoreTask } from './score';

export interface Explanation {
  row: number;
  /** With `recorded` and the contributions, it adds up to the model's raw output. */
  base: number;
  /** What comes of having values at all where other students have blanks. It is no reason about any value. */
  recorded: number;
  /** Largest first. */
  reasons: Reason[];
  sources: Source[];
}

interface ExplainTask extends ScoreTask {
  seed: number;
  /** How many reasons to keep for each student. */
  most?: number;
}

const isFlag = cached(
  ({ source, values }: Feature): boolean =>
    !!source.isColumn && values.every((value) => value === 0 || value === 1 || Number.isNaN(value)),
);

/** A student's own value in a column, as a person would give it. */
function ownValue(
  column: EncodedColumn,
  feature: Feature | undefined,
  row: number,
): Pick<Reason, 'value' | 'number' | 'standing' | 'answer'> {
  if (!feature || feature.levels)
    return { value: feature ? textOf(feature, row) : '', number: NaN, standing: NaN };
  const stored = feature.values[row];
  const number = feature.isLogarithm ? Math.expm1(stored) : stored;
  const isAnswer = column.mean < 1 && !Number.isNaN(number) && isFlag(feature);
  return {
    answer: isAnswer ? number === 1 : undefined,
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
  const { leading, blanks, game: whole } = playersOf(columns);
  const sources = leading.map(({ source }) => source);
  const totals = zeroVectors(rows.length, whole.players);
  for (const member of predictor.members) {
    const game = {
      playerOf: member.columns.map((j) => whole.playerOf[j]),
      players: whole.players,
      means: member.columns.map((j) => whole.means[j]),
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
    const parts = totals[i].slice(0, leading.length);
    let recorded = 0;
    for (const { column, player, owner } of blanks) {
      if (matrix.columns[column][i] === 1) parts[owner] += totals[i][player];
      else recorded += totals[i][player];
    }
    const reasons = leading.map((column, player): Reason => {
      const contribution = parts[player];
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
    return { row, base: raw[i] - sum(totals[i]), recorded, reasons: largest.slice(0, most), sources };
  });
}
