import { sum } from '../numeric/summary';
import { csvOf, type Cells } from './sample';
import {
  enrolledAfter,
  exportedAfter,
  marksAfter,
  timeOf,
  WORK,
  type Member,
  type Visit,
} from './term-class';

export const LOG_HEADER =
  'Time|User full name|Affected user|Event context|Component|Event name|Description|Origin|IP address'.split(
    '|',
  );

const VIEWED = 'Course module viewed';
const EVENTS: Record<Visit['kind'], string> = {
  Course: 'Course viewed',
  File: VIEWED,
  Page: VIEWED,
  Forum: VIEWED,
  Quiz: 'Quiz attempt submitted',
  Assignment: 'A submission has been submitted.',
};

/** The points and the percentage, as Moodle displays them. */
const displays = (points: number, most: number): Cells =>
  Number.isNaN(points / most) ? ['-', '-'] : [points.toFixed(2), `${((100 * points) / most).toFixed(2)} %`];

function* gradebook(members: Member[], week: number): Generator<Cells> {
  const items = [...WORK.map(({ kind, name }) => `${kind}: ${name}`), 'Course total'];
  const columns = items.flatMap((item) => [`${item} (Real)`, `${item} (Percentage)`]);
  yield [
    'First name',
    'Last name',
    'ID number',
    'Email address',
    ...columns,
    'Last downloaded from this course',
  ];
  for (const member of enrolledAfter(members, week)) {
    const marks = marksAfter(member, week);
    // Moodle's total leaves out work that has no mark.
    const possible = sum(WORK.map(({ points }, i) => (Number.isNaN(marks[i]) ? 0 : points)));
    yield [
      member.firstName,
      member.lastName,
      member.id,
      member.email,
      ...marks.flatMap((mark, i) => displays(mark, WORK[i].points)),
      ...displays(sum(marks.filter(Number.isFinite)), possible),
      exportedAfter(week).getTime() / 1000,
    ];
  }
}

function* log(members: Member[], week: number): Generator<Cells> {
  yield LOG_HEADER;
  const events = members
    .flatMap((member) =>
      member.visits.filter(({ time }) => time < 7 * week).map((visit) => ({ member, visit })),
    )
    .sort((a, b) => b.visit.time - a.visit.time);
  for (const { member, visit } of events) {
    const { time, kind, name } = visit;
    yield [
      timeOf(time)
        .toISOString()
        .replace(/^\d\d(\d\d)-(\d\d)-0?(\d+)T(.{8}).*/, '$3/$2/$1, $4'),
      `${member.firstName} ${member.lastName}`,
      '-',
      `${kind}: ${name}`,
      kind === 'Course' ? 'System' : kind,
      EVENTS[kind],
      `The user with id '${5000 + member.number}' visited the course with id '42'.`,
      'web',
      '192.0.2.1',
    ];
  }
}

/** The gradebook and the whole log on the Monday after a week, under the dated names that Moodle gives them. */
export function moodleExports(members: Member[], week: number, course: string): File[] {
  const [day, time] = exportedAfter(week).toISOString().replace(/[-:]/g, '').slice(0, 13).split('T');
  return [
    csvOf(`${course} Grades-${day}_${time}-comma_separated.csv`, gradebook(members, week)),
    csvOf(`logs_${course}_${day}-${time}.csv`, log(members, week)),
  ];
}
