// Many courses, each with its own marking scale and rate of clicks, which change from year to year.
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { csv } from './study';

const KEY = ['Course', 'Year', 'Student ID'];

/** In the course numbered `bad`, nothing that is recorded has to do with the outcome. */
export function simulateCourses({ seed = 1, courses = 6, size = 40, years = 2, bad = -1, weeks = 0 } = {}) {
  const random = new Random(seed, 'courses');
  const students = [[...KEY, 'Entry', 'Quiz 1', 'Quiz 2', 'Result', 'Final mark']];
  const log = [[...KEY, 'Day', 'Resource', 'Clicks']];
  for (let course = 0; course < courses; course++) {
    const [outOf, pace, hardness] = [[10, 20, 100][course % 3], random.normal(), 0.4 * random.normal()];
    for (let year = 0; year < years; year++) {
      const [leniency, rate] = [0.08 * random.normal(), Math.exp(2 + 0.8 * pace + 0.4 * random.normal())];
      for (let place = 0; place < size; place++) {
        const key = [`Unit ${course + 1}`, 2022 + year, 100000 + students.length];
        const [ability, effort] = [random.normal(), random.normal()];
        const quiz = () => (outOf * (0.6 + leniency + 0.1 * ability + 0.07 * random.normal())).toFixed(1);
        const merit = course === bad ? 1.5 * random.normal() : 1.3 * ability + 0.7 * effort;
        const fails = random.uniform() < sigmoid(hardness - 1 - merit);
        const mark = (60 + 8 * (merit - hardness) + 6 * random.normal()).toFixed(1);
        const entry = (0.4 * ability + random.normal()).toFixed(2);
        students.push([...key, entry, quiz(), quiz(), fails ? 'Fail' : 'Pass', mark]);
        for (let day = 0; day < 7 * weeks; day += 2) {
          const clicks = Math.floor(rate * Math.exp(0.5 * effort + 0.6 * random.normal() - 1));
          if (clicks) log.push([...key, day, 'Page', clicks]);
        }
      }
    }
  }
  return { students, log };
}

export const filesOfCourses = ({ students, log }) => ({
  'students.csv': csv(students),
  ...(log.length > 1 && { 'log.csv': csv(log) }),
});

export const BY_RISK = {
  outcome: { column: 'Result', atRisk: ['Fail'], notAtRisk: ['Pass'], unsettled: [''] },
  columns: {
    'Quiz 1': { knownFrom: 2, isMark: true },
    'Quiz 2': { knownFrom: 3, isMark: true },
    'Final mark': { ignored: true },
  },
  stages: [3],
  methods: ['linear'],
};

export const BY_MARK = {
  ...BY_RISK,
  outcome: { column: 'Final mark', passMark: 50 },
  columns: { ...BY_RISK.columns, 'Final mark': {}, Result: { ignored: true } },
};
