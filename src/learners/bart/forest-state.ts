import type { Matrix } from '../../numeric/matrix';
import { allRows, sortedBy } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import type { NodeStore } from '../trees/ensemble';
import {
  columnOf,
  cutOf,
  depthOf,
  endOf,
  leafCount,
  leaves,
  leftOf,
  NONE,
  parentOf,
  plantTrees,
  SLOTS,
  startOf,
  valueOf,
  weightOf,
} from './nodes';

/** As in dbarts, cut points are spread evenly over each column's range. */
export const CUTS = 100;

/** The rows of the sampler's trees, which each keeps sorted by leaf, and the moves that change the trees' shapes. */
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
    plantTrees(trees, rowCount, totalWeight);
    this.rows = new Int32Array(trees * rowCount);
    this.gathered = new Int32Array(rowCount);
    this.places = new Int32Array(trees * rowCount);
    for (let tree = 0; tree < trees; tree++) {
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
    const first = tree * order.length, low = startOf[node] - 1, high = endOf[node]; // prettier-ignore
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
    const { rows, places, gathered, gatheredCount } = this;
    let left = tree * SLOTS + 2;
    while (parentOf[left] !== NONE) left += 2;
    const middle = this.gatheredLeft ? startOf[node] + gatheredCount : endOf[node] - gatheredCount;
    const first = startOf[tree * SLOTS];
    for (let k = 0, to = this.gatheredLeft ? startOf[node] : middle; k < gatheredCount; k++, to++) {
      const row = gathered[k], from = places[first + row], other = rows[to]; // prettier-ignore
      rows[from] = other;
      places[first + other] = from;
      rows[to] = row;
      places[first + row] = to;
    }
    for (let child = left; child <= left + 1; child++) {
      parentOf[child] = node;
      leftOf[child] = NONE;
      depthOf[child] = depthOf[node] + 1;
      valueOf[child] = valueOf[node];
    }
    startOf[left] = startOf[node];
    endOf[left] = startOf[left + 1] = middle;
    endOf[left + 1] = endOf[node];
    weightOf[left] = weightOf[node] - rightWeight;
    weightOf[left + 1] = rightWeight;
    leftOf[node] = left;
    columnOf[node] = column;
    cutOf[node] = cut;
    this.replaceLeaf(tree, node, left);
    leaves[tree * SLOTS + leafCount[tree]++] = left + 1;
    return left;
  }

  private replaceLeaf(tree: number, leaf: number, by: number): void {
    let at = tree * SLOTS;
    while (leaves[at] !== leaf) at++;
    leaves[at] = by;
  }

  /** Makes a leaf of a node whose children are leaves. */
  join(tree: number, node: number): void {
    const left = leftOf[node];
    this.replaceLeaf(tree, left, node);
    this.replaceLeaf(tree, left + 1, leaves[tree * SLOTS + --leafCount[tree]]);
    leftOf[node] = parentOf[left] = NONE;
  }

  /** Copies a tree into a store, with the given values at its leaves. */
  write(node: number, values: Float64Array, store: NodeStore, at = store.addRoot()): void {
    store.cover[at] = weightOf[node];
    const left = leftOf[node];
    if (left === NONE) {
      store.value[at] = values[node];
      return;
    }
    const { position, low, step } = this.columns[columnOf[node]];
    const child = store.split(at, position, low + step * (cutOf[node] + 1));
    this.write(left, values, store, child);
    this.write(left + 1, values, store, child + 1);
  }
}
