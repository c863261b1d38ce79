// Records in a language that no word list covers.
import { Random } from '../../src/numeric/random';
import { csv } from './study';

const HEADER = ['Zib', 'Blorp', 'Snee', 'Grib', 'Flom', 'Trax', 'Vex', 'Quon'];

/**
 * An id, the cohort, a protected attribute, an entry grade, a midterm, the adviser, the outcome, and a total that
 * gives it away. Those who left are “mip”, those who stayed “zor”, and “nud” is not settled yet.
 */
export function nonsenseRecords(seed = 1) {
  const random = new Random(seed);
  const rows = Array.from({ length: 150 }, (_, i) => {
    const ability = random.normal();
    const total = ability + 0.7 * random.normal();
    const settled = total < -0.5 ? 'mip' : 'zor';
    return [
      `z${seed}x${1000 + i}`,
      ['Wug', 'Dax', 'Fep'][i % 3],
      ['ka', 'ko'][random.integer(2)],
      (50 + 8 * ability + 8 * random.normal()).toFixed(1),
      (10 + 2 * ability + 2 * random.normal()).toFixed(1),
      ['Ool', 'Pim', 'Rax', 'Sool'][random.integer(4)],
      i % 10 ? settled : 'nud',
      (30 + 5 * total).toFixed(1),
    ];
  });
  return new File([csv([HEADER, ...rows])], 'zib.csv');
}
