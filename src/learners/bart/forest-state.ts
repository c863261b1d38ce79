import type { Matrix } from '../../numeric/matrix';
import { allRows, sortedBy } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import type { NodeStore } from '../trees/ensemble';

/** As in dbarts, cut points are spread evenly over each column's range. */
export const CUTS = 100;
/** Node slots for each tree. The prior makes a tree of this size all but impossible. */
export const SLOTS = 64;
export const NONE = -1;

/**
 * The sampler's trees. Each keeps its rows sorted by leaf. A node is a slot number; siblings take an even
 * slot and the next, and a tree's root takes its first.
 */
export class ForestState {
  /** For each column that varies: its position in the matrix, each row's interval between cut points, the rows in that order, and how many are left of each cut. */
  readonly columns: {
    position: number;
    low: number;
    step: number;
    codes: Uint8Array;
    order: Int32Array;
    ends: Int32Array;
  }[];
  readonly rows: Int32Array;
  /** For each tree in turn, the slot within it of each row's leaf. */
  readonly leafOf: Uint8Array;
  readonly left: Int32Array;
  readonly parent: Int32Array;
  readonly depth: Int32Array;
  readonly column: Int32Array;
  readonly cut: Int32Array;
  readonly start: Int32Array;
  readonly end: Int32Array;
  readonly weight: Float64Array;
  readonly value: Float64Array;
  /** The sum of a leaf's kept values since its tree last changed shape. */
  readonly kept: Float64Array;
  /** Each tree's leaves, from its first slot on. */
  readonly leaves: Int32Array;
  readonly leafCount: Int32Array;
  private readonly spare: Int32Array;

  constructor({ rowCount, columns }: Matrix, trees: number, totalWeight: number) {
    this.columns = columns.flatMap((values, position) => {
      const [low, high] = extent(values);
      const step = (high - low) / (CUTS + 1);
      if (!step) return [];
      const codes = new Uint8Array(rowCount);
      for (let row = 0; row < rowCount; row++)
        codes[row] = Math.max(0, Math.min(CUTS, Math.ceil((values[row] - low) / step) - 1));
      const ends = new Int32Array(CUTS + 1);
      for (const code of codes) ends[code]++;
      for (let cut = 1; cut <= CUTS; cut++) ends[cut] += ends[cut - 1];
      return [{ position, low, step, codes, ends, order: sortedBy(allRows(rowCount), codes) }];
    });
    const whole = (): Int32Array => new Int32Array(trees * SLOTS);
    [this.left, this.parent] = [whole().fill(NONE), whole().fill(NONE)];
    [this.depth, this.column, this.cut, this.start, this.end, this.leaves] = [
      whole(),
      whole(),
      whole(),
      whole(),
      whole(),
      whole(),
    ];
    [this.weight, this.value, this.kept] = [0, 1, 2].map(() => new Float64Array(trees * SLOTS));
    this.leafCount = new Int32Array(trees).fill(1);
    this.rows = new Int32Array(trees * rowCount);
    this.spare = new Int32Array(rowCount);
    this.leafOf = new Uint8Array(trees * rowCount);
    for (let tree = 0; tree < trees; tree++) {
      const root = (this.leaves[tree * SLOTS] = tree * SLOTS);
      this.start[root] = tree * rowCount;
      this.end[root] = (tree + 1) * rowCount;
      this.weight[root] = totalWeight;
      for (let row = 0; row < rowCount; row++) this.rows[tree * rowCount + row] = row;
    }
  }

  /** Splits a leaf. Both children take its value, so that no residual changes. Gives the left one. */
  split(tree: number, node: number, column: number, cut: number, rightWeight: number): number {
    const { rows, leaves, leafOf, spare } = this;
    const { codes } = this.columns[column];
    let left = tree * SLOTS + 2;
    while (this.parent[left] !== NONE) left += 2;
    let middle = this.start[node], moved = 0; // prettier-ignore
    for (
      let i = middle, last = this.end[node], first = tree * codes.length, right = (left % SLOTS) + 1;
      i < last;
      i++
    ) {
      const row = rows[i], goesLeft = (codes[row] - cut - 1) >>> 31; // prettier-ignore
      rows[middle] = spare[moved] = row;
      leafOf[(first + row) | 0] = right - goesLeft;
      middle = (middle + goesLeft) | 0;
      moved = (moved + 1 - goesLeft) | 0;
    }
    for (let i = 0; i < moved; i++) rows[(middle + i) | 0] = spare[i];
    for (let child = left; child <= left + 1; child++) {
      this.parent[child] = node;
      this.left[child] = NONE;
      this.depth[child] = this.depth[node] + 1;
      this.value[child] = this.value[node];
    }
    this.start[left] = this.start[node];
    this.end[left] = this.start[left + 1] = middle;
    this.end[left + 1] = this.end[node];
    this.weight[left] = this.weight[node] - rightWeight;
    this.weight[left + 1] = rightWeight;
    this.left[node] = left;
    this.column[node] = column;
    this.cut[node] = cut;
    this.replaceLeaf(tree, node, left);
    leaves[tree * SLOTS + this.leafCount[tree]++] = left + 1;
    return left;
  }

  private replaceLeaf(tree: number, leaf: number, by: number): void {
    let at = tree * SLOTS;
    while (this.leaves[at] !== leaf) at++;
    this.leaves[at] = by;
  }

  /** Makes a leaf of a node whose children are leaves. Unless it `stays` one, its rows are left for `split` to place. */
  join(tree: number, node: number, stays: boolean): void {
    const { rows, leafOf } = this;
    const left = this.left[node];
    for (
      let i = this.start[node], last = this.end[node], first = this.start[tree * SLOTS], slot = node % SLOTS;
      stays && i < last;
      i++
    )
      leafOf[first + rows[i]] = slot;
    this.replaceLeaf(tree, left, node);
    this.replaceLeaf(tree, left + 1, this.leaves[tree * SLOTS + --this.leafCount[tree]]);
    this.left[node] = this.parent[left] = NONE;
  }

  /** Copies a tree into a store, with the given values at its leaves. */
  write(node: number, values: Float64Array, store: NodeStore, at = store.addRoot()): void {
    store.cover[at] = this.weight[node];
    const left = this.left[node];
    if (left === NONE) {
      store.value[at] = values[node];
      return;
    }
    const { position, low, step } = this.columns[this.column[node]];
    const child = store.split(at, position, low + step * (this.cut[node] + 1));
    this.write(left, values, store, child);
    this.write(left + 1, values, store, child + 1);
  }
}
