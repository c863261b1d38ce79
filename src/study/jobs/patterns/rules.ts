import type { Arc, Rules } from '../../../networks/network';
import type { ResolvedNetwork } from '../../../networks/settings';

import type { Node } from './nodes';
export function rulesOf(
  nodes: Node[],
  { search, constraints, maxParents, require = [], forbid = [] }: ResolvedNetwork,
): Rules {
  const arcsAmong = (arcs: [string, string][]): Arc[] =>
    arcs
      .map((arc) => arc.map((name) => nodes.findIndex((node) => node.name === name)) as Arc)
      .filter((arc) => !arc.includes(-1));
  const [required, forbidden] = [arcsAmong(require), new Set(arcsAmong(forbid).map(String))];
  const isFree = constraints === 'none' || search === 'naive' || search === 'tan';
  return {
    required,
    mostParents: maxParents,
    allows: (from, to) =>
      !forbidden.has(`${from},${to}`) && (isFree || nodes[from].knownFrom <= nodes[to].knownFrom),
  };
}

/** The user's order, then the rest by stage and by how much they tell. */
export function orderOf(nodes: Node[], { order = [] }: ResolvedNetwork): number[] {
  const place = (variable: number): number => order.indexOf(nodes[variable].name) + 1 || Infinity;
  return [...nodes.keys()].sort(
    (a, b) =>
      place(a) - place(b) ||
      nodes[a].knownFrom - nodes[b].knownFrom ||
      nodes[b].information - nodes[a].information,
  );
}
