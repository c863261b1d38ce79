import type { EncodedColumn } from '../../features/encode';
import type { Group } from '../../features/frame';
import { toMatrix } from '../../features/preparation';
import { principalComponents } from '../../numeric/components';
import { addCombination, multiply, type Vectors } from '../../numeric/products';
import { Random } from '../../numeric/random';
import { ones, pick, type Rows } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import type { StageRows } from './stage-rows';

/** How much each kind of column is expected to tell, before any outcome is seen. */
const PROMISE: Record<Group, number> = { marks: 3, activity: 1, background: 1 };
/** Neighbouring weeks are much alike, so this many stand for a long course. */
const MOST_STAGES = 12;
const MOST_ROWS_FOR_COMPONENTS = 2000;
/** Of the first component's sum of squares. A fainter one would only spend a sum on noise. */
const FAINTEST = 1e-4;

/** One column at one or more stages, for every training student. */
export interface Candidate {
  /** With a spread of about one, unless it is a rare level. */
  values: Float64Array;
  promise: number;
  /** Whether it comes from the student tables. */
  isColumn: boolean;
}

function standardised(values: Float64Array, column: EncodedColumn): Float64Array {
  const spread = column.kind === 'number' ? column.spread : 0.5;
  return values.map((value) => (value - column.mean) / spread);
}

const nameOf = (column: EncodedColumn): string =>
  JSON.stringify([column.feature, column.kind, column.kind === 'level' && column.level]);

function evenlySpaced(stages: StageRows[]): StageRows[] {
  if (stages.length <= MOST_STAGES) return stages;
  const gap = (stages.length - 1) / (MOST_STAGES - 1);
  return Array.from({ length: MOST_STAGES }, (_, i) => stages[Math.round(i * gap)]);
}

/**
 * The columns of all stages side by side. A table's column is there once, as last known, and so is any other
 * that does not change. What a student did after leaving counts as average.
 */
export function candidatesOf(stages: StageRows[], train: Rows): Candidate[] {
  const candidates: Candidate[] = [];
  const latest = new Map<string, Candidate>();
  function add(name: string, candidate: Candidate): void {
    const { values, promise, isColumn } = candidate;
    const earlier = latest.get(name);
    if (earlier && (isColumn || earlier.values.every((value, i) => value === values[i]))) {
      Object.assign(earlier, { values, promise: earlier.promise + promise });
      return;
    }
    latest.set(name, candidate);
    candidates.push(candidate);
  }

  for (const { frame, preparation, rows } of evenlySpaced(stages)) {
    const present = new Set(rows);
    const isThere = Float64Array.from(train, (row) => Number(present.has(row)));
    const matrix = toMatrix(preparation, frame, train);
    preparation.columns.forEach((column, j) => {
      const { group, isColumn = false } = column.source;
      const values = standardised(matrix.columns[j], column);
      const alike = preparation.columns.filter(({ source }) => source.group === group).length;
      add(nameOf(column), {
        values: isColumn ? values : multiply(values, isThere),
        promise: PROMISE[group] / alike,
        isColumn,
      });
    });
  }
  return candidates;
}

/** The ways in which students differ most, over all stages at once: each student's score on each. */
export function leadingDirections(candidates: Candidate[], most: number): Vectors {
  if (!candidates.length) return [];
  const size = candidates[0].values.length;
  const sample = new Random('directions').sample(size, MOST_ROWS_FOR_COMPONENTS);
  const columns = candidates.map(({ values }) => pick(values, sample));
  const centres = Float64Array.from(columns, (column) => sum(column) / sample.length);
  const factors = Float64Array.from(candidates, ({ promise }) => Math.sqrt(promise));
  const { squares, loading } = principalComponents(
    { rowCount: sample.length, columns },
    ones(sample.length),
    {
      centres,
      factors,
    },
  );
  const count = Math.min(most, squares.filter((each) => each > FAINTEST * squares[0]).length);
  const all = candidates.map(({ values }) => values);
  return Array.from({ length: count }, (_, k) =>
    addCombination(new Float64Array(size), all, multiply(loading(k), factors)),
  );
}
