import type { Random } from '../numeric/random';
import { hillClimb, tabuSearch } from './climb';
import { Counter } from './counter';
import { jointWith } from './inference';
import { latentClasses } from './latent';
import { MISSING, type Dag, type Discrete, type Network, type Rules } from './network';
import { cellOf, fitParameters } from './parameters';
import { pc } from './pc';
import { Scorer } from './scores';
import type { ScoreName, Search } from './settings';
import { k2, naive, treeAugmented } from './simple-searches';

export interface Plan {
  search: Search;
  score: ScoreName;
  rules: Rules;
  outcome: number;
  order: number[];
  classes: number | null;
}

/** For the search alone, a blank takes another student's value at random. That can hide an arc, but never invents one. */
function completed(data: Discrete, random: Random): Discrete {
  const columns = data.columns.map((column) => {
    const known = column.includes(MISSING) ? column.filter((level) => level !== MISSING) : undefined;
    return known
      ? column.map((level) => (level === MISSING ? (known[random.integer(known.length)] ?? 0) : level))
      : column;
  });
  return { ...data, columns };
}

export function searchStructure(
  data: Discrete,
  { search, score, rules, outcome, order }: Plan,
  random: Random,
): { parents: Dag; score: number } {
  const counter = new Counter(completed(data, random));
  const scorer = new Scorer(counter, score);
  const searches: Record<string, () => Dag> = {
    naive: () => naive(data.columns.length, outcome, rules),
    tan: () => treeAugmented(counter, outcome, rules),
    k2: () => k2(scorer, order, rules),
    'hill-climbing': () => hillClimb(scorer, rules),
    tabu: () => tabuSearch(scorer, rules),
    pc: () => pc(counter, rules),
  };
  const parents = searches[search]();
  // PC does not count cells as it goes, so it can ask for a table that is too large.
  parents.forEach((own, variable) => {
    while (scorer.family(variable, own) === -Infinity) own.pop();
  });
  return { parents, score: scorer.total(parents) };
}

/** @param searched The rows on which to find the arcs, where those are not all of them. */
export function learnNetwork(
  data: Discrete,
  plan: Plan,
  random: Random,
  searched = data,
): { network: Network; score: number } {
  if (plan.search === 'latent') return latentClasses(data, plan.classes, random);
  const { parents, score } = searchStructure(searched, plan, random);
  return { network: fitParameters(data, parents), score };
}

/** The probability of one student's values. A hidden class and any blanks are summed out. */
export function probabilityOf(network: Network, levels: Uint8Array): number {
  const hidden = network.parents.length - levels.length;
  if (levels.includes(MISSING)) return jointWith(network, [...levels, ...(hidden ? [MISSING] : [])])[0];
  const whole = Uint8Array.of(...levels, 0);
  let total = 0;
  for (; whole[levels.length] < (hidden ? network.levelCounts.at(-1)! : 1); whole[levels.length]++) {
    total += network.tables.reduce(
      (product, table, variable) => product * table[cellOf(network, variable, whole)],
      1,
    );
  }
  return total;
}
