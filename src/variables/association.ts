import gammaln from '@stdlib/math-base-special-gammaln';
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import fCdf from '@stdlib/stats-base-dists-f-cdf';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import { cellsOf, cellTotals, type Cells } from '../numeric/cells';
import type { Outcome } from '../numeric/outcome';
import { dot } from '../numeric/products';
import { allRows, pick, rowsWhere } from '../numeric/rows';
import { mean, standardDeviation, sum } from '../numeric/summary';
import type { Values } from '../roster/roster';
import { message } from '../text/message';
import { centred, designEffect, repeatsOf } from './repeats';

export const TESTS = {
  'chi-square': message('methods.testChiSquare'),
  fisher: message('methods.testFisher'),
  welch: message('methods.testWelch'),
  anova: message('methods.testAnova'),
  correlation: message('methods.testCorrelation'),
};

export const EFFECTS = {
  cramer: message('methods.effectCramer'),
  cohen: message('methods.effectCohen'),
  eta: message('methods.effectEta'),
  r: message('methods.effectR'),
};

export interface Test {
  test: keyof typeof TESTS;
  effectName: keyof typeof EFFECTS;
  effect: number;
  p: number;
}

const twoSided = (t: number, freedom: number): number =>
  Math.abs(t) === Infinity ? 0 : 2 * tCdf(-Math.abs(t), freedom);

