import * as v from 'valibot';
import type { Clustering } from '../features/clusters';
import { FAMILIES } from '../features/clusters/families';
import { linearModel } from './fitted';
import { allOfLength, figure, finite, finiteFloats, floats, natural } from './values';

const source = v.object({
  name: v.string(),
  group: v.picklist(['background', 'marks', 'activity']),
  columnLabel: v.optional(v.string()),
  resource: v.optional(v.string()),
  isColumn: v.optional(v.literal(true)),
  placeOf: v.optional(v.string()),
});

const ofColumn = { feature: v.string(), source, mean: finite };

export const encodedColumns = v.array(
  v.variant('kind', [
    v.object({ kind: v.literal('number'), spread: figure, ...ofColumn }),
    v.object({ kind: v.literal('blank'), ...ofColumn }),
    v.object({ kind: v.literal('level'), level: v.string(), ...ofColumn }),
    v.object({ kind: v.literal('other'), kept: v.array(v.string()), ...ofColumn }),
  ]),
);

const fillValue = v.union([finite, v.string()]);

const byValue = v.object({
  kind: v.literal('value'),
  feature: v.string(),
  value: fillValue,
  within: v.optional(v.object({ feature: v.string(), values: v.array(v.tuple([v.string(), fillValue])) })),
});

const byRegression = v.pipe(
  v.object({
    kind: v.picklist(['regression', 'stochastic', 'pmm']),
    feature: v.string(),
    columns: encodedColumns,
    models: v.pipe(v.array(linearModel), v.minLength(1)),
    levels: v.optional(v.array(v.string())),
    noise: figure,
    seed: finite,
    donors: v.optional(v.object({ predicted: v.array(finiteFloats), values: finiteFloats })),
  }),
  v.check(({ models, columns }) =>
    models.every(({ coefficients }) => coefficients.length === columns.length),
  ),
  v.check(({ models, levels, donors }) => allOfLength([levels, donors?.predicted], models.length)),
  v.check(
    ({ donors }) =>
      !donors || (donors.values.length > 0 && allOfLength(donors.predicted, donors.values.length)),
  ),
  v.check(({ donors, levels }) => !donors || !levels || donors.values.every((level) => level in levels)),
);

const family = v.picklist(FAMILIES);

const cluster = v.object({
  share: finite,
  centre: finiteFloats,
  variances: finiteFloats,
  axes: v.optional(v.array(finiteFloats)),
});

function spansInputs({ inputs, best }: Clustering): boolean {
  if (!best) return true;
  const axisCount = best.clusters[0].axes?.length;
  return best.clusters.every(
    ({ centre, variances, axes }) =>
      axes?.length === axisCount &&
      variances.length === (axisCount ?? inputs.length) &&
      allOfLength([centre, ...(axes ?? [])], inputs.length),
  );
}

const clustering = v.pipe(
  v.object({
    inputs: v.array(v.string()),
    tried: v.array(v.object({ family, count: natural, bic: figure })),
    best: v.optional(
      v.object({
        family,
        clusters: v.pipe(v.array(cluster), v.minLength(1)),
        logLikelihood: figure,
        bic: figure,
      }),
    ),
  }),
  v.check((found) => spansInputs(found)),
);

export const preparationSchema = v.pipe(
  v.object({
    clustering: v.optional(clustering),
    fillings: v.array(v.variant('kind', [byValue, byRegression])),
    columns: encodedColumns,
    limits: v.optional(v.object({ lows: floats, highs: floats })),
    leftOut: v.array(v.string()),
  }),
  v.check(({ columns, limits }) => allOfLength([limits?.lows, limits?.highs], columns.length)),
);
