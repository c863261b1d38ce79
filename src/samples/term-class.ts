// A class that lives through one term, from which each Monday's exports can be cut.
import { sigmoid } from '../numeric/logistic';
import { Random } from '../numeric/random';
import { clamp } from '../numeric/summary';
import { dayOf } from '../read/dates';

export const FIRST_DAY = dayOf('2026-09-07');
export const WEEKS = 10;

/** Work is due on the Thursday of its week, and marked by the Monday after. */
export const WORK = [
  { kind: 'Quiz', name: 'Quiz 1', week: 2, points: 10 },
  { kind: 'Assignment', name: 'Problem set 1', week: 3, points: 20 },
  { kind: 'Quiz', name: 'Quiz 2', week: 4, points: 10 },
  { kind: 'Assignment', name: 'Problem set 2', week: 5, points: 20 },
  { kind: 'Quiz', name: 'Quiz 3', week: 6, points: 10 },
  { kind: 'Assignment', name: 'Project', week: 8, points: 40 },
  { kind: 'Quiz', name: 'Final exam', week: 10, points: 90 },
] as const;

export interface Visit {
  /** In days from the start of term, with the time of day as the fraction. */
  time: number;
  kind: 'Course' | 'File' | 'Page' | 'Forum' | 'Quiz' | 'Assignment';
  name: string;
}

export interface Member {
  number: number;
  firstName: string;
  lastName: string;
  id: string;
  email: string;
  /** The first and last weeks in which they are enrolled. */
  weeks: [number, number];
  /** Points for each piece of `WORK`, or NaN where it was not done. */
  marks: number[];
  visits: Visit[];
}

interface Story {
  ability: number;
  /** −Infinity in a week of no work at all. */
  effortIn(week: number): number;
  weeks?: Member['weeks'];
}

/** The first members of every class, in this order. */
export const STORIES = {
  joinsLate: { ability: 0.3, effortIn: () => 0.5, weeks: [5, Infinity] },
  leaves: { ability: -1.2, effortIn: (week) => (week < 4 ? -1.5 : -Infinity), weeks: [1, 5] },
  goesQuiet: { ability: 0.2, effortIn: (week) => (week < 4 ? 0.6 : -Infinity) },
  recovers: { ability: 0.2, effortIn: (week) => (week < 5 ? -2.2 : 2.2) },
} satisfies Record<string, Story>;

const FIRST_NAMES =
  'Amara Ben Chloé Dev Elif Farid Grace Hana Iván Jonas Keira Liam Mei Nadia Omar Priya Rosa Sam Tomás Yuki'.split(
    ' ',
  );
const LAST_NAMES =
  'Abara Brandt Costa Dubois Eriksen Fofana García Haddad Ito Jensen Kowalski Lee Moreau Nair O’Neill Petrov Quinn Rossi Silva Tran Umar'.split(
    ' ',
  );

/** No two of the first 8,820 are the same. */
function nameOf(number: number): Pick<Member, 'firstName' | 'lastName'> {
  const round = Math.floor(number / (FIRST_NAMES.length * LAST_NAMES.length));
  const last = LAST_NAMES[(8 * number) % LAST_NAMES.length];
  return {
    firstName: FIRST_NAMES[number % FIRST_NAMES.length],
    lastName: round ? `${last}-${LAST_NAMES[round - 1]}` : last,
  };
}

export const idOf = (number: number): string => String(260_001 + number).padStart(8, '0');

function usualStory(random: Random): Story {
  const [ability, effort, drift] = [random.normal(), random.normal(), 0.12 * random.normal()];
  return { ability, effortIn: (week) => effort + drift * (week - 1) };
}

const timeOn = (day: number, random: Random): number => day + (9 + 14 * random.uniform()) / 24;

function* visitsIn(week: number, effort: number, random: Random): Generator<Visit> {
  for (let day = 7 * (week - 1); day < 7 * week; day++) {
    const isWeekend = day % 7 > 4;
    if (random.uniform() >= sigmoid(0.8 * effort - (isWeekend ? 1.2 : 0))) continue;
    const time = timeOn(day, random);
    yield { time, kind: 'Course', name: 'Statistics 101' };
    if (random.uniform() < 0.6) yield { time: time + 0.001, kind: 'File', name: `Week ${week} notes` };
    if (random.uniform() < 0.5) yield { time: time + 0.01, kind: 'Page', name: `Week ${week} exercises` };
    if (random.uniform() < 0.15) yield { time: time + 0.02, kind: 'Forum', name: 'Questions' };
  }
}

function memberOf(number: number, random: Random): Member {
  const story: Story = Object.values(STORIES)[number] ?? usualStory(random);
  const { ability, weeks = [1, Infinity] } = story;
  const effortIn = (week: number): number => (week < weeks[0] ? -Infinity : story.effortIn(week));
  const visits: Visit[] = [];
  for (let week = 1; week <= WEEKS; week++) visits.push(...visitsIn(week, effortIn(week), random));
  const marks = WORK.map(({ kind, name, week, points }) => {
    if (random.uniform() >= sigmoid(4 + 1.3 * effortIn(week))) return NaN;
    visits.push({ time: timeOn(7 * week - 4 - random.integer(3), random), kind, name });
    const share = 0.62 + 0.11 * ability + 0.09 * effortIn(week) + 0.09 * random.normal();
    return Math.round(2 * points * clamp(share, 0, 1)) / 2;
  });
  const id = idOf(number);
  return { number, ...nameOf(number), id, email: `s${id}@example.edu`, weeks, marks, visits };
}

export const simulateClass = (students: number, seed = 1): Member[] =>
  Array.from({ length: students }, (_, number) => memberOf(number, new Random('first term', seed, number)));

/** Those in the gradebook on the Monday after a week. */
export const enrolledAfter = (members: Member[], week: number): Member[] =>
  members.filter(({ weeks: [first, last] }) => first <= week && week <= last);

/** A member's marks as they stand on the Monday after a week. At the end of term, missing work is given zero. */
export const marksAfter = ({ marks }: Member, week: number): number[] =>
  marks.map((mark, i) => {
    if (week >= WEEKS) return mark || 0;
    return WORK[i].week <= week ? mark : NaN;
  });

export const timeOf = (time: number): Date => new Date(Math.round((FIRST_DAY + time) * 86_400) * 1000);

/** Just after eight on the Monday after a week. */
export const exportedAfter = (week: number): Date => timeOf(7 * week + 8.25 / 24);
