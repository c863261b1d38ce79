import { indexOfLeast, sum } from '../numeric/summary';
import { problem } from '../text/problem';
import { ancestors, combinations, MISSING, type Network } from './network';

const MOST_FACTOR_CELLS = 2_000_000;

/** A level for each variable, or `MISSING`. */
export type Observed = ArrayLike<number>;

/** A view of a table: the cell for some levels is `first` plus each variable's level times its stride. */
interface Factor {
  variables: number[];
  strides: number[];
  first: number;
  values: Float64Array;
}

function factorOver(variables: number[], levelCounts: number[], values: Float64Array): Factor {
  return {
    variables,
    strides: variables.map((_, i) => combinations(levelCounts, variables.slice(i + 1))),
    first: 0,
    values,
  };
}

function restricted({ variables, strides, values }: Factor, observed: Observed): Factor {
  const isFree = (_: number, i: number): boolean => observed[variables[i]] === MISSING;
  const first = sum(variables.map((variable, i) => (isFree(0, i) ? 0 : observed[variable] * strides[i])));
  return { variables: variables.filter(isFree), strides: strides.filter(isFree), first, values };
}

/** Multiplies factors, and sums out one variable if given. */
function product(factors: Factor[], levelCounts: number[], summed?: number): Factor {
  const kept = [...new Set(factors.flatMap(({ variables }) => variables))].filter(
    (variable) => variable !== summed,
  );
  const all = summed === undefined ? kept : [...kept, summed];
  const cells = combinations(levelCounts, all);
  if (cells > MOST_FACTOR_CELLS) throw problem('study.networkTooDense');
  const run = summed === undefined ? 1 : levelCounts[summed];
  const strides = all.map((variable) =>
    Int32Array.from(factors, ({ variables, strides }) => strides[variables.indexOf(variable)] ?? 0),
  );
  const [values, levels, at] = [
    new Float64Array(cells / run),
    new Int32Array(all.length),
    Int32Array.from(factors, ({ first }) => first),
  ];
  for (let cell = 0; cell < cells; cell++) {
    let value = 1;
    for (let k = 0; k < factors.length; k++) value *= factors[k].values[at[k]];
    values[(cell / run) | 0] += value;
    for (let i = all.length - 1; i >= 0; i--) {
      const wraps = ++levels[i] === levelCounts[all[i]];
      for (let k = 0; k < at.length; k++) at[k] += strides[i][k] * (wraps ? 1 - levels[i] : 1);
      if (!wraps) break;
      levels[i] = 0;
    }
  }
  return factorOver(kept, levelCounts, values);
}

/**
 * By variable elimination, smallest table first: the probability of the evidence jointly with each level of a
 * variable, or alone where none is given.
 */
export function jointWith(
  { parents, levelCounts, tables }: Network,
  observed: Observed,
  target?: number,
): Float64Array {
  const relevant = [
    ...ancestors(
      parents,
      [...parents.keys()].filter((variable) => variable === target || observed[variable] !== MISSING),
    ),
  ];
  let factors = relevant.map((variable) =>
    restricted(factorOver([...parents[variable], variable], levelCounts, tables[variable]), observed),
  );
  const holding = (variable: number): Factor[] =>
    factors.filter(({ variables }) => variables.includes(variable));
  const hidden = relevant.filter((variable) => variable !== target && observed[variable] === MISSING);
  const sizeOf = (variable: number): number =>
    combinations(levelCounts, [...new Set(holding(variable).flatMap(({ variables }) => variables))]);
  for (const sizes = hidden.map(sizeOf); hidden.length;) {
    const next = indexOfLeast(sizes);
    sizes.splice(next, 1);
    const [variable] = hidden.splice(next, 1);
    const made = product(holding(variable), levelCounts, variable);
    factors = [...factors.filter(({ variables }) => !variables.includes(variable)), made];
    hidden.forEach((each, i) => made.variables.includes(each) && (sizes[i] = sizeOf(each)));
  }
  return product(factors, levelCounts).values;
}

/** Every variable's probabilities, given the evidence. */
export function marginals(network: Network, observed: Observed): Float64Array[] {
  const [chance] = jointWith(network, observed);
  if (!chance) throw problem('study.evidenceImpossible');
  return network.levelCounts.map((count, variable) =>
    observed[variable] === MISSING
      ? jointWith(network, observed, variable).map((joint) => joint / chance)
      : new Float64Array(count).fill(1, observed[variable], observed[variable] + 1),
  );
}

/** For each variable, how many bits it would tell about a target, beyond the evidence. */
export function informationAbout(
  network: Network,
  observed: Observed,
  target: number,
  now = marginals(network, observed),
): number[] {
  const bits = now.map(() => 0);
  now[target].forEach((chance, level) => {
    if (!chance) return;
    marginals(network, Array.from(observed).with(target, level)).forEach((given, variable) => {
      bits[variable] +=
        chance * sum(given.map((each, k) => each && each * Math.log2(each / now[variable][k])));
    });
  });
  return bits;
}
