import { gram, type Vectors } from '../../numeric/products';
import { allRows } from '../../numeric/rows';

/** Ward's hierarchy by nearest-neighbour chains (Murtagh 1983). Gives its partition into any number of clusters. */
export function wardPartitions(rows: Vectors): (count: number) => Int32Array {
  const size = rows.length;
  const costs = gram(rows);
  const norms = costs.map((row, i) => row[i]);
  costs.forEach((row, i) =>
    row.forEach(
      (product, j) => (row[j] = i === j ? Infinity : Math.max(0, norms[i] + norms[j] - 2 * product)),
    ),
  );
  const sizes = new Float64Array(size).fill(1);
  const merges: { a: number; b: number; cost: number }[] = [];
  for (const chain: number[] = []; merges.length < size - 1;) {
    const a = chain.at(-1) ?? chain[chain.push(sizes.findIndex(Boolean)) - 1];
    let b = chain.at(-2) ?? a;
    for (let other = 0; other < size; other++) if (costs[a][other] < costs[a][b]) b = other;
    if (b !== chain.at(-2)) {
      chain.push(b);
      continue;
    }
    chain.length -= 2;
    const cost = costs[a][b];
    merges.push({ a, b, cost });
    for (let c = 0; c < size; c++) {
      if (!sizes[c]) continue;
      costs[a][c] = costs[c][a] =
        ((sizes[a] + sizes[c]) * costs[a][c] + (sizes[b] + sizes[c]) * costs[b][c] - sizes[c] * cost) /
        (sizes[a] + sizes[b] + sizes[c]);
      costs[c][b] = Infinity;
    }
    [sizes[a], sizes[b]] = [sizes[a] + sizes[b], 0];
  }
  merges.sort((x, y) => x.cost - y.cost);
  return (count) => {
    const leader = allRows(size);
    const find = (row: number): number => (leader[row] === row ? row : (leader[row] = find(leader[row])));
    for (const { a, b } of merges.slice(0, size - count)) leader[find(b)] = find(a);
    const leaders = [...new Set(leader.map(find))];
    return leader.map((row) => leaders.indexOf(find(row)));
  };
}
