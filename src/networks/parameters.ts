import { sum } from '../numeric/summary';
import { combinations, MISSING, type Dag, type Discrete, type Network } from './network';

const MOST_ROUNDS = 30;
const TOLERANCE = 1e-4;
/** A student's blanks that share families are enumerated together, up to this many combinations. */
const MOST_COMPLETIONS = 512;

/** Counts as probabilities, with one added to each (Laplace). */
export function smoothed(counts: Float64Array, levels: number): Float64Array {
  const table = new Float64Array(counts.length);
  for (let first = 0; first < counts.length; first += levels) {
    const all = sum(counts.subarray(first, first + levels)) + levels;
    for (let cell = first; cell < first + levels; cell++) table[cell] = (counts[cell] + 1) / all;
  }
  return table;
}

/** A student's cell in a variable's table; −1 where the family has a blank. */
export function cellOf(
  { parents, levelCounts }: Omit<Network, 'tables'>,
  variable: number,
  levels: Uint8Array,
): number {
  let cell = 0;
  for (const parent of parents[variable]) {
    if (levels[parent] === MISSING) return -1;
    cell = cell * levelCounts[parent] + levels[parent];
  }
  return levels[variable] === MISSING ? -1 : cell * levelCounts[variable] + levels[variable];
}

export function levelsAt(
  { columns }: Discrete,
  row: number,
  into = new Uint8Array(columns.length),
): Uint8Array {
  for (let variable = 0; variable < columns.length; variable++) into[variable] = columns[variable][row];
  return into;
}

/** Blanks that must be guessed together: for each way of filling them, the cell of each family that they touch. */
interface Puzzle {
  families: number[];
  cells: Int32Array;
}

function puzzlesOf(shape: Omit<Network, 'tables'>, levels: Uint8Array): Puzzle[] {
  let groups: { blanks: number[]; families: number[] }[] = [];
  shape.parents.forEach((own, variable) => {
    const blanks = [...own, variable].filter((each) => levels[each] === MISSING);
    if (!blanks.length) return;
    const touched = groups.filter((group) => group.blanks.some((each) => blanks.includes(each)));
    groups = [
      ...groups.filter((group) => !touched.includes(group)),
      {
        blanks: [...new Set([...blanks, ...touched.flatMap((group) => group.blanks)])],
        families: [variable, ...touched.flatMap((group) => group.families)],
      },
    ];
  });
  return groups
    .filter(({ blanks }) => combinations(shape.levelCounts, blanks) <= MOST_COMPLETIONS)
    .map(({ blanks, families }) => {
      const cells = new Int32Array(combinations(shape.levelCounts, blanks) * families.length);
      for (let way = 0; way * families.length < cells.length; way++) {
        blanks.reduce(
          (rest, blank) => (
            (levels[blank] = rest % shape.levelCounts[blank]),
            Math.floor(rest / shape.levelCounts[blank])
          ),
          way,
        );
        families.forEach(
          (variable, k) => (cells[way * families.length + k] = cellOf(shape, variable, levels)),
        );
      }
      return { families, cells };
    });
}

/** Laplace-smoothed tables. Where values are missing they are found by EM (Lauritzen 1995). */
export function fitParameters(data: Discrete, parents: Dag): Network {
  const { levelCounts } = data;
  const shape = { parents, levelCounts };
  const seen = parents.map(
    (own, variable) => new Float64Array(combinations(levelCounts, [...own, variable])),
  );
  const [puzzles, levels]: [Puzzle[], Uint8Array<ArrayBuffer>] = [[], new Uint8Array(parents.length)];
  for (let row = 0; row < data.size; row++) {
    levelsAt(data, row, levels);
    for (let variable = 0; variable < parents.length; variable++) {
      const cell = cellOf(shape, variable, levels);
      if (cell >= 0) seen[variable][cell]++;
    }
    if (levels.includes(MISSING)) puzzles.push(...puzzlesOf(shape, levels));
  }
  let tables = seen.map((counts, variable) => smoothed(counts, levelCounts[variable]));
  const chances = new Float64Array(MOST_COMPLETIONS);
  for (let round = 0, moved = Infinity; puzzles.length && round < MOST_ROUNDS && moved > TOLERANCE; round++) {
    const expected = seen.map((counts) => counts.slice());
    for (const { families, cells } of puzzles) {
      const [count, ways] = [families.length, cells.length / families.length];
      chances.fill(1, 0, ways);
      for (let at = 0; at < cells.length; at++)
        chances[(at / count) | 0] *= tables[families[at % count]][cells[at]];
      const all = sum(chances.subarray(0, ways));
      for (let at = 0; at < cells.length; at++)
        expected[families[at % count]][cells[at]] += chances[(at / count) | 0] / all;
    }
    const next = expected.map((counts, variable) => smoothed(counts, levelCounts[variable]));
    moved = Math.max(
      ...next.map((table, variable) =>
        table.reduce((most, value, cell) => Math.max(most, Math.abs(value - tables[variable][cell])), 0),
      ),
    );
    tables = next;
  }
  return { ...shape, tables };
}
