// One made-up class of twelve, as each platform exports it.
import Papa from 'papaparse';

export const CLASS = Array.from({ length: 12 }, (_, i) => ({
  first: ['Ana', 'José', 'Zoë'][i % 3],
  last: ['Muñoz', 'Müller', 'da Silva', 'Lee'][Math.floor(i / 3)],
  id: `04${10 + i}`,
  email: `s${i}@example.edu`,
  total: 35 + 5 * i,
  quiz: 2 + (i % 7),
}));

export const table = (header, row, before = [], after = []) =>
  Papa.unparse([header.split('|'), ...before, ...CLASS.map(row), ...after]);

export const gradebooks = {
  'Moodle gradebook': table(
    'First name|Last name|ID number|Email address|Quiz: Quiz 1 (Real)|Quiz: Quiz 1 (Letter)|Homework total (Real)|Course total (Real)|Course total (Percentage)|Last downloaded from this course',
    (s) => [s.first, s.last, s.id, s.email, s.quiz, 'B', s.total, s.total / 5, `${s.total}.00 %`, 1750000000],
  ),
  'Moodle gradebook (in Finnish)': table(
    'Etunimi|Sukunimi|Tunnistenumero|Sähköpostiosoite|Tentti: Quiz 1 (Pisteet)|Kurssin yhteenveto (Pisteet)|Viimeksi ladattu',
    (s) => [s.first, s.last, s.id, s.email, s.quiz, s.total, 1750000000],
  ),
  'Canvas gradebook': table(
    'Student|ID|SIS User ID|SIS Login ID|Section|Final Exam (123)|Final Current Score|Final Final Score|Current Score|Final Score',
    (s, i) => [`${s.last}, ${s.first}`, 900 + i, s.id, s.email, 'A', s.quiz, 1, 2, 99, s.total],
    [
      ['', '', '', '', '', 'Manual Posting', '', '', '', ''],
      ['    Points Possible', '', '', '', '', '10.00', ...Array(4).fill('(read only)')],
    ],
    [['Student, Test', 999, '', 'a1'.repeat(20), 'A', '', 0, 0, 0, 0]],
  ),
  'Blackboard gradebook': Papa.unparse([
    [
      'Last Name',
      'First Name',
      'Username',
      'Student ID',
      'Last Access',
      'Availability',
      'Total [Total Pts: up to 200 Score] |51770',
      'Quiz 1 [Total Pts: 10 Score] |51772',
    ],
    ...CLASS.map((s, i) => [
      s.last,
      s.first,
      `s${i}`,
      s.id,
      '2025-05-14 17:57:00',
      'Yes',
      2 * s.total,
      s.quiz,
    ]),
    ['Preview', 'A', 'teacher_previewuser', '', '', 'Yes', 0, ''],
  ]),
  'Blackboard gradebook (Ultra)': table(
    'Last Name|First Name|Username|Student ID|Last Access|Availability|Overall Grade|Quiz 1',
    (s, i) => [s.last, s.first, `s${i}`, s.id, '', 'Yes', `${s.total}%`, s.quiz],
  ),
  'Brightspace grades': table(
    'OrgDefinedId|Last Name|First Name|Quiz 1 Points Grade <Numeric MaxPoints:10 Weight:5>|Calculated Final Grade Numerator|Calculated Final Grade Denominator|Adjusted Final Grade Numerator|Adjusted Final Grade Denominator|End-of-Line Indicator',
    (s, i) => [
      `#${s.id}`,
      s.last,
      s.first,
      s.quiz,
      ...(i % 2 ? [1, 50, s.total / 2, 50] : [2 * s.total, 200, '', '']),
      '#',
    ],
  ),
  'Gradescope grades': table(
    'First Name|Last Name|SID|Email|Quiz 1|Quiz 1 - Max Points|Quiz 1 - Submission Time|Quiz 1 - Lateness (H:M:S)|Exam|Exam - Max Points|Exam - Submission Time|Exam - Lateness (H:M:S)',
    (s, i) => [
      s.first,
      s.last,
      s.id,
      s.email,
      s.quiz,
      10,
      `2025-03-${i ? 14 : 31} 23:13:14 -0700`,
      '225:07:02',
      s.total - s.quiz,
      90,
      '2025-05-20 10:00:00 -0700',
      '00:00:00',
    ],
  ),
  'Open edX grade report': table(
    'Student ID|Email|Username|Grade|Homework 1: Sums|Homework (Avg)|Enrollment Track|Certificate Eligible',
    (s, i) => [s.id, s.email, `s${i}`, s.total / 100, s.quiz, 0.5, 'audit', s.total > 50 ? 'Y' : 'N'],
  ),
  'Google Classroom grades': table(
    'Last Name|First Name|Email Address|Overall Grade|Quiz 1',
    (s) => [s.last, s.first, s.email, `${s.total}%`, s.quiz],
    [
      ['Date', '', '', '', '14-Mar-2025'],
      ['Points', '', '', '', 10],
    ],
    [['Class average', '', '', '62%', 5]],
  ),
};

const LOG =
  'Time|User full name|Affected user|Event context|Component|Event name|Description|Origin|IP address';

export const event = (
  name,
  id,
  {
    time = '17/03/25, 10:15:42',
    context = 'File: Notes',
    what = 'Course module viewed',
    did = 'viewed the course',
    origin = 'web',
  } = {},
) => [time, name, '-', context, 'System', what, `The user with id '${id}' ${did}.`, origin, '192.0.2.1'];

/** One view by each student, and any further events. */
export const moodleLog = (more = [], header = LOG) =>
  table(header, (s, i) => event(`${s.first} ${s.last}`, 50 + i), [], more);
