import * as v from 'valibot';
import { MARK_CLASSES } from '../learners/naive-bayes';
import type { LearnerName } from '../learners/registry';
import { GREATEST_DEPTH } from '../learners/trees/averaging';
import { LEAF, type Ensemble } from '../learners/trees/ensemble';
import { allOfLength, finite, finiteFloats, integers, natural, shortFloats } from './values';

const linearEntries = { intercept: finite, coefficients: finiteFloats };
export const linearModel = v.object(linearEntries);

const linear = (width: number): v.GenericSchema =>
  v.pipe(
    linearModel,
    v.check(({ coefficients }) => coefficients.length === width),
  );

const scaling = (width: number): v.GenericSchema =>
  v.pipe(
    v.object({ centres: finiteFloats, factors: finiteFloats }),
    v.check(({ centres, factors }) => allOfLength([centres, factors], width)),
  );

/** Trees are walked by recursion, so a loop, a shared branch or a great depth would hang or overflow. */
function isForest({ roots, column, left, value, cover }: Ensemble, width: number): boolean {
  const size = column.length;
  if (!allOfLength([left, value, cover], size)) return false;
  const isReached = new Uint8Array(size);
  let level = [...roots];
  for (let depth = 0; level.length; depth++) {
    const next: number[] = [];
    for (const node of level) {
      if (node < 0 || node >= size || isReached[node]) return false;
      isReached[node] = 1;
      if (column[node] === LEAF) continue;
      if (column[node] < 0 || column[node] >= width || depth >= GREATEST_DEPTH) return false;
      next.push(left[node], left[node] + 1);
    }
    level = next;
  }
  return true;
}

const ensemble = (width: number): v.GenericSchema<Ensemble> =>
  v.pipe(
    v.object({
      base: finite,
      divisor: v.pipe(finite, v.gtValue(0)),
      roots: integers,
      column: integers,
      left: integers,
      value: finiteFloats,
      cover: shortFloats,
    }),
    v.check((trees) => isForest(trees, width)),
  );

const positive = v.pipe(natural, v.minValue(1));

const bart = (width: number): v.GenericSchema =>
  v.intersect([
    ensemble(width),
    v.object({ draws: ensemble(width), treesInDraw: positive, noiseVariance: finite }),
  ]);

function mars(width: number): v.GenericSchema {
  const hinge = v.object({
    column: v.pipe(natural, v.ltValue(width)),
    knot: finite,
    side: v.picklist([-1, 0, 1]),
  });
  return v.pipe(
    v.object({ ...linearEntries, terms: v.array(v.array(hinge)), degree: natural }),
    v.check(({ terms, coefficients }) => terms.length === coefficients.length),
  );
}

const svm = (width: number): v.GenericSchema =>
  v.pipe(
    v.object({
      scaling: scaling(width),
      width: finite,
      columns: v.array(finiteFloats),
      duals: finiteFloats,
      intercept: finite,
    }),
    v.check(({ columns, duals }) => columns.length === width && allOfLength(columns, duals.length)),
  );

const neural = (width: number): v.GenericSchema =>
  v.pipe(
    v.object({
      scaling: scaling(width),
      units: positive,
      parameters: finiteFloats,
      centre: finite,
      spread: finite,
    }),
    v.check(({ units, parameters }) => parameters.length === units * (width + 2) + 1),
  );

const knn = (width: number): v.GenericSchema =>
  v.pipe(
    v.object({
      scaling: scaling(width),
      rows: v.array(finiteFloats),
      outcomes: finiteFloats,
      weights: finiteFloats,
      neighbours: positive,
    }),
    v.check(({ rows, neighbours }) => allOfLength(rows, width) && neighbours <= rows.length),
    v.check(({ rows, outcomes, weights }) => allOfLength([outcomes, weights], rows.length)),
  );

const naiveBayes = (width: number): v.GenericSchema =>
  v.pipe(
    v.object({
      isRisk: v.boolean(),
      means: finiteFloats,
      priors: finiteFloats,
      columns: v.pipe(v.array(v.object({ cuts: v.array(finite), logs: finiteFloats })), v.length(width)),
    }),
    v.check(
      ({ isRisk, means, priors }) => means.length === priors.length && (!isRisk || priors.length === 2),
    ),
    v.check(({ priors }) => priors.length > 0 && priors.length <= MARK_CLASSES),
    v.check(({ priors, columns }) =>
      columns.every(({ cuts, logs }) => logs.length === priors.length * (cuts.length + 1)),
    ),
  );

/** What each learner's fitted values must be, for a model of so many columns. */
const FITTED: Record<LearnerName, (width: number) => v.GenericSchema> = {
  mean: () => finite,
  linear,
  pcr: (width) => v.intersect([linear(width), v.object({ components: natural })]),
  tree: ensemble,
  forest: ensemble,
  boosting: ensemble,
  bart,
  mars,
  svm,
  neural,
  knn,
  'naive-bayes': naiveBayes,
};

export const learnerName = v.picklist(Object.keys(FITTED) as LearnerName[]);

export const isFitted = (method: LearnerName, model: unknown, width: number): boolean =>
  v.is(FITTED[method](width), model);
