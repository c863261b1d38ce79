import { Random } from '../../src/numeric/random';
import { csvOf } from '../../src/samples/sample';

const CELLS = {
  dense: (random) => Number(random.normal().toFixed(3)),
  sparse: (random) => (random.uniform() < 0.9 ? 0 : 1 + random.integer(6)),
  levels: (random) => `L${Math.floor(80 * random.uniform() ** 2)}`,
};

/** The `terms` of a recipe for one table, in which no column says who the student is. */
export const numberedRows = (file) => [{ name: 'Term 1', tables: [{ file, role: 'students', id: [] }] }];

export const knownFromTheStart = (names) => Object.fromEntries(names.map((name) => [name, { knownFrom: 0 }]));

/** A simulated table in the form that the R peers read: fold, y, then predictors. */
export function simulateTable(
  name,
  rowCount,
  columnCount,
  { cells = 'dense', folds = 2, isRisk = false } = {},
) {
  const random = new Random('table', name);
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const x = Array.from({ length: columnCount }, () => CELLS[cells](random));
    const [a, b, c, d, e] = x.map((cell) => (cells === 'levels' ? (Number(cell.slice(1)) % 3) - 1 : cell));
    const y = 60 + 5 * a + 4 * Math.abs(b) + 2 * c * d + 3 * Math.sin(2 * e) + 5 * random.normal();
    return [row % folds, isRisk ? (y < 58 ? 'Fail' : 'Pass') : y.toFixed(2), ...x];
  });
  const names = Array.from({ length: columnCount }, (_, j) => `x${j}`);
  const recipe = {
    terms: numberedRows(`${name}.csv`),
    outcome: isRisk ? { column: 'y', atRisk: ['Fail'] } : { column: 'y', passMark: 50 },
    stages: [0],
    columns: knownFromTheStart(names),
    validation: { foldColumn: 'fold' },
  };
  return { file: csvOf(`${name}.csv`, [['fold', 'y', ...names], ...rows]), recipe };
}
