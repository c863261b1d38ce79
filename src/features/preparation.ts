import type { Training } from '../learners/learner';
import type { Matrix } from '../numeric/matrix';
import { Random } from '../numeric/random';
import type { Rows } from '../numeric/rows';
import { select, type Selected } from '../variables/select';
import type { VariableSettings } from '../variables/settings';
import { fitClustering, withMemberships, type Clustering } from './clusters';
import { encode, fitEncoding, type EncodedColumn } from './encode';
import { fill, fillSettingsOf, fitFilling, type Filling } from './fill';
import { fillPredictors } from './fill-predictors';
import type { FoldMemory } from './fold-memory';
import type { Feature, Frame } from './frame';
import { withinLimits, type Limits } from './limits';
import { withoutItems } from './without-items';

/** Every step between a frame and a matrix, as fitted on training rows. Plain data. */
export interface Preparation {
  clustering?: Clustering;
  fillings: Filling[];
  /** One for each column of the matrix. */
  columns: EncodedColumn[];
  limits?: Limits;
  /** Sources left out, as leaks or by selection, and the `itemKey` of each item that leaks. */
  leftOut: string[];
}

export function toMatrix(
  { clustering, fillings, columns, limits, leftOut }: Preparation,
  whole: Frame,
  rows: Rows,
): Matrix {
  const given = withoutItems(whole, leftOut);
  const frame = clustering ? withMemberships(clustering, given, rows) : given;
  const matrix = encode(columns, fillings.length ? fill(fillings, frame, rows) : frame, rows, frame);
  return limits ? withinLimits(limits, matrix) : matrix;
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
  memory?: FoldMemory,
): Preparation {
  const clustering = frame.counts && fitClustering(frame, rows, new Random(seed, 'clusters'));
  const columns = fitEncoding(clustering ? withMemberships(clustering, frame, rows) : frame, rows, memory);
  const fromTables = columns.filter(({ source }) => source.isColumn);
  const predictorsOf = fillPredictors(fromTables, frame, rows);
  const fillings = frame.features.flatMap((feature) => {
    const own = fillSettingsOf(settings, feature.name);
    const isAtTypical = !own.within && (own.missing ?? 'mean') === 'mean';
    // Encoding already puts a number's blanks at its mean.
    if (!feature.source.isColumn || (isAtTypical && !feature.levels)) return [];
    const fit = (): Filling | undefined => fitFilling(feature, frame, rows, predictorsOf, own, seed);
    return (memory && isAtTypical ? memory.recall('filling', [feature], fit) : fit()) ?? [];
  });
  return { clustering, fillings, columns, leftOut: [] };
}

/**
 * Chooses among the student tables' columns, each together with the place in class on it. What is worked out from
 * activity or dated marks always stays.
 */
export function selectColumns(
  { columns }: Preparation,
  training: Training,
  { selection = 'none', forceIn }: VariableSettings,
  seed: number,
  wantsPath = false,
): Selected & { names: string[] } {
  const names = [...new Set(columns.filter(({ source }) => source.isColumn).map(({ feature }) => feature))];
  const owners = columns.map(({ source, feature }) => source.placeOf ?? feature);
  const places = new Map(names.map((name) => [name, [] as number[]]));
  const offered = [...columns.keys()].filter((j) => places.has(owners[j]));
  offered.forEach((j, k) => places.get(owners[j])!.push(k));
  const choice = {
    matrix: { ...training.matrix, columns: offered.map((j) => training.matrix.columns[j]) },
    outcome: training.outcome,
    variables: [...places.values()],
    forced: [...names.keys()].filter((variable) => forceIn?.includes(names[variable])),
  };
  return { ...select(choice, selection, training, new Random(seed, 'selection'), wantsPath), names };
}
