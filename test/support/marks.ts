// Classes whose marks are drawn in known ways, and how well a study's risks and intervals fit them.
import { Random } from '../../src/numeric/random';
import { clamp, mean } from '../../src/numeric/summary';
import { csv } from './study';

const outOf100 = (mark) => clamp(Math.round(mark), 0, 100);

/** Each gives a mark out of 100 from a standard normal ability. The pass mark is 50. */
export const MARKS = {
  even: (ability, random) => outOf100(60 + 12 * ability + 8 * random.normal()),
  /** Strong students crowd under full marks, and weak ones are far less predictable. */
  skewed: (ability, random) => outOf100(100 - 30 * Math.exp(-0.45 * ability + 0.3 * random.normal())),
  /** The weaker a student, the likelier to miss the exam. */
  zeros: (ability, random) =>
    random.uniform() < 1 / (1 + Math.exp(3.3 + 1.3 * ability))
      ? 0
      : outOf100(63 + 11 * ability + 5 * random.normal()),
  /** Markers lift those who just missed. */
  lifted(ability, random) {
    const mark = MARKS.even(ability, random);
    return mark >= 45 && mark < 50 ? 50 : mark;
  },
  fewFail: (ability, random) => outOf100(72 + 9 * ability + 7 * random.normal()),
};

/** A table of `known` students with a final mark and `hidden` with none yet, and the marks that those will get. */
export function markedClass(kind, { known, hidden, seed = 1 }) {
  const random = new Random(seed, kind);
  const students = Array.from({ length: known + hidden }, () => {
    const ability = random.normal();
    return {
      entry: (100 + 15 * ability).toFixed(1),
      age: random.normal().toFixed(2),
      mark: MARKS[kind](ability, random),
    };
  });
  const fileOf = (name, some, first, isMarked) => ({
    [name]: csv([
      ['Student ID', 'Entry points', 'Distance', 'Final mark'],
      ...some.map(({ entry, age, mark }, i) => [`S${10_000 + first + i}`, entry, age, isMarked ? mark : '']),
    ]),
  });
  return {
    past: fileOf('past.csv', students.slice(0, known), 0, true),
    now: fileOf('now.csv', students.slice(known), known, false),
    marks: students.slice(known).map(({ mark }) => mark),
  };
}

export const termOf = (name, files) => ({ name, tables: Object.keys(files).map((file) => ({ file })) });

export const settingsOf = ({ past, now }, more = {}) => ({
  terms: [termOf('Past', past), termOf('Now', now)],
  outcome: { column: 'Final mark', passMark: 50 },
  columns: { 'Entry points': { knownFrom: 0 }, Distance: { knownFrom: 0 } },
  stages: [0],
  validation: { folds: 3 },
  ...more,
});

/** What a list said of some rows beside their real marks, from the weakest prediction up. */
export function checked({ run, risks }, rows, marks, passMark) {
  return [...rows]
    .map((row, i) => ({
      predicted: run.predictions[row],
      risk: risks[row],
      failed: Number(marks[i] < passMark),
      held: Number(run.lower[row] <= marks[i] && marks[i] <= run.upper[row]),
    }))
    .sort((a, b) => a.predicted - b.predicted);
}

export const meanOf = (students, key) => mean(students.map((student) => student[key]));

export const fifthsOf = (students) =>
  [0, 1, 2, 3, 4].map((k) => students.slice((k * students.length) / 5, ((k + 1) * students.length) / 5));

/** Over some classes of `checked` students. The calibration error is the mean gap between risk and rate by fifths. */
export function figuresOf(classes) {
  const all = classes.flat();
  const fifths = [0, 1, 2, 3, 4].map((k) => classes.flatMap((students) => fifthsOf(students)[k]));
  return {
    risk: meanOf(all, 'risk'),
    rate: meanOf(all, 'failed'),
    calibrationError: mean(fifths.map((own) => Math.abs(meanOf(own, 'risk') - meanOf(own, 'failed')))),
    brier: mean(all.map(({ risk, failed }) => (risk - failed) ** 2)),
    coverage: meanOf(all, 'held'),
    byFifth: fifths.map((own) => meanOf(own, 'held')),
  };
}
