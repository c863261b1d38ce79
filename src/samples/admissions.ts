import { sigmoid } from '../numeric/logistic';
import { Random } from '../numeric/random';
import { clamp } from '../numeric/summary';
import { dayOf, isoDate } from '../read/dates';
import { csvOf, rounded, type Cells } from './sample';

const HEADER = [
  'Applicant ID',
  'Entry year',
  'Region',
  'Gender',
  'High school GPA',
  'Entrance test',
  'Distance (km)',
  'Campus visits',
  'Aid offered',
  'Need',
  'Applied on',
  'Admitted on',
  'Housing deposit',
  'Enrolled',
];
const FIRST_YEAR = 2018;
/** No visits could be made, and distance counted for more. */
export const DISRUPTED_YEAR = 2021;

/** Six simulated years of admitted applicants. "Housing deposit" is a leak. */
export function simulateAdmissions({ seed = 1, applicants = 700 } = {}): File[] {
  const random = new Random('admissions', seed);
  const rows = Array.from({ length: 6 * applicants }, (_, number): Cells => {
    const year = FIRST_YEAR + Math.floor(number / applicants);
    const isDisrupted = year === DISRUPTED_YEAR;
    const [interest, strength] = [random.normal(), random.normal()];
    const distance = Math.round(Math.exp(4.5 + random.normal()));
    const visits = isDisrupted ? 0 : clamp(Math.round(0.8 + 0.7 * interest + 0.5 * random.normal()), 0, 4);
    const need = 100 * Math.round(clamp(150 + 70 * random.normal(), 0, 350));
    const aid = 100 * Math.round(clamp(need / 160 + 30 * strength + 35 * random.normal(), 0, 350));
    const applied = dayOf(`${year - 1}-12-01`) + Math.round(-14 * interest + 25 * random.normal());
    const enrols =
      random.uniform() <
      sigmoid(
        -0.7 +
          1.1 * interest -
          0.45 * strength +
          (aid - need) / 9000 -
          (isDisrupted ? 1 : 0.3) * (Math.log(distance + 1) - 4.5),
      );
    return [
      `A${200_000 + number}`,
      year,
      distance < 60 ? 'Local' : distance < 300 ? 'In state' : 'Out of state',
      random.uniform() < 0.55 ? 'Female' : 'Male',
      rounded(clamp(3.3 + 0.3 * strength + 0.15 * random.normal(), 2, 4), 2),
      random.uniform() < (year > DISRUPTED_YEAR - 1 ? 0.45 : 0.08)
        ? ''
        : 10 * Math.round(118 + 11 * strength + 6 * random.normal()),
      distance,
      visits,
      aid,
      need,
      isoDate(applied),
      isoDate(applied + 20 + random.integer(50)),
      enrols && random.uniform() < 0.98 ? 300 : '',
      enrols ? 'Yes' : 'No',
    ];
  });
  return [csvOf('simulated-admissions.csv', [HEADER, ...rows])];
}
