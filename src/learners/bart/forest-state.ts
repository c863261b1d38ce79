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
  /** For each column that varies: its position in the matrix, the rows in order of their value, and how many are left of each cut. */
  readonly columns: {
    position: number;
    low: number;
    step: number;
    order: Int32Array;
    ends: Int32Array;
  }[];
  readonly rows: Int32Array;
  /** For each tree in turn, where each row is in `rows`. */
  readonly places: Int32Array;
  /** The rows that `gather` last found, and whether they are those that its rule sends left. */
  readonly gathered: Int32Array;
  gatheredCount = 0;
  gatheredLeft = false;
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
      return [{ position, low, step, ends, order: sortedBy(allRows(rowCount), codes) }];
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
    this.gathered = new Int32Array(rowCount);
    this.places = new Int32Array(trees * rowCount);
    for (let tree = 0; tree < trees; tree++) {
      const root = (this.leaves[tree * SLOTS] = tree * SLOTS);
      this.start[root] = tree * rowCount;
      this.end[root] = (tree + 1) * rowCount;
      this.weight[root] = totalWeight;
      for (let row = 0, at = tree * rowCount; row < rowCount; row++, at++) {
        this.rows[at] = row;
        this.places[at] = at;
      }
    }
  }

  /** Finds a node's rows on one side of a rule: the side with fewer of all the rows, which is often a handful. */
  gather(tree: number, node: number, column: number, cut: number): void {
    const { places, gathered } = this;
    const { order, ends } = this.columns[column];
    const isLeft = (this.gatheredLeft = 2 * ends[cut] < order.length);
    const first = tree * order.length, low = this.start[node] - 1, high = this.end[node]; // prettier-ignore
    let count = 0;
    for (let i = isLeft ? 0 : ends[cut], last = isLeft ? ends[cut] : order.length; i < last; i++) {
      const place = places[first + (gathered[count] = order[i])];
      // Both differences are negative only inside the node. A branch here could not be predicted.
      count = (count + (((low - place) & (place - high)) >>> 31)) | 0;
    }
    this.gatheredCount = count;
  }

  /** Splits a leaf by the rule last gathered. Both children take its value, so that no residual changes. Gives the left one. */
  split(tree: number, node: number, column: number, cut: number, rightWeight: number): number {
    const { rows, leaves, places, gathered, gatheredCount } = this;
    let left = tree * SLOTS + 2;
    while (this.parent[left] !== NONE) left += 2;
    const middle = this.gatheredLeft ? this.start[node] + gatheredCount : this.end[node] - gatheredCount;
    const first = this.start[tree * SLOTS];
    for (let k = 0, to = this.gatheredLeft ? this.start[node] : middle; k < gatheredCount; k++, to++) {
      const row = gathered[k], from = places[first + row], other = rows[to]; // prettier-ignore
      rows[from] = other;
      places[first + other] = from;
      rows[to] = row;
      places[first + row] = to;
    }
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

  /** Makes a leaf of a node whose children are leaves. */
  join(tree: number, node: number): void {
    const left = this.left[node];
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
