import { describe, expect, test } from 'vitest';
import { dayOf } from '../../src/read/dates';
import { CLASS, gradebooks, table } from '../support/exports';
import {
  columnMeaning,
  leftOutOf,
  meaningsOf,
  notesOf,
  numbersOf,
  tableOf,
  textsOf,
} from '../support/tables';

const TOTALS = CLASS.map(({ total }) => total);
const outcomeOf = (read) => numbersOf(columnMeaning(read, 'outcome'));

describe('Canvas', () => {
  const SCORES = ['Current Score', 'Unposted Current Score', 'Final Score', 'Unposted Final Score'];
  const canvas = (names, cells, id = (i) => 900 + i) =>
    tableOf(
      table(
        ['Student', 'ID', 'Section', 'Lab (7)', 'Viva (8)', ...names].join('|'),
        (s, i) => [`${s.last}, ${s.first}`, id(i), 'A', s.quiz, '', ...cells(s, i)],
        [
          ['', '', '', 'Zef pol', '', ...names.map(() => '')],
          ['    Oru kesvi', '', '', 20, 60, ...names.map(() => '(tamol)')],
        ],
      ),
    );

  test('unposted marks and then overrides take the place of the posted total', async () => {
    const read = await canvas([...SCORES, 'Override Score'], (s, i) => [
      9,
      s.total,
      9,
      s.total,
      i === 1 ? '77.5' : '',
    ]);
    expect(columnMeaning(read, 'outcome').name).toBe('Final Score');
    expect(outcomeOf(read)).toEqual(TOTALS.with(1, 77.5));
    expect(notesOf(read)).toMatch(/unposted total for 12 students.*1 student has an override/);
  });

  test.each(['Spring', '2024', 'Q1 (late)'])(
    'the totals of the grading period “%s” are no assignments',
    async (period) => {
      const names = ['Labs Final Score', ...SCORES].map((name) => `${name} (${period})`);
      const read = await canvas(names, (s) => [1, 2, 2, s.total, s.total]);
      expect(meaningsOf(read).slice(3)).toEqual([
        'mark',
        'mark',
        'never',
        'never',
        'never',
        'outcome',
        'never',
      ]);
      expect(outcomeOf(read)).toEqual(TOTALS);
    },
  );

  test('ids that were blanked lose no student', async () => {
    const read = await canvas(
      SCORES,
      (s) => SCORES.map(() => s.total),
      () => '',
    );
    expect([outcomeOf(read), read.columns[3].maximum]).toEqual([TOTALS, 20]);
  });

  test('with no id columns, the points are no student', async () => {
    const read = await tableOf(
      table('Student|Lab (7)', (s) => [s.email, s.quiz], [['    Points Possible', 20]]),
    );
    expect([read.rowCount, read.columns[1].maximum]).toEqual([12, 20]);
  });

  test('the unmarked share goes by the totals, which know the weights, or else by the points', async () => {
    const early = await canvas(SCORES, (s, i) => [80, 80, i ? 16 : 32, i ? 16 : 32]);
    expect(early.unmarkedShare).toBeCloseTo(0.6);
    expect((await canvas([], () => [])).unmarkedShare).toBe(0.75);
  });
});

