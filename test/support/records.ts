import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { clamp } from '../../src/numeric/summary';
import { csvOf, rounded, type Cells } from '../../src/samples/sample';

const HEADER = [
  'Student ID',
  'Cohort',
  'Programme',
  'Gender',
  'Age at entry',
  'First generation',
  'Entry grade',
  'Hours of paid work',
  'Fees overdue',
  'Scholarship',
  'Credits passed 1st sem',
  'Mean grade 1st sem',
  'Exit interview',
  'Status',
];
const PROGRAMMES = { Engineering: 0.4, Nursing: -0.4, Business: 0, Humanities: 0.1, Computing: 0.3 };

/**
 * Simulated records with a row for each student, the last cohort still enrolled. Men mostly leave for reasons that the records
 * show, and women more often for reasons that they do not, so a list misses more women. "Exit interview" is a leak.
 */
export function simulateRecords({ seed = 1, cohorts = 5, students = 900, hasGap = true } = {}): File[] {
  const random = new Random('institution', seed);
  const yesNo = (isYes: boolean): string => (isYes ? 'Yes' : 'No');
  const rows = Array.from({ length: cohorts * students }, (_, number): Cells => {
    const cohort = Math.floor(number / students);
    const isWoman = random.uniform() < 0.52;
    const shown = hasGap && isWoman ? 1 : 0;
    const [programme, hardness] = Object.entries(PROGRAMMES)[random.integer(5)];
    const readiness = random.normal() + 0.55 * shown;
    const age = 18 + Math.floor(-3 * Math.log(random.uniform()));
    const isFirst = random.uniform() < 0.35;
    const work = Math.max(0, Math.round(8 - 5 * shown + 0.5 * (age - 18) + 8 * random.normal()));
    const owes = random.uniform() < sigmoid(-2.4 + 0.05 * work + 0.5 * Number(isFirst));
    const grade = clamp(12.5 + 2 * readiness - hardness + 1.3 * random.normal(), 0, 20);
    const credits =
      6 * clamp(Math.round(4.2 + 0.45 * (grade - 12.5) - 0.03 * work + 0.6 * random.normal()), 0, 5);
    const leaves =
      random.uniform() <
      sigmoid(
        -1.7 -
          0.9 * readiness -
          0.06 * (credits - 22) +
          hardness +
          0.03 * work +
          1.3 * Number(owes) +
          0.5 * shown,
      );
    const isCurrent = cohort === cohorts - 1;
    return [
      `S${100_000 + number}`,
      2026 - cohorts + cohort,
      programme,
      isWoman ? 'Female' : 'Male',
      age,
      yesNo(isFirst),
      random.uniform() < 0.05 ? '' : rounded(13.5 + 1.6 * readiness + random.normal()),
      work,
      yesNo(owes),
      yesNo(random.uniform() < sigmoid(-1.6 + 0.6 * readiness)),
      credits,
      rounded(grade),
      leaves && !isCurrent ? ['In person', 'By phone', 'Declined'][random.integer(3)] : '',
      isCurrent ? 'Enrolled' : leaves ? 'Dropped out' : 'Graduated',
    ];
  });
  return [csvOf('simulated-records.csv', [HEADER, ...rows])];
}
