import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import type { Counter } from './counter';
import { combinations, type Arc, type Dag, type Rules } from './network';
import { Pattern } from './pattern';

const LEVEL = 0.05;
/** Bounds the tests of one pair at one depth, in a graph too dense for PC to thin. */
const MOST_SUBSETS = 2000;

function* subsets(from: number[], size: number, first = 0, chosen: number[] = []): Generator<number[]> {
  if (chosen.length === size) yield chosen;
  else for (let i = first; i < from.length; i++) yield* subsets(from, size, i + 1, [...chosen, from[i]]);
}

/** The order-independent PC algorithm (Colombo and Maathuis, 2014), with G² tests. */
export function pc(counter: Counter, rules: Rules): Dag {
  const { levelCounts } = counter.data;
  const all = [...levelCounts.keys()];
  const isRequired = (a: number, b: number): boolean =>
    rules.required.some((arc) => arc.includes(a) && arc.includes(b));
  let edges = all.flatMap((a) =>
    all
      .filter((b) => b > a && (rules.allows(a, b) || rules.allows(b, a) || isRequired(a, b)))
      .map((b): Arc => [a, b]),
  );
  const separators = new Map<number, number[]>();

  function areIndependent(a: number, b: number, given: number[]): boolean {
    const freedom = (levelCounts[a] - 1) * (levelCounts[b] - 1) * combinations(levelCounts, given);
    const statistic = counter.dependence(a, b, given);
    return !freedom || statistic < freedom || chiSquareCdf(statistic, freedom) < 1 - LEVEL;
  }

  for (let depth = 0, isDeeper = true; isDeeper; depth++) {
    // Fixed for the whole depth, which is what makes the order of the variables not matter.
    const neighbours = all.map((variable) =>
      edges.filter((edge) => edge.includes(variable)).map(([a, b]) => a + b - variable),
    );
    edges = edges.filter(([a, b]) => {
      if (isRequired(a, b)) return true;
      const [ofA, ofB] = [a, b].map((end) => neighbours[end].filter((each) => each !== a && each !== b));
      let tests = 0;
      for (const around of [ofA, ofB]) {
        for (const given of subsets(around, depth)) {
          if (++tests > MOST_SUBSETS) break;
          if ((around === ofB && given.every((each) => ofA.includes(each))) || !areIndependent(a, b, given))
            continue;
          separators.set(a * all.length + b, given);
          return false;
        }
      }
      return true;
    });
    isDeeper = neighbours.some(({ length }) => length > depth + 1);
  }
  const pattern = new Pattern(all.length, edges, rules);
  pattern.directColliders((a, c, b) => separators.get(a * all.length + b)?.includes(c) === false);
  return pattern.toDag(rules);
}
