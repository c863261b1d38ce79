import type { Training } from '../learners/learner';
import type { Matrix } from '../numeric/matrix';
import type { Outcome } from '../numeric/outcome';
import { Random } from '../numeric/random';
import { pick, type Rows } from '../numeric/rows';
import { leakSign, type LeakSign } from '../variables/leaks';
import { select, type Selected } from '../variables/select';
import type { VariableSettings } from '../variables/settings';
import { fitClustering, withMemberships, type Clustering } from './clusters';
import { encode, fitEncoding, type EncodedColumn } from './encode';
import { fill, fillSettingsOf, fitFilling, type Filling } from './fill';
import type { Feature, Frame } from './frame';
import { leakScreen } from './leak-screen';
import { withinLimits, type Limits } from './limits';

/** Every step between a frame and a matrix, as fitted on training rows. Plain data. */
export interface Preparation {
  clustering?: Clustering;
  fillings: Filling[];
  /** One for each column of the matrix. */
  columns: EncodedColumn[];
  limits?: Limits;
  /** Sources left out, as leaks or by selection. */
  leftOut: string[];
}

export function toMatrix(
  { clustering, fillings, columns, limits }: Preparation,
  given: Frame,
  rows: Rows,
): Matrix {
  const frame = clustering ? withMemberships(clustering, given, rows) : given;
  const matrix = encode(columns, fillings.length ? fill(fillings, frame, rows) : frame, rows, frame);
  return limits ? withinLimits(limits, matrix) : matrix;
}

/** The student tables' columns that give the outcome away on these rows, but for those that the user vouches for. */
export function leaksIn(
  frame: Frame,
  rows: Rows,
  outcome: Outcome,
  { knownInTime }: VariableSettings,
): Map<string, LeakSign> {
  const judged = frame.features.filter(({ source, name }) => source.isColumn && !knownInTime?.includes(name));
  const suspects = judged.length ? judged.filter(leakScreen(rows, outcome)) : [];
  const leaks = new Map<string, LeakSign>();
  for (const { name, values, levels } of suspects) {
    const sign = leakSign({ levels, values: pick(values, rows) }, outcome);
    if (sign) leaks.set(name, sign);
  }
  return leaks;
}

/** The rows with no blank in any column whose blanks exclude the record. */
export function completeRows({ features }: Frame, rows: Rows, settings: VariableSettings): Rows {
  const strict = features.filter(
    ({ source, name }) => source.isColumn && fillSettingsOf(settings, name).missing === 'exclude',
  );
  return strict.length
    ? rows.filter((row) => strict.every(({ values }) => !Number.isNaN(values[row])))
    : rows;
}

export const withoutFeatures = (frame: Frame, isLeftOut: (feature: Feature) => boolean): Frame => ({
  ...frame,
  features: frame.features.filter((each) => !isLeftOut(each)),
});

export function fitPreparation(
  frame: Frame,
  rows: Rows,
  settings: VariableSettings,
  seed: number,
): Preparation {
  const clustering = frame.counts && fitClustering(frame, rows, new Random(seed, 'clusters'));
  const columns = fitEncoding(clustering ? withMemberships(clustering, frame, rows) : frame, rows);
  const fromTables = columns.filter(({ source }) => source.isColumn);
  const fillings = frame.features.flatMap((feature) => {
    const own = fillSettingsOf(settings, feature.name);
    // Encoding already puts a number's blanks at its mean.
    const isDone = !feature.levels && !own.within && (own.missing ?? 'mean') === 'mean';
    if (!feature.source.isColumn || isDone) return [];
    return fitFilling(feature, frame, rows, fromTables, own, seed) ?? [];
  });
  return { clustering, fillings, columns, leftOut: [] };
}

/** Chooses among the student tables' columns. What is worked out from activity or dated marks always stays. */
export function selectColumns(
  { columns }: Preparation,
  training: Training,
  { selection = 'none', forceIn }: VariableSettings,
  seed: number,
  wantsPath = false,
): Selected & { names: string[] } {
  const offered = [...columns.keys()].filter((j) => columns[j].source.isColumn);
  const names = [...new Set(offered.map((j) => columns[j].feature))];
  const choice = {
    matrix: { ...training.matrix, columns: offered.map((j) => training.matrix.columns[j]) },
    outcome: training.outcome,
    variables: names.map((name) => [...offered.keys()].filter((k) => columns[offered[k]].feature === name)),
    forced: [...names.keys()].filter((variable) => forceIn?.includes(names[variable])),
  };
  return { ...select(choice, selection, training, new Random(seed, 'selection'), wantsPath), names };
}
