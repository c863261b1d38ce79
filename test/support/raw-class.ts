// A running class as raw rows, so that a test can work out for itself what is true of each student.
import Papa from 'papaparse';
import { Random } from '../../src/numeric/random';
import { shortlistOf } from '../../src/results/shortlist';
import { resultsFrom, studyOf } from './study';

const DAY = 86_400_000;
export const OUT_OF = 15;

/** Each student has `marks` by quiz, as cells, and `events` as a day of term and a page. */
export function rawClass(seed, { size = 30, days = 30, quizzes = 3, first = 0 } = {}) {
  const random = new Random('raw class', seed);
  return Array.from({ length: size }, (_, i) => {
    const [ability, keenness] = [random.normal(), random.uniform()];
    const cell = () => {
      if (random.uniform() < 0.2) return ['', '', '-', 'EX', 'Needs grading'][random.integer(5)];
      return Math.max(0, Math.min(OUT_OF, Math.round(9 + 2 * ability + 3 * random.normal())));
    };
    const [fades, stops] = [0, 0].map(() => (random.uniform() < 0.2 ? random.integer(days) : days));
    const events = Array.from({ length: stops }, (_, day) => day)
      .filter((day) => random.uniform() < (day < fades ? keenness : 0.1))
      .flatMap((day) =>
        Array.from({ length: day < fades ? 3 : 1 }, () => ({
          day,
          page: `Page ${Math.floor(day / 7) + random.integer(2)}`,
        })),
      );
    return { id: `00${700 + first + i}`, ability, marks: Array.from({ length: quizzes }, cell), events };
  });
}

/** @param more Further columns of the gradebook, each as a function of the student and their place. */
export function exportsOf(students, { start = '2026-09-07', name = 'now', more = {} } = {}) {
  const quizzes = students[0].marks.map((_, k) => `Quiz ${k + 1} (out of ${OUT_OF})`);
  const dateOf = (day) => new Date(Date.parse(start) + day * DAY).toISOString().slice(0, 10);
  const cellsOf = (student, i) => Object.values(more).map((cell) => cell(student, i));
  return {
    [`${name}-grades.csv`]: Papa.unparse([
      ['Student ID', ...quizzes, ...Object.keys(more)],
      ...students.map((student, i) => [student.id, ...student.marks, ...cellsOf(student, i)]),
    ]),
    [`${name}-log.csv`]: Papa.unparse([
      ['Student ID', 'Time', 'Resource'],
      ...students.flatMap(({ id, events }) =>
        events.map(({ day, page }) => [id, `${dateOf(day)} 10:00`, page]),
      ),
    ]),
  };
}

export const termOf = (name, files, settings) => ({
  name,
  tables: Object.keys(files).map((file) => ({ file })),
  ...settings,
});

export const runningTerm = (files, days) => termOf('Now', files, { start: '2026-09-07', asOf: days - 1 });

export const resultsBySigns = async (files, days, draft) =>
  resultsFrom(await studyOf(files, { terms: [runningTerm(files, days)], ...draft }));

export const listBySigns = async (...given) => shortlistOf(await resultsBySigns(...given));

/** The same students after a finished term of others, whose final marks follow their ability. */
export async function resultsByModel(files, days, draft) {
  const past = rawClass(0, { size: 80, days: 56, first: 100 });
  const more = { 'Final mark': ({ ability }) => Math.round(55 + 12 * ability) };
  const finished = exportsOf(past, { start: '2025-09-08', name: 'past', more });
  const columns = Object.fromEntries(
    [1, 2, 3].map((k) => [`Quiz ${k} (out of ${OUT_OF})`, { knownFrom: 2 * k }]),
  );
  const terms = [
    termOf('Past', finished, { start: '2025-09-08' }),
    ...(files ? [runningTerm(files, days)] : []),
  ];
  const settings = {
    terms,
    columns,
    outcome: { column: 'Final mark', passMark: 50 },
    methods: ['linear'],
    stages: [2, 4],
  };
  return resultsFrom(await studyOf({ ...finished, ...files }, { ...settings, ...draft }));
}
