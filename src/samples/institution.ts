import { sigmoid } from '../numeric/logistic';
import { Random } from '../numeric/random';
import { clamp } from '../numeric/summary';
import { csvOf, rounded, type Cells } from './sample';

const HEADER = [
  'Student ID',
  'Term',
  'Programme',
  'Adviser',
  'Gender',
  'Age at entry',
  'First generation',
  'Entry grade',
  'Scholarship',
  'Exit interview',
  'Hours of paid work',
  'Fees overdue',
  'Credits passed',
  'Mean grade',
  'Status',
];
const PROGRAMMES = { Engineering: 0.4, Nursing: -0.4, Business: 0, Humanities: 0.1, Computing: 0.3 };
/** The log-odds of leaving after each semester, for an average student. */
const HAZARDS = [-2.9, -2.5, -3.4, -3.2, -4.2, -4.6];
const LAST_YEAR = 2026;

const yesNo = (isYes: boolean): string => (isYes ? 'Yes' : 'No');
const termName = (year: number, semester: number): string =>
  `${semester % 2 ? 'Spring' : 'Autumn'} ${year + Math.ceil(semester / 2)}`;

/** One student's rows, up to the autumn of the last year, which is under way. */
function career(random: Random, id: string, entryYear: number, hasGap: boolean): Cells[] {
  const isWoman = random.uniform() < 0.52;
  const unseen = hasGap && isWoman ? 1 : 0;
  const [programme, hardness] = Object.entries(PROGRAMMES)[random.integer(5)];
  const readiness = random.normal() + 0.55 * unseen;
  const age = 18 + Math.floor(-3 * Math.log(random.uniform()));
  const isFirst = random.uniform() < 0.35;
  const background = [
    programme,
    `${programme} adviser ${1 + random.integer(2)}`,
    isWoman ? 'Female' : 'Male',
    age,
    yesNo(isFirst),
    random.uniform() < 0.05 ? '' : rounded(13.5 + 1.6 * readiness + random.normal()),
    yesNo(random.uniform() < sigmoid(-1.6 + 0.6 * readiness)),
  ];
  const terms: Cells[] = [];
  let status = 'Enrolled';
  for (const [semester, hazard] of HAZARDS.entries()) {
    const work = Math.max(0, Math.round(8 - 5 * unseen + 0.5 * (age - 18) + 6 * random.normal()));
    const owes = random.uniform() < sigmoid(-2.4 + 0.05 * work + 0.5 * Number(isFirst));
    if (semester === 2 * (LAST_YEAR - entryYear)) {
      terms.push(['', '', '', '', status]);
      break;
    }
    const grade = clamp(12.5 + 2 * readiness - hardness + 1.3 * random.normal(), 0, 20);
    const credits =
      6 * clamp(Math.round(4.2 + 0.45 * (grade - 12.5) - 0.03 * work + 0.6 * random.normal()), 0, 5);
    const pull = -0.8 * readiness - 0.05 * (credits - 22) + hardness + 0.03 * work + 1.3 * Number(owes);
    if (random.uniform() < sigmoid(hazard + pull + 0.5 * unseen)) status = 'Dropped out';
    else if (semester === HAZARDS.length - 1) status = 'Graduated';
    terms.push([work, yesNo(owes), credits, rounded(grade), status]);
    if (status !== 'Enrolled') break;
  }
  const interview = status === 'Dropped out' ? ['In person', 'By phone', 'Declined'][random.integer(3)] : '';
  return terms.map((cells, semester) => [
    id,
    termName(entryYear, semester),
    ...background,
    interview,
    ...cells,
  ]);
}

/**
 * Simulated records of a three-year degree, with a row for each student and term. Men mostly leave for reasons that
 * the records show, and women more often for reasons that they do not, so a list misses more women. "Exit interview"
 * is a leak.
 */
export function simulateInstitution({ seed = 1, cohorts = 7, students = 700, hasGap = true } = {}): File[] {
  const random = new Random('institution', seed);
  const careers = Array.from({ length: cohorts * students }, (_, number) =>
    career(random, `S${100_000 + number}`, LAST_YEAR + 1 - cohorts + Math.floor(number / students), hasGap),
  );
  return [csvOf('simulated-records.csv', [HEADER, ...careers.flat()])];
}