describe('Blackboard', () => {
  const PEOPLE = 'Last Name|First Name|Username|Student ID|Last Access|Availability';
  const blackboard = (items, cells, people = PEOPLE) =>
    tableOf([
      [...people.split('|'), ...items.map((item, j) => `${item} |${40 + j}`)],
      ...CLASS.map((s, i) => [s.last, s.first, `s${i}`, s.id, '2025-05-14 17:57:00', 'Yes', ...cells(s, i)]),
    ]);
  const WORK = ['Lab [Total Pts: 20 Score]', 'Exam [Total Pts: 60 Score]'];

  test('where a blank may be exempt, both totals are offered and neither is taken', async () => {
    const cells = (_, i) =>
      [
        [45, '', 45],
        [18, 18, ''],
      ][i] ?? [40, 10, 30];
    const read = await blackboard(['Total [Total Pts: up to 80 Score]', ...WORK], cells);
    expect(meaningsOf(read).slice(6)).toEqual(['never', 'mark', 'mark', undefined]);
    expect(numbersOf(read.columns[6]).slice(0, 3)).toEqual([56.25, 22.5, 50]);
    expect(numbersOf(read.columns[9]).slice(0, 3)).toEqual([75, 22.5, 50]);
    expect(notesOf(read)).toMatch(/total of 1 student\./);
  });

  test('a blank changes nothing where the items do not add up to the total', async () => {
    const read = await blackboard(['Total [Total Pts: up to 200 Score]', ...WORK], (s) => [
      2 * s.total,
      '',
      30,
    ]);
    expect([outcomeOf(read), read.unmarkedShare]).toEqual([TOTALS, 0.25]);
  });

  test('an overall grade in letters is the outcome', async () => {
    const read = await blackboard(['Overall Grade [Total Pts: up to 80 Letter]', ...WORK], (_, i) => [
      'ABF'[i % 3],
      9,
      30,
    ]);
    expect(columnMeaning(read, 'outcome')).toMatchObject({ values: ['', 'A', 'B', 'F'], maximum: undefined });
  });

  test('a name that only holds the word “total” is a piece of work', async () => {
    const items = ['Total synthesis report [Total Pts: 10 Score]', 'Quiz total [Total Pts: 10 Score]'];
    expect(meaningsOf(await blackboard(items, (s) => [s.quiz, s.quiz])).slice(6)).toEqual(['mark', 'never']);
  });

  test('in an unknown language, a calculated column is no mark and no outcome is taken', async () => {
    const items = ['Brith [Oru pol: zef 80 Uldan]', 'Tamol [Oru pol: 20 Uldan]', 'Vek [Oru pol: 10 Snor]'];
    const read = await blackboard(items, (s) => [s.quiz, s.quiz, s.total], 'Aka|Beke|Ciki|Doko|Efe|Gugu');
    expect(meaningsOf(read)).toEqual([
      'last-name',
      'first-name',
      'id',
      'id',
      'never',
      'never',
      'never',
      'mark',
      'mark',
    ]);
    expect(read.columns.slice(6).map(({ maximum }) => maximum)).toEqual([80, 20, 100]);
  });
});

describe('Brightspace', () => {
  const HEADER =
    'OrgDefinedId|Username|Last Name|First Name|Lab Points Grade <Numeric MaxPoints:10 Weight:50 Category:Labs CategoryWeight:60>|Calculated Final Grade Numerator|Calculated Final Grade Denominator|End-of-Line Indicator';
  const row = (s, i) => [`#${s.id}`, `#s${i}`, s.last, s.first, s.quiz, 0.3 * s.total, 30, '#'];

  test.each([
    [['#77', '#x77', 'Student', 'Demo'], 12],
    [['#77', '#x77', 'ZZStudent', 'ZZDemo'], 12],
    [['#', '#demo.77', 'Oru', 'Kesvi'], 12],
    [['#77', '#l.demo', 'Demo', 'Lucia'], 13],
  ])('with %j there are %i students', async (person, count) => {
    expect((await tableOf(table(HEADER, row, [[...person, 0, 0, 30, '#']]))).rowCount).toBe(count);
  });

  test('the denominator shows how much of a weighted course is unmarked', async () => {
    expect((await tableOf(table(HEADER, row))).unmarkedShare).toBeCloseTo(0.7);
  });

  test('in an unknown language, it is known by its hashes and no outcome is taken', async () => {
    const read = await tableOf(table('Aka|Beke|Ciki|Doko|Lab oru <Zef PolMax:10>|Efe|Gugu|Hoho', row));
    expect(meaningsOf(read)).toEqual([
      'id',
      'id',
      'last-name',
      'first-name',
      'mark',
      undefined,
      undefined,
      'never',
    ]);
    expect(textsOf(read.columns[0])).toEqual(CLASS.map(({ id }) => id));
  });
});

