import { combinations } from '../../src/networks/network';
import { cellOf, smoothed } from '../../src/networks/parameters';

/** Parents come before their children. */
export function randomNetwork(count, random, density = 0.45) {
  const levelCounts = Array.from({ length: count }, () => 2 + random.integer(2));
  const parents = levelCounts.map((_, variable) =>
    [...Array(variable).keys()].filter(() => random.uniform() < density).slice(-3),
  );
  const tables = parents.map((own, variable) =>
    smoothed(
      new Float64Array(combinations(levelCounts, [...own, variable])).map(() => 40 * random.uniform() ** 3),
      levelCounts[variable],
    ),
  );
  return { parents, levelCounts, tables };
}

export function sampleFrom(network, size, random) {
  const { levelCounts, tables } = network;
  const [columns, levels] = [levelCounts.map(() => new Uint8Array(size)), new Uint8Array(levelCounts.length)];
  for (let row = 0; row < size; row++) {
    levelCounts.forEach((count, variable) => {
      levels[variable] = 0;
      for (
        let left = random.uniform();
        levels[variable] < count - 1 && (left -= tables[variable][cellOf(network, variable, levels)]) > 0;
      )
        levels[variable]++;
      columns[variable][row] = levels[variable];
    });
  }
  return { size, columns, levelCounts };
}
