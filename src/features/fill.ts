import { cholesky, solveCholesky } from '../numeric/cholesky';
import { Design } from '../numeric/design';
import { predictLinear, unscaled, type LinearModel } from '../numeric/linear-model';
import { Curvature } from '../numeric/curvature';
import { dot } from '../numeric/products';
import { Random } from '../numeric/random';
import { ones, pick, place, type Rows } from '../numeric/rows';
import { fitScaling } from '../numeric/scaling';
import { indexOfLeast, mean, standardDeviation, sum } from '../numeric/summary';
import { textOf } from '../roster/cells';
import { append, named } from '../roster/columns';
import { own } from '../roster/settings';
import type { FillSettings, VariableSettings } from '../variables/settings';
import { encode, type EncodedColumn } from './encode';
import type { Feature, Frame } from './frame';

type Value = number | string;

/** How one feature's blanks are filled, as learned from training rows. The outcome has no part in it. */
export type Filling = { feature: string } & (
  | { kind: 'value'; value: Value; within?: { feature: string; values: [level: string, value: Value][] } }
  | {
      kind: 'regression' | 'stochastic' | 'pmm';
      columns: EncodedColumn[];
      /** One for a number; for a category, one for each of `levels`, predicting whether it is that level. */
      models: LinearModel[];
      levels?: string[];
      noise: number;
      seed: number;
      /** Students' own values, with what each model predicts for them. */
      donors?: { predicted: Float64Array[]; values: Float64Array };
    }
);

const MOST_LEVELS = 20;
const MOST_DONORS = 2000;
const NEAREST_DONORS = 5;
const FEWEST_IN_GROUP = 5;

export const fillSettingsOf = (settings: VariableSettings, name: string): FillSettings =>
  own(settings.columns, name) ?? settings;

/** A category's levels from the commonest down. */
function byFrequency({ values, levels = [] }: Feature, rows: ArrayLike<number>): string[] {
  const counts = levels.map(() => 0);
  for (let i = 0; i < rows.length; i++) counts[values[rows[i]]]++;
  return [...levels.keys()]
    .filter((level) => counts[level])
    .sort((a, b) => counts[b] - counts[a])
    .map((level) => levels[level]);
}

const typical = (feature: Feature, rows: Rows): Value =>
  feature.levels ? byFrequency(feature, rows)[0] : mean(pick(feature.values, rows));

function byRegression(
  feature: Feature,
  frame: Frame,
  known: Rows,
  columns: EncodedColumn[],
): { models: LinearModel[]; levels?: string[]; predicted: Float64Array[]; values: Float64Array } {
  const [matrix, even] = [encode(columns, frame, known), ones(known.length)];
  const design = new Design(matrix, fitScaling(matrix.columns, even, 'all'));
  const curvature = new Curvature(design, even);
  const lower = cholesky(curvature.matrix(), 1 + columns.length / 4);
  const levels = feature.levels && byFrequency(feature, known).slice(0, MOST_LEVELS);
  const values = levels
    ? Float64Array.from(known, (row) => levels.indexOf(textOf(feature, row)))
    : pick(feature.values, known);
  const models = (levels?.map((_, level) => values.map((value) => Number(value === level))) ?? [values]).map(
    (target) => {
      const centre = mean(target);
      const coefficients = solveCholesky(lower, design.dots(target.map((value) => value - centre)));
      return unscaled(
        { intercept: centre - dot(coefficients, curvature.means), coefficients },
        design.scaling,
      );
    },
  );
  return { models, levels, values, predicted: models.map((model) => predictLinear(model, matrix)) };
}

