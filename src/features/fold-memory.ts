import type { Feature } from './frame';

/**
 * What has been learned from the student tables' columns on one set of training rows. Most columns are the same at
 * every stage, so the later stages of a fold find their work done. A memory never serves other rows.
 */
export class FoldMemory {
  private readonly numbers = new WeakMap<Float64Array, number>();
  private readonly known = new Map<string, unknown>();
  private columnCount = 0;

  /** The result of some work that rests on these columns and the training rows alone. */
  recall<Result>(work: string, columns: Feature[], workOut: () => Result): Result {
    const key = `${work} ${columns.map((column) => `${this.numberOf(column)} ${column.name}`).join('\n')}`;
    if (!this.known.has(key)) this.known.set(key, workOut());
    return this.known.get(key) as Result;
  }

  /** A column whose values come in over time has other values at each stage, and so another number. */
  private numberOf({ values }: Feature): number {
    if (!this.numbers.has(values)) this.numbers.set(values, this.columnCount++);
    return this.numbers.get(values)!;
  }
}
