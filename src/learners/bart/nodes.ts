export const MOST_TREES = 1000;
/** Node slots for each tree. The prior makes a tree of this size all but impossible. */
export const SLOTS = 64;
export const NONE = -1;

// The nodes of the one sampler that runs at a time. A node is a slot number; siblings take an even slot and the
// next, and a tree's root takes its first. As constants they are read faster than as an object's fields.
const ROOM = MOST_TREES * SLOTS;

export const leftOf = new Int32Array(ROOM);
export const parentOf = new Int32Array(ROOM);
export const depthOf = new Int32Array(ROOM);
export const columnOf = new Int32Array(ROOM);
export const cutOf = new Int32Array(ROOM);
/** Where a node's rows start and end in the forest's list of them. */
export const startOf = new Int32Array(ROOM);
export const endOf = new Int32Array(ROOM);
export const weightOf = new Float64Array(ROOM);
export const valueOf = new Float64Array(ROOM);
/** The sum of a leaf's kept values since its tree last changed shape. */
export const keptOf = new Float64Array(ROOM);
/** For a leaf: the weighted sum of what the other trees leave unexplained. */
export const sumOf = new Float64Array(ROOM);
/** Each tree's leaves, from its first slot on. */
export const leaves = new Int32Array(ROOM);
export const leafCount = new Int32Array(MOST_TREES);

/** Makes each tree a single leaf of every row, whatever an earlier fit left. */
export function plantTrees(count: number, rowCount: number, totalWeight: number): void {
  for (const links of [leftOf, parentOf]) links.fill(NONE, 0, count * SLOTS);
  for (const values of [valueOf, keptOf]) values.fill(0, 0, count * SLOTS);
  leafCount.fill(1, 0, count);
  for (let tree = 0; tree < count; tree++) {
    const root = (leaves[tree * SLOTS] = tree * SLOTS);
    startOf[root] = tree * rowCount;
    endOf[root] = (tree + 1) * rowCount;
    weightOf[root] = totalWeight;
  }
}
