// A small class with a plain log, whose dates a test can choose.
import { Random } from '../../src/numeric/random';
import { dayOf, isoDate } from '../../src/read/dates';
import { csv } from './study';

export const MONDAY = { past: '2025-09-08', now: '2026-09-07' };

const letters = (i) => String.fromCharCode(97 + (i % 26), 97 + Math.floor(i / 26));

export function classOf(seed, size = 40) {
  const random = new Random('calendar', seed);
  return Array.from({ length: size }, (_, i) => {
    const keenness = random.uniform();
    return {
      id: `${seed}${100 + i}`,
      name: `Ana${letters(i).repeat(3)} Lee${letters(i).repeat(3)}`,
      keenness,
      mark: Math.round(25 + 60 * keenness + 6 * random.normal()),
    };
  });
}

export const dateAfter = (start, days) => isoDate(dayOf(start) + days);

/** Rows of who, when and what, for so many days from a start. */
export function visits(students, start, days, who = 'id') {
  return students.flatMap((student) => {
    const random = new Random('visits', student.id);
    const active = Array.from({ length: days }, (_, day) => day).filter(
      (day) => day >= (student.joined ?? 0) && random.uniform() < 0.15 + 0.7 * student.keenness,
    );
    return active.map((day) => [student[who], `${dateAfter(start, day)} 10:00`, `Page ${day % 5}`]);
  });
}

export const logOf = (rows, who = 'Student ID') => csv([[who, 'Time', 'Resource'], ...rows]);

export const rosterOf = (students, more: Record<string, (student, i) => unknown> = {}) =>
  csv([
    ['Student ID', 'Name', ...Object.keys(more)],
    ...students.map((student, i) => [
      student.id,
      student.name,
      ...Object.values(more).map((cellOf) => cellOf(student, i)),
    ]),
  ]);

/** The files and settings of a finished term, and of a running one made of the files given. */
export function afterPastTerm(files, running = {}, { weeks = 10, size = 40 } = {}) {
  const past = classOf('P', size);
  const before = {
    'past.csv': rosterOf(past, { 'Final mark': ({ mark }) => mark }),
    'past-log.csv': logOf(visits(past, MONDAY.past, 7 * weeks)),
  };
  const tablesOf = (own) => Object.keys(own).map((file) => ({ file }));
  const draft = {
    terms: [
      { name: 'Past', tables: tablesOf(before) },
      { name: 'Now', tables: tablesOf(files), asOf: true, ...running },
    ],
    outcome: { column: 'Final mark', passMark: 50 },
    methods: ['linear'],
  };
  return [{ ...before, ...files }, draft] as const;
}

const MOODLE_HEADER =
  'Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address';

/** A student's id in Moodle, which no gradebook has. */
export const userId = ({ id }) => Number(id.slice(1)) - 90;

/** @param deeds Further rows: the day of term, the actor's name and id, what they did, and to whom. */
export function moodleLogOf(students, days, deeds = []) {
  const rowOf = (time, name, id, deed, affected = '-') =>
    `${time},${name},${affected},Page: Notes,System,Event,The user with id '${id}' ${deed}.,web,`;
  const own = students.flatMap((student) =>
    visits([student], MONDAY.now, days).map(([, time]) =>
      rowOf(time, student.name, userId(student), "viewed the 'page' activity"),
    ),
  );
  const others = deeds.map(([day, name, id, deed, affected]) =>
    rowOf(`${dateAfter(MONDAY.now, day)} 09:00`, name, id, deed, affected),
  );
  return [MOODLE_HEADER, ...own, ...others].join('\n');
}
