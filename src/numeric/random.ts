import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { allRows, type Rows } from './rows';

/** A 32-bit hash of a text: FNV-1a, with MurmurHash3's finaliser so that like names land far apart. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A stream of random numbers that depends only on its name: the seed, then the task's own words. */
export class Random {
  private readonly name: string;
  private readonly generator: RandomGenerator;
  private spareNormal = NaN;

  constructor(...name: (string | number)[]) {
    this.name = name.join('/');
    this.generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hashText(`${word}:${this.name}`)));
  }

  /** An independent stream, the same however much has been drawn from this one. */
  branch(...name: (string | number)[]): Random {
    return new Random(this.name, ...name);
  }

  /** Strictly between 0 and 1, so that its logarithm is finite. */
  uniform(): number {
    return ((this.generator.next() >>> 0) + 0.5) / 2 ** 32;
  }

  /** From 0 up to, but not including, `bound`. */
  integer(bound: number): number {
    return (this.uniform() * bound) | 0;
  }

  /** Standard normal, by Marsaglia's polar method, which makes two at a time. */
  normal(): number {
    const spare = this.spareNormal;
    if (!Number.isNaN(spare)) {
      this.spareNormal = NaN;
      return spare;
    }
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const square = x * x + y * y;
      if (square >= 1) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.spareNormal = y * scale;
      return x * scale;
    }
  }

  /** Gamma with unit scale and a shape of at least 1 (Marsaglia and Tsang, 2000). */
  gamma(shape: number): number {
    const d = shape - 1 / 3;
    for (;;) {
      const x = this.normal();
      const v = (1 + x / Math.sqrt(9 * d)) ** 3;
      if (v > 0 && Math.log(this.uniform()) < (x * x) / 2 + d * (1 - v + Math.log(v))) return d * v;
    }
  }

  /** Standard normal, given that it is above the bound (Robert 1995). */
  normalAbove(bound: number): number {
    const rate = (bound + Math.sqrt(bound * bound + 4)) / 2;
    for (;;) {
      const x = bound < 0 ? this.normal() : bound - Math.log(this.uniform()) / rate;
      if (bound < 0 ? x > bound : this.uniform() < Math.exp(-((x - rate) ** 2) / 2)) return x;
    }
  }

  /** At most `most` of the rows below `count`, in rising order. */
  sample(count: number, most: number): Rows {
    return count <= most ? allRows(count) : this.shuffle(allRows(count)).slice(0, most).sort();
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.integer(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
