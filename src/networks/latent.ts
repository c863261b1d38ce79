import type { Random } from '../numeric/random';
import { zeroVectors } from '../numeric/products';
import { sum } from '../numeric/summary';
import { MISSING, type Discrete, type Network } from './network';
import { smoothed } from './parameters';

const STARTS = 5;
/** Every start gets a few rounds, and the best goes on until it settles. */
const ROUNDS = { trial: 12, most: 200 };
const MOST_CLASSES = 8;

type Fit = { memberships: Float64Array[]; tables: Float64Array[]; likelihood: number };

function improve(
  { size, columns, levelCounts }: Discrete,
  { memberships }: Pick<Fit, 'memberships'>,
  rounds: number,
): Fit {
  const classes = memberships.length;
  let [tables, likelihood]: [Float64Array[], number] = [[], -Infinity];
  for (let round = 0, gain = Infinity; round < rounds && gain > 1e-6 * size; round++) {
    tables = columns.map((column, variable) => {
      const levels = levelCounts[variable];
      const counts = new Float64Array(classes * levels);
      memberships.forEach((own, k) => {
        for (let row = 0; row < size; row++)
          if (column[row] !== MISSING) counts[k * levels + column[row]] += own[row];
      });
      return smoothed(counts, levels);
    });
    tables.push(smoothed(Float64Array.from(memberships, sum), classes));
    // Products of 80 smoothed probabilities stay far above the least double.
    memberships.forEach((own, k) => {
      own.fill(tables[columns.length][k]);
      columns.forEach((column, variable) => {
        const [table, first] = [tables[variable], k * levelCounts[variable]];
        for (let row = 0; row < size; row++)
          if (column[row] !== MISSING) own[row] *= table[first + column[row]];
      });
    });
    let total = 0;
    for (let row = 0; row < size; row++) {
      let all = Number.MIN_VALUE;
      for (let k = 0; k < classes; k++) all += memberships[k][row];
      for (let k = 0; k < classes; k++) memberships[k][row] /= all;
      total += Math.log(all);
    }
    [gain, likelihood] = [total - likelihood, total];
  }
  return { memberships, tables, likelihood };
}

function withClasses(data: Discrete, classes: number, random: Random): { network: Network; score: number } {
  const trials = Array.from({ length: STARTS }, () => {
    const memberships = zeroVectors(classes, data.size);
    for (let row = 0; row < data.size; row++) memberships[random.integer(classes)][row] = 1;
    return improve(data, { memberships }, ROUNDS.trial);
  });
  const { tables, likelihood } = improve(
    data,
    trials.reduce((a, b) => (b.likelihood > a.likelihood ? b : a)),
    ROUNDS.most,
  );
  const free = classes - 1 + classes * sum(data.levelCounts.map((levels) => levels - 1));
  const network = {
    parents: [...data.columns.map(() => [data.columns.length]), []],
    levelCounts: [...data.levelCounts, classes],
    tables,
  };
  return { network, score: likelihood - (free * Math.log(data.size)) / 2 };
}

/** A hidden class, added as the last variable, is every other's only parent. The score is its BIC. */
export function latentClasses(
  data: Discrete,
  classes: number | null,
  random: Random,
): { network: Network; score: number } {
  let best = withClasses(data, classes ?? 2, random.branch(2));
  for (let count = 3; classes === null && count <= MOST_CLASSES; count++) {
    const next = withClasses(data, count, random.branch(count));
    if (next.score <= best.score) break;
    best = next;
  }
  return best;
}
