import type { Reason } from '../../explain/reason';
import { shapValues } from '../../explain/shap';
import type { Source } from '../../features/frame';
import { prepare } from '../../features/prepare';
import { learners } from '../../learners/registry';
import { zeroVectors } from '../../numeric/products';
import { Random } from '../../numeric/random';
import type { Rows } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import { textOf } from '../../roster/cells';
import type { Roster, Stage } from '../../roster/roster';
import { frameAt } from '../fit/frames';
import { rawOutput, seenBy, type Predictor } from '../fit/predictor';
import type { Study } from '../runner';
import { predictorOf, type Run } from '../runs';

export interface Explanation {
  row: number;
  /** With the contributions, it adds up to the model's raw output. */
  base: number;
  /** Largest first. */
  reasons: Reason[];
  sources: Source[];
}

interface ExplainTask {
  predictor: Predictor;
  stage: Stage;
  rows: Rows;
  seed: number;
  /** How many reasons to keep for each student. */
  most?: number;
}

export function explainRows(
  roster: Roster,
  { predictor, stage, rows, seed, most }: ExplainTask,
): Explanation[] {
  const frame = frameAt(roster, stage, predictor.featureSet);
  const { columns } = predictor.preparation;
  const matrix = prepare(predictor.preparation, frame, rows);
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
      const [feature, contribution] = [features.get(column.feature), totals[i][player]];
      const number = feature && !feature.levels ? feature.values[row] : NaN;
      const shown = feature?.isLogarithm ? Math.expm1(number) : number;
      const value = feature?.levels
        ? textOf(feature, row)
        : Number.isNaN(number)
          ? ''
          : String(Number(shown.toFixed(2)));
      const standing = column.kind === 'number' ? (number - column.mean) / column.spread : NaN;
      return {
        source: column.source,
        contribution,
        isConcern: contribution > 0 === (roster.outcome.kind === 'risk'),
        value,
        number: shown,
        standing,
      };
    });
    const largest = reasons
      .filter(({ contribution }) => contribution)
      .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));
    return { row, base: raw[i] - sum(totals[i]), reasons: largest.slice(0, most), sources };
  });
}

const STUDENTS_IN_JOB = 100;

/** Explains students, each by the fit that predicted them. The result is in the order given. */
export async function explain(
  study: Study,
  { spec, folds }: Run,
  rows: Iterable<number>,
  most?: number,
  signal?: AbortSignal,
): Promise<Explanation[]> {
  const wanted = new Set(rows);
  const found = new Map<number, Explanation>();
  await Promise.all(
    folds.map(async (fold) => {
      const own = fold.rows.filter((row) => wanted.has(row));
      if (!own.length) return;
      const predictor = await predictorOf(study, spec, fold, signal);
      const parts = Array.from({ length: Math.ceil(own.length / STUDENTS_IN_JOB) }, (_, k) =>
        own.slice(k * STUDENTS_IN_JOB, (k + 1) * STUDENTS_IN_JOB),
      );
      const explained = await Promise.all(
        parts.map((part) =>
          study.run(
            'explainRows',
            { predictor, stage: spec.stage, rows: part, seed: spec.seed, most },
            { signal, cost: 0.002 * part.length },
          ),
        ),
      );
      for (const each of explained.flat()) found.set(each.row, each);
    }),
  );
  return [...wanted].flatMap((row) => found.get(row) ?? []);
}