/** In a regression, the predictors' own blanks are at their mean, and flagged. */
export function fitFilling(
  feature: Feature,
  frame: Frame,
  rows: Rows,
  predictorsOf: (feature: string) => EncodedColumn[],
  { missing = 'mean', constant = 0, within }: FillSettings,
  seed: number,
): Filling | undefined {
  const { name } = feature;
  const known = rows.filter((row) => !Number.isNaN(feature.values[row]));
  if (!known.length) return undefined;
  if (missing === 'constant')
    return feature.levels ? undefined : { feature: name, kind: 'value', value: constant };
  if (missing === 'mean' || missing === 'exclude') {
    const group = within && within !== name ? named(frame.features, within) : undefined;
    const members = new Map<string, number[]>();
    if (group) for (const row of known) append(members, textOf(group, row), row);
    const values = [...members]
      .filter(([level, own]) => level && own.length >= FEWEST_IN_GROUP)
      .map(([level, own]): [string, Value] => [level, typical(feature, Int32Array.from(own))]);
    return {
      feature: name,
      kind: 'value',
      value: typical(feature, known),
      within: group && { feature: group.name, values },
    };
  }
  const columns = predictorsOf(name);
  const { models, levels, predicted, values } = byRegression(feature, frame, known, columns);
  const kept = new Random(seed, 'donors')
    .sample(known.length, MOST_DONORS)
    .filter((i) => !levels || values[i] >= 0);
  const donors =
    missing === 'pmm'
      ? { predicted: predicted.map((each) => pick(each, kept)), values: pick(values, kept) }
      : undefined;
  return {
    feature: name,
    kind: missing,
    columns,
    models,
    levels,
    seed,
    donors,
    noise: standardDeviation(values.map((value, i) => value - predicted[0][i])),
  };
}

function nearestDonor(
  { predicted, values }: { predicted: Float64Array[]; values: Float64Array },
  own: number[],
  random: Random,
): number {
  const distances = new Float64Array(values.length);
  predicted.forEach((each, k) => {
    for (let donor = 0; donor < each.length; donor++) distances[donor] += (each[donor] - own[k]) ** 2;
  });
  for (let passed = random.integer(Math.min(NEAREST_DONORS, values.length)); passed > 0; passed--)
    distances[indexOfLeast(distances)] = Infinity;
  return values[indexOfLeast(distances)];
}

function valuesFor(filling: Filling, frame: Frame, rows: Rows): Value[] {
  if (filling.kind === 'value') {
    const [group, byLevel] = [
      named(frame.features, filling.within?.feature ?? ''),
      new Map(filling.within?.values),
    ];
    return Array.from(rows, (row) => (group && byLevel.get(textOf(group, row))) ?? filling.value);
  }
  const { kind, levels, donors, models, noise } = filling;
  const matrix = encode(filling.columns, frame, rows);
  const predicted = models.map((model) => predictLinear(model, matrix));
  return Array.from(rows, (row, i) => {
    const own = predicted.map((each) => each[i]);
    if (kind === 'regression') return levels ? levels[own.indexOf(Math.max(...own))] : own[0];
    // A stream for each student, so that their value does not depend on who else is filled.
    const random = new Random(filling.seed, 'fill', filling.feature, row);
    if (donors) return levels ? levels[nearestDonor(donors, own, random)] : nearestDonor(donors, own, random);
    if (!levels) return own[0] + noise * random.normal();
    const chances = own.map((chance) => Math.max(0, chance));
    let left = random.uniform() * sum(chances);
    return levels[
      Math.max(
        0,
        chances.findIndex((chance) => (left -= chance) < 0),
      )
    ];
  });
}

/** A copy of the frame with the given rows' blanks filled. The original is never written to. */
export function fill(fillings: Filling[], frame: Frame, rows: Rows): Frame {
  const byFeature = new Map(fillings.map((filling) => [filling.feature, filling]));
  const features = frame.features.map((feature): Feature => {
    const filling = byFeature.get(feature.name);
    const blank =
      filling && rows.filter((row) => Number.isNaN(feature.values[row]) && !feature.unknown?.[row]);
    if (!blank?.length) return feature;
    const found = valuesFor(filling!, frame, blank);
    const levels = feature.levels && [...new Set([...feature.levels, ...(found as string[])])];
    return {
      ...feature,
      levels,
      values: place(
        levels ? found.map((level) => levels.indexOf(level as string)) : (found as number[]),
        blank,
        feature.values.slice(),
      ),
    };
  });
  return { ...frame, features };
}
