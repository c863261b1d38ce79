import gammaln from '@stdlib/math-base-special-gammaln';
import { sum } from '../numeric/summary';
import type { Counter } from './counter';
import type { Dag } from './network';
import type { ScoreName } from './settings';

function scoreOf(counts: Int32Array, levels: number, name: ScoreName, size: number): number {
  const prior = name === 'k2' ? 1 : 1 / counts.length;
  const [ofCell, ofRun] = name === 'bic' ? [0, 0] : [gammaln(prior), gammaln(levels * prior)];
  let score = name === 'bic' ? (-Math.log(size) / 2) * (counts.length / levels) * (levels - 1) : 0;
  for (let first = 0; first < counts.length; first += levels) {
    let all = 0;
    for (let cell = first; cell < first + levels; cell++) {
      const count = counts[cell];
      all += count;
      if (count) score += name === 'bic' ? count * Math.log(count) : gammaln(prior + count) - ofCell;
    }
    if (all) score -= name === 'bic' ? all * Math.log(all) : gammaln(levels * prior + all) - ofRun;
  }
  return score;
}

/** Scores in natural logarithms, larger being better, as bnlearn's. BDeu has an equivalent sample size of 1. */
export class Scorer {
  private readonly known = new Map<string, number>();

  constructor(
    readonly counter: Counter,
    private readonly name: ScoreName,
  ) {}

  /** A variable's score with the given parents, and one more if given. */
  family(variable: number, parents: number[], extra?: number): number {
    const key = String.fromCharCode(
      variable,
      ...(extra === undefined ? parents : [...parents, extra]).toSorted((a, b) => a - b),
    );
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const { levelCounts, size } = this.counter.data;
    const counts = this.counter.count(parents, extra, variable);
    const score = counts ? scoreOf(counts, levelCounts[variable], this.name, size) : -Infinity;
    this.known.set(key, score);
    // Where the score is the same for equivalent graphs, a lone arc's score gives that of its reverse.
    if (counts && !parents.length && extra !== undefined && this.name !== 'k2') {
      const reverse = score - this.family(variable, []) + this.family(extra, []);
      this.known.set(String.fromCharCode(extra, variable), reverse);
    }
    return score;
  }

  total(parents: Dag): number {
    return sum(parents.map((own, variable) => this.family(variable, own)));
  }
}
