// Simulated classes whose truth is known, for what the page says of weeks and lists.
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { clamp, sum } from '../../src/numeric/summary';
import { contactList } from '../../src/results/lists';
import { conducted, csv } from './study';

const QUIZ_WEEKS = [2, 4, 8];

/** Twelve weeks of visits and three quizzes. With `signal` 0 nothing predicts the mark; `zeros` skews it. */
export function twelveWeeks(seed, { size = 80, signal = 1, zeros = 0, isRisk = false } = {}) {
  const random = new Random('twelve weeks', seed);
  const [marks, log] = [[], []];
  for (let student = 0; student < size; student++) {
    const ability = random.normal();
    const quizzes = QUIZ_WEEKS.map(() => clamp(Math.round(6 + 1.5 * ability + 1.3 * random.normal()), 0, 10));
    const usual = Math.round(57 + 12 * (signal ? ability : random.normal()) + 8 * random.normal());
    const mark = random.uniform() < zeros ? random.integer(9) : clamp(usual, 0, 100);
    marks.push([`S${student}`, ...quizzes, isRisk ? ['Pass', 'Fail'][Number(mark < 55)] : mark]);
    for (let day = 0; day < 84; day++)
      if (random.uniform() < sigmoid(-1.2 + 0.6 * ability))
        log.push([`S${student}`, day, `Page ${random.integer(5)}`]);
  }
  const files = {
    'marks.csv': csv([['Student ID', 'Quiz 1', 'Quiz 2', 'Quiz 3', 'Final'], ...marks]),
    'log.csv': csv([['Student ID', 'Day', 'Page'], ...log]),
  };
  const columns = Object.fromEntries(QUIZ_WEEKS.map((week, i) => [`Quiz ${i + 1}`, { knownFrom: week }]));
  const outcome = isRisk ? { column: 'Final', atRisk: ['Fail'] } : { column: 'Final', passMark: 50 };
  return [files, { columns, outcome }];
}

/** Past students with an outcome, and current ones whose outcome is hidden from the study. */
export async function blindList(
  seed,
  { past = 400, current = 1000, capacity = 100, method = 'linear' } = {},
) {
  const random = new Random('blind list', seed);
  const students = Array.from({ length: past + current }, () => {
    const [score, credits] = [random.normal(), random.normal()];
    return { score, credits, leaves: Number(random.uniform() < sigmoid(-1.5 - score - 0.7 * credits)) };
  });
  const rows = students.map(({ score, credits, leaves }, i) => [
    `S${i}`,
    Math.round(500 + 80 * score),
    Math.round(30 + 6 * credits),
    i < past ? ['Graduate', 'Dropout'][leaves] : 'Enrolled',
  ]);
  const { study, decision } = await conducted(
    { 'a.csv': csv([['Student ID', 'Entrance test', 'Credits', 'Status'], ...rows]) },
    {
      methods: [method],
      decision: { capacity },
      outcome: { column: 'Status', atRisk: ['Dropout'], notAtRisk: ['Graduate'] },
    },
  );
  const list = await contactList(study, decision);
  const caught = sum([...list.waiting].map((row) => list.flagged[row] * students[row].leaves));
  const atRisk = sum(students.slice(past).map(({ leaves }) => leaves));
  return { study, list, caught, recall: caught / atRisk };
}
