import { sigmoid } from '../numeric/logistic';
import { Random } from '../numeric/random';
import { clamp, mean } from '../numeric/summary';
import { dayOf, isoDate } from '../read/dates';
import { LOG_HEADER } from './moodle-term';
import { csvOf, rounded, type Cells } from './sample';

export interface CourseShape {
  seed: number;
  students: number;
  weeks: number;
  /** For a term still running, the weeks that have passed. */
  weeksSoFar?: number;
  start: string;
  /** How much of the final mark follows from ability and from effort, and how much is luck, in marks. */
  ability: number;
  effort: number;
  luck: number;
  /** The share of students who fade away and score next to nothing. */
  leaving: number;
  /** Scales the number of clicks. */
  busyness: number;
  /** The weeks in which coursework is due. */
  dueWeeks: number[];
  prefix: string;
}

const USUAL: CourseShape = {
  seed: 1,
  students: 150,
  weeks: 12,
  start: '2025-09-08',
  ability: 10,
  effort: 8,
  luck: 6,
  leaving: 0.06,
  busyness: 1,
  dueWeeks: [2, 4, 8],
  prefix: 'simulated',
};
const MATERIALS = ['File: Week # notes', 'Page: Week # exercises', 'URL: Week # video'];
const PROGRAMMES = ['Science', 'Business', 'Arts'];

function makeStudent(
  number: number,
  shape: CourseShape,
  random: Random,
): {
  id: string;
  background: Cells;
  marks: number[];
  final: number;
  effort: number;
  pace: number;
  delay: number;
  lastWeek: number;
} {
  const [ability, effort] = [random.normal(), random.normal()];
  const leaves = random.uniform() < 2 * shape.leaving * sigmoid(-1.5 * effort);
  const lastWeek = leaves ? 2 + random.integer(shape.weeks - 2) : Infinity;
  const level = 58 + shape.ability * ability + shape.effort * effort;
  const mark = (noise: number): number => rounded(clamp(level + noise * random.normal(), 0, 100));
  const id = String(10_000 * shape.seed + number + 1_000_000);
  return {
    id,
    effort,
    lastWeek,
    // Some people click more than others, for no reason that bears on their marks.
    pace: shape.busyness * Math.exp(0.45 * effort + 0.35 * random.normal()),
    delay: Math.exp(0.7 - 0.4 * effort + 0.3 * random.normal()),
    background: [
      id,
      PROGRAMMES[random.integer(3)],
      random.uniform() < 0.5 ? 'Female' : 'Male',
      Math.round(420 + 30 * ability + 60 * random.normal()),
    ],
    marks: shape.dueWeeks.map((week, i) =>
      week > lastWeek || random.uniform() < 0.03 ? NaN : mark(14 - 3 * Math.min(i, 2)),
    ),
    final: leaves ? rounded(15 * random.uniform()) : mark(shape.luck),
  };
}

type Student = ReturnType<typeof makeStudent>;

const workName = (i: number): string => `Assignment: Problem set ${i + 1}`;

function* eventsOf(
  student: Student,
  shape: CourseShape,
  random: Random,
): Generator<[day: number, context: string, event: string]> {
  const viewed = 'Course module viewed';
  for (let week = 1; week <= Math.min(shape.weeks, student.lastWeek); week++) {
    const mood = student.pace * Math.exp(0.4 * random.normal() + 0.02 * week * student.effort);
    for (
      let session = -Math.log(random.uniform());
      session < 3 * mood;
      session -= Math.log(random.uniform())
    ) {
      const day =
        7 * (week - 1) + Math.floor(random.uniform() * 4 - student.delay * Math.log(random.uniform()));
      yield [day, 'Course: Statistics 101', 'Course viewed'];
      for (const material of MATERIALS)
        if (random.uniform() < 0.4) yield [day, material.replace('#', String(week)), viewed];
      if (random.uniform() < 0.2 * sigmoid(student.effort)) yield [day, 'Forum: Questions', viewed];
    }
  }
  for (const [i, week] of shape.dueWeeks.entries()) {
    if (!Number.isNaN(student.marks[i]))
      yield [7 * week - 3 - random.integer(3), workName(i), 'A submission has been submitted.'];
  }
}

/** A simulated course, as Moodle would export its log and gradebook, with a table of background. */
export function simulateCourse(changes: Partial<CourseShape> = {}): File[] {
  const shape = { ...USUAL, ...changes };
  const random = new Random('course', shape.seed);
  const students = Array.from({ length: shape.students }, (_, number) => makeStudent(number, shape, random));
  const passed = shape.weeksSoFar ?? shape.weeks;
  const dates = Array.from({ length: 7 * passed }, (_, day) =>
    isoDate(dayOf(shape.start) + day).replace(/^\d\d(\d\d)-(\d\d)-0?(\d+)$/, '$3/$2/$1'),
  );

  function* log(): Generator<Cells> {
    yield LOG_HEADER;
    for (const student of students) {
      const own = random.branch(student.id);
      const two = (bound: number): string => String(own.integer(bound)).padStart(2, '0');
      for (const [day, context, event] of eventsOf(student, shape, own.branch('events'))) {
        const description = `The user with id '${student.id}' viewed the 'resource' activity with course module id '${context.length}'.`;
        if (dates[day])
          yield [
            `${dates[day]}, ${two(24)}:${two(60)}:${two(60)}`,
            `Student ${student.id}`,
            '-',
            context,
            'System',
            event,
            description,
            'web',
            '192.0.2.1',
          ];
      }
    }
  }

  const grades = students.map(({ id, marks, final }): Cells => {
    const shown = marks.map((mark, i) => (shape.dueWeeks[i] < passed ? mark : NaN));
    const total = shape.weeksSoFar ? mean(shown.filter(Number.isFinite)) : final;
    return [
      'Student',
      id,
      id,
      `s${id}@example.edu`,
      ...[...shown, total].map((mark) => (Number.isNaN(mark) ? '-' : `${mark.toFixed(2)} %`)),
      1_767_000_000,
    ];
  });
  const items = [...shape.dueWeeks.map((_, i) => workName(i)), 'Course total'].map(
    (item) => `${item} (Percentage)`,
  );
  return [
    csvOf(`${shape.prefix}-grades.csv`, [
      ['First name', 'Last name', 'ID number', 'Email address', ...items, 'Last downloaded from this course'],
      ...grades,
    ]),
    csvOf(`${shape.prefix}-log.csv`, log()),
    csvOf(`${shape.prefix}-background.csv`, [
      ['Student ID', 'Programme', 'Gender', 'Entry points'],
      ...students.map(({ background }) => background),
    ]),
  ];
}