export function correlationOf(a: Float64Array, b: Float64Array): number {
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

function correlation(a: Float64Array, b: Float64Array, inflation: number): Test {
  const effect = correlationOf(a, b);
  return {
    test: 'correlation',
    effectName: 'r',
    effect,
    p: twoSided(effect * Math.sqrt((a.length - 2) / inflation / Math.max(0, 1 - effect ** 2)), a.length - 2),
  };
}

/** Compares the means of the values where the side is true and where it is not. */
function welch(values: Float64Array, isSecond: (row: number) => boolean, inflation: number): Test {
  const [a, b] = [false, true].map((side) => {
    const own = pick(
      values,
      rowsWhere(values.length, (row) => isSecond(row) === side),
    );
    const squares = standardDeviation(own) ** 2 * (own.length - 1);
    return { size: own.length, centre: mean(own), squares, error: squares / (own.length - 1) / own.length };
  });
  const freedom = (a.error + b.error) ** 2 / (a.error ** 2 / (a.size - 1) + b.error ** 2 / (b.size - 1));
  const effect = (b.centre - a.centre) / Math.sqrt((a.squares + b.squares) / (a.size + b.size - 2));
  return {
    test: 'welch',
    effectName: 'cohen',
    effect,
    p: twoSided((b.centre - a.centre) / Math.sqrt(inflation * (a.error + b.error)), freedom),
  };
}

/** The two-sided test of a 2 × 2 table, from one level's size and events and those of all. */
function fisher(size: number, events: number, all: number, allEvents: number): number {
  const logChoose = (n: number, k: number): number => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
  const chance = (k: number): number =>
    Math.exp(logChoose(allEvents, k) + logChoose(all - allEvents, size - k) - logChoose(all, size));
  let p = 0;
  for (let k = Math.max(0, size + allEvents - all); k <= Math.min(size, allEvents); k++)
    if (chance(k) <= chance(events) * (1 + 1e-7)) p += chance(k);
  return Math.min(1, p);
}

const LEAST_EXPECTED = 5;

function byLevels(cells: Cells, { kind, values }: Outcome, inflation: number): Test {
  const { sizes, totals } = cellTotals(cells, values);
  const centre = mean(values);
  let groups = [...sizes.keys()]
    .filter((cell) => sizes[cell])
    .map((cell) => ({ cell, size: sizes[cell], total: totals[cell] }));
  if (kind === 'mark' && groups.length === 2)
    return welch(values, (row) => cells.of[row] === groups[1].cell, inflation);
  const isThin = ({ size }: { size: number }): boolean =>
    kind === 'risk' && size * Math.min(centre, 1 - centre) < LEAST_EXPECTED;
  const thin = groups.filter(isThin);
  // The chi-square distribution is a poor guide to thin levels, so they are taken together where others remain.
  if (thin.length > 1 && groups.length > thin.length) {
    groups = [
      ...groups.filter((group) => !isThin(group)),
      { cell: -1, size: sum(thin.map(({ size }) => size)), total: sum(thin.map(({ total }) => total)) },
    ];
  }
  const explained =
    sum(groups.map(({ size, total }) => (total - size * centre) ** 2 / size)) /
    dot(centred(values), centred(values));
  const [effect, between, within] = [Math.sqrt(explained), groups.length - 1, values.length - groups.length];
  if (kind === 'mark')
    return {
      test: 'anova',
      effectName: 'eta',
      effect,
      p: fCdf((Math.max(0, 1 - explained) / within) * (between / explained) * inflation, within, between),
    };
  const effective = (count: number): number => Math.round(count / inflation);
  if (groups.length === 2 && groups.some(isThin))
    return {
      test: 'fisher',
      effectName: 'cramer',
      effect,
      p: fisher(
        effective(groups[0].size),
        effective(groups[0].total),
        effective(values.length),
        effective(sum(values)),
      ),
    };
  return {
    test: 'chi-square',
    effectName: 'cramer',
    effect,
    p: between ? 1 - chiSquareCdf((explained * values.length) / inflation, between) : NaN,
  };
}

/** In bits, with Miller and Madow's correction for what chance alone would give. */
export function mutualInformation(a: Cells, b: Cells): number {
  const size = a.of.length;
  const entropy = (of: Int32Array, count: number): number => {
    const shares = cellTotals({ of, count }, new Float64Array(size))
      .sizes.filter(Boolean)
      .map((each) => each / size);
    return -sum(shares.map((share) => share * Math.log(share))) + (shares.length - 1) / (2 * size);
  };
  const joint = entropy(
    a.of.map((cell, row) => cell * b.count + b.of[row]),
    a.count * b.count,
  );
  return Math.max(0, entropy(a.of, a.count) + entropy(b.of, b.count) - joint) / Math.LN2;
}

/**
 * The test that suits a column and the outcome, on the students for whom the column is not blank.
 * @param people Whose each row is, where one person may have several.
 */
export function testAgainst(
  { values, levels }: Values,
  outcome: Outcome,
  people?: ArrayLike<number>,
): Test & { students: number; information: number } {
  const rows = rowsWhere(values.length, (row) => !Number.isNaN(values[row]));
  const [own, against] = [pick(values, rows), { ...outcome, values: pick(outcome.values, rows) }];
  const cells = cellsOf({ values: own, levels }, 10);
  const isCategory = levels || (cells.isExact && cells.count <= 3);
  const byPerson = people && repeatsOf(pick(people, rows));
  const inflation = byPerson ? designEffect(isCategory ? cells : own, against.values, byPerson) : 1;
  const ofNumbers = (): Test =>
    outcome.kind === 'risk'
      ? welch(own, (row) => against.values[row] === 1, inflation)
      : correlation(own, against.values, inflation);
  const test = isCategory ? byLevels(cells, against, inflation) : ofNumbers();
  return { ...test, students: rows.length, information: mutualInformation(cells, cellsOf(against, 5)) };
}

/** Benjamini and Hochberg's adjustment for false discoveries. A test that could not be made is passed over. */
export function adjusted(ps: number[]): number[] {
  const order = allRows(ps.length)
    .filter((i) => !Number.isNaN(ps[i]))
    .sort((a, b) => ps[b] - ps[a]);
  const found = ps.map(() => NaN);
  order.reduce(
    (least, i, place) => (found[i] = Math.min(least, (ps[i] * order.length) / (order.length - place))),
    1,
  );
  return found;
}
