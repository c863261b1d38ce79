import { NodeStore } from '../trees/ensemble';
import { CUTS, type ForestState } from './forest-state';
import { columnOf, cutOf, keptOf, leafCount, leaves, leftOf, NONE, SLOTS, weightOf } from './nodes';

/** Room is made for this many nodes for each tree and draw, which a class seldom exceeds. */
const USUAL_NODES = 2;
const MOST_ROOM = 2 ** 20;

/** The sum of every kept tree. Trees with one and the same split, or none, are stored once, their leaves summed. */
export class KeptTrees {
  readonly store: NodeStore;
  /** By rule, the root of the stored tree with that split alone. Zero is the tree with no split. */
  private readonly stumps: Int32Array;

  constructor(
    private readonly state: ForestState,
    treeDraws: number,
  ) {
    this.store = new NodeStore(Math.min(MOST_ROOM, USUAL_NODES * treeDraws));
    this.store.cover[this.store.addRoot()] = weightOf[0];
    this.stumps = new Int32Array(state.columns.length * CUTS);
  }

  /** Takes over a tree's kept values, before its shape changes. */
  add(tree: number): void {
    const { state, store, stumps } = this;
    const root = tree * SLOTS;
    const left = leftOf[root];
    const rule = columnOf[root] * CUTS + cutOf[root];
    if (left === NONE) store.value[0] += keptOf[root];
    else if (leafCount[tree] > 2) state.write(root, keptOf, store);
    else if (!stumps[rule]) state.write(root, keptOf, store, (stumps[rule] = store.addRoot()));
    else {
      store.value[store.left[stumps[rule]]] += keptOf[left];
      store.value[store.left[stumps[rule]] + 1] += keptOf[left + 1];
    }
    for (let k = 0; k < leafCount[tree]; k++) keptOf[leaves[root + k]] = 0;
  }
}
