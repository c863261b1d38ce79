import { Graph, layout } from '@dagrejs/dagre';
import { arcsOf } from '../../networks/network';
import type { FittedNetwork } from '../../study/jobs/patterns/network';

export const BOX = { width: 216, title: 38, row: 24, foot: 4 };

export interface GraphLayout {
  width: number;
  height: number;
  /** Each node's top left corner. */
  boxes: { variable: number; x: number; y: number; height: number }[];
  lines: { path: string; hasHead: boolean }[];
}

/** Places some of the variables, and the arcs among them. */
export function layOut({ nodes, network, undirected }: FittedNetwork, variables: number[]): GraphLayout {
  const graph = new Graph().setGraph({ nodesep: 18, edgesep: 8, ranksep: 44, marginx: 12, marginy: 12 });
  for (const variable of variables) {
    const height = BOX.title + nodes[variable].levels.length * BOX.row + BOX.foot;
    graph.setNode(String(variable), { width: BOX.width, height });
  }
  const arcs = arcsOf(network.parents).filter((arc) => arc.every((end) => variables.includes(end)));
  for (const [from, to] of arcs) graph.setEdge(String(from), String(to), {});
  layout(graph);
  const open = new Set(undirected.map(String));
  return {
    width: graph.graph().width!,
    height: graph.graph().height!,
    boxes: variables.map((variable) => {
      const { x, y, height } = graph.node(String(variable));
      return { variable, x: x - BOX.width / 2, y: y - height / 2, height };
    }),
    lines: arcs.map((arc) => ({
      path: `M${graph
        .edge(String(arc[0]), String(arc[1]))
        .points.map(({ x, y }: { x: number; y: number }) => `${x},${y}`)
        .join('L')}`,
      hasHead: !open.has(String(arc)),
    })),
  };
}
