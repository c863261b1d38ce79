import { expect, test } from 'vitest';
import { shapValues } from '../../src/explain/shap';
import { treeShap } from '../../src/explain/tree-shap';
import { learners } from '../../src/learners/registry';
import { NodeStore, predictEnsemble } from '../../src/learners/trees/ensemble';
import { rawOutput } from '../../src/methods/blend';
import { methodNames } from '../../src/methods/methods';
import { pickRows } from '../../src/numeric/matrix';
import { transpose } from '../../src/numeric/products';
import { Random } from '../../src/numeric/random';
import { mean, sum } from '../../src/numeric/summary';
import { simulateRecords } from '../support/records';
import { explainRows } from '../../src/score/explain';
import { matrixFor } from '../../src/score/score';
import { predictorOf } from '../../src/study/fits';
import { specOf } from '../../src/study/plan';
import { expectClose, simulate } from '../support/learners';
import { studyOf } from '../support/study';
import { fitted } from '../support/trees';
import reference from '../reference/evaluate.json';

const rows = { rowCount: 6, columns: transpose(reference.rows, 8) };

test('tree SHAP agrees with the shap package', () => {
  const store = new NodeStore();
  for (const tree of reference.trees) {
    (function copy(node, at) {
      store.cover[at] = tree.weighted_n_node_samples[node];
      if (tree.children_left[node] < 0) return void (store.value[at] = tree.value[node]);
      const left = store.split(at, tree.feature[node], tree.threshold[node]);
      copy(tree.children_left[node], left);
      copy(tree.children_right[node], left + 1);
    })(0, store.addRoot());
  }
  const model = store.toEnsemble(0, 3);
  const expected = mean(reference.trees.map(({ value }) => value[0]));
  treeShap(model, rows).forEach((values, row) => {
    expectClose(values, reference.treeShap[row], 1e-9);
    expect(expected + sum(values)).toBeCloseTo(predictEnsemble(model, rows)[row], 9);
  });
});

test('a student’s tree SHAP adds up, and is the same alone as among many, in deep trees that reuse columns', () => {
  const signal = (row) => row[0] * row[1] + Math.abs(row[2]);
  const model = fitted(learners.forest, simulate('mark', 500, 6, signal).data, { trees: 5 });
  const { matrix } = simulate('mark', 230, 6, signal, 2);
  const [values, predicted] = [treeShap(model, matrix), predictEnsemble(model, matrix)];
  const bases = values.map((own, row) => predicted[row] - sum(own));
  expectClose(
    bases,
    bases.map(() => bases[0]),
    1e-9,
  );
  expect(treeShap(model, pickRows(matrix, Int32Array.of(217)))[0]).toEqual(values[217]);
});

test('sampled SHAP approaches the shap package’s exact values', () => {
  const predict = (_, { columns: [a, b, c, d] }) =>
    a.map((value, i) => (value * b[i]) / 50 + (Math.max(c[i], d[i]) * b[i]) / 10);
  const game = { playerOf: [0, 1, 2, 3], players: 4, means: reference.background };
  shapValues(
    { predict },
    undefined,
    { ...rows, columns: rows.columns.slice(0, 4) },
    game,
    new Random(1),
    2000,
  ).forEach((values, row) => expectClose(values, reference.curvedShap[row], 0.02));
});

const institution = studyOf(simulateRecords({ students: 60 }), {
  settings: { bart: { burnIn: 20, draws: 30 } },
});

test.each(methodNames)('the contributions of %s add up to its raw output from one base', async (method) => {
  const study = await institution;
  const { roster } = study;
  const [stage, students] = [roster.stages[1], Int32Array.of(240, 241, 242, 243)];
  const predictor = await predictorOf(study, specOf(study, method, stage));
  const raw = rawOutput(predictor, matrixFor(roster, { predictor, stage, rows: students }));
  const found = explainRows(roster, { predictor, stage, rows: students, seed: 1 });
  found.forEach(({ reasons, recorded }, i) => {
    expect(found[0].base + recorded + sum(reasons.map(({ contribution }) => contribution))).toBeCloseTo(
      raw[i],
      5,
    );
    expect(new Set(reasons.map(({ source }) => source.name)).size).toBe(reasons.length);
  });
});