describe('Google Classroom', () => {
  const row = (s) => [s.last, s.first, s.email, `${s.total}%`, s.quiz, ''];

  test('in an unknown language, the dates, points and average are no students', async () => {
    const headings = [
      ['Oru', '', '', '', '14 zef 2025', ''],
      ['Pol', '', '', '', 10, 30],
    ];
    const read = await tableOf(
      table('Aka|Beke|Ciki|Doko|Lab|Viva', row, headings, [['Brith uldan', '', '', '62%', 5, '']]),
    );
    expect(meaningsOf(read)).toEqual(['last-name', 'first-name', 'email', undefined, 'mark', 'mark']);
    expect([read.rowCount, leftOutOf(read), read.unmarkedShare]).toEqual([
      12,
      { 'read.classroomHeadings': 3 },
      0.75,
    ]);
  });

  test('a list whose first students lack an address is not taken for it', async () => {
    const students = [
      ['Sukarno', '', '', '50%', 4, ''],
      ['Suharto', '', '', '60%', 5, ''],
    ];
    expect(await tableOf(table('Aka|Beke|Ciki|Doko|Lab|Viva', row, students))).toMatchObject({
      rowCount: 14,
    });
  });
});

describe('Moodle', () => {
  const person = (s, i) => [s.first, s.last, i % 4 ? s.id : '', 'Uni', ['Geo', 'Bio'][i % 2], s.email];
  const row = (s, i) => [...person(s, i), i % 3, i % 5 ? '' : 'Zef', s.quiz, s.quiz, s.total, 1750000000];

  test('in an unknown language, only what its place proves is given a meaning', async () => {
    const header =
      'Aka|Beke(s)|Ciki (XY)|Doko|Efe|Gugu|Hoho|Iji|Kuk: Lab (Oru)|Tamol (Oru)|Brith (Oru)|Uldan';
    expect(meaningsOf(await tableOf(table(header, row)))).toEqual([
      ...['first-name', 'last-name', 'id', 'background', 'background', 'email', undefined, 'never'],
      ...['mark', undefined, undefined, 'never'],
    ]);
  });

  test.each([
    ['Total synthesis (Real)|Course total (Real)', 'mark'],
    ['Labs total (Real)|Course total (Real)', 'never'],
    ['Total Prácticas (Real)|Total del curso (Real)', 'never'],
    ['Итого в категории «Тесты» (Значение)|Итоговая оценка за курс (Значение)', 'never'],
    ['作业总分 (分数)|课程总分 (分数)', 'never'],
  ])('of %s, the first is “%s” and the second the outcome', async (items, meaning) => {
    const read = await tableOf(
      table(`Aka|Beke|Ciki|${items}|Uldan`, (s) => [s.first, s.last, s.email, s.quiz, s.total, 1750000000]),
    );
    expect(meaningsOf(read).slice(3, 5)).toEqual([meaning, 'outcome']);
  });
});

test.each([
  ['Moodle gradebook', 'STAT Grades-20200101_0823-comma_separated.csv', '2025-06-15'],
  ['Canvas gradebook', '2025-01-29T1424_Grades-STAT_2024.csv', '2025-01-29'],
  ['Blackboard gradebook', 'term.zip/gc_2024STAT_fullgc_2025-06-01-09-00-00.xls', '2025-06-01'],
  ['Brightspace grades', 'STAT_GradesExport_2025-06-02-09-00 (1).csv', '2025-06-02'],
  ['Canvas gradebook', 'Class of 2025-01-29.csv', undefined],
])('%s named “%s” was downloaded on %s', async (layout, name, date) => {
  expect((await tableOf(gradebooks[layout], name)).downloadedDay).toBe(date && dayOf(date));
});
