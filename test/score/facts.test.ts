import { describe, expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { factsOf, profileOf } from '../../src/results/facts';
import { shortlistOf } from '../../src/results/shortlist';
import { findFacts } from '../../src/score/facts/facts';
import { factText } from '../../src/wording/facts';
import { office, transcript } from '../support/office';
import { exportsOf, listBySigns } from '../support/raw-class';
import { Session } from '../support/session';
import { conducted, csv, resultsFrom, studyFrom, studyOf } from '../support/study';

const rowOf = ({ study }, id) => study.roster.ids.findIndex((each) => each.endsWith(id));
const said = async (list, id) => (await factsOf(list, [rowOf(list, id)]))[0].map(factText);

const visits = (days, page = 'Notes') => days.map((day) => ({ day, page }));
const EVERY_OTHER_DAY = Array.from({ length: 14 }, (_, k) => 2 * k + 1);

/** Twelve steady students, of whom the first few are changed. */
const classWith = (...changes) =>
  Array.from({ length: 12 }, (_, i) => ({
    id: `s${10 + i}`,
    marks: [8 + (i % 3), 8 + (i % 3)],
    events: [...visits(EVERY_OTHER_DAY), ...visits([21], 'Lab 3')],
    ...changes[i],
  }));

describe('by signs', () => {
  test('a fact has its value and its yardstick', async () => {
    const students = classWith(
      { marks: [1, ''] },
      { events: visits([2, 5, 9]) },
      { marks: [14, 2] },
      { events: [] },
      { events: visits([...EVERY_OTHER_DAY.slice(0, 7), ...EVERY_OTHER_DAY.slice(0, 7), 25], 'Lab 3') },
    );
    const list = await listBySigns(exportsOf(students), 28);
    expect(await said(list, 's10')).toEqual([
      'no mark for Quiz 2, which most have',
      '1 of 15 on Quiz 1 (class: 9)',
    ]);
    expect(await said(list, 's11')).toEqual([
      'silent for 18 days',
      'active on 3 days (class: 14)',
      'has not opened Lab 3, which most have',
    ]);
    expect(await said(list, 's12')).toEqual(['2 of 15 on Quiz 2 (class: 9), after 14 of 15 on Quiz 1']);
    expect(await said(list, 's13')).toContain('no activity at all in 28 days');
    expect(await said(list, 's14')).toContain('activity fell from 14 to 1 action in 14 days (class: 8)');
    expect(await said(list, 's21')).toEqual([]);
  });

  test.each(['EX', 'Needs grading', 'N/A'])('“%s” is not missed work', async (cell) => {
    const list = await listBySigns(exportsOf(classWith({ marks: [10, cell] })), 28);
    expect(await said(list, 's10')).toEqual([]);
    expect(list.signs.used).not.toContain('missed');
    expect(profileOf(list, rowOf(list, 's10')).marks[1]).toMatchObject({ own: NaN, state: 'notOwed' });
  });

  test('nor is work that most have yet to do', async () => {
    const list = await listBySigns(exportsOf(classWith(...Array(7).fill({ marks: [9, ''] }))), 28);
    expect(await said(list, 's10')).toEqual([]);
  });

  test('nobody is silent because the log is older than the gradebook', async () => {
    expect(await said(await listBySigns(exportsOf(classWith()), 45), 's12')).toEqual([]);
  });

  test('nor for the weeks before the log begins', async () => {
    const students = classWith({ events: [] }).map((each) => ({
      ...each,
      events: each.events.filter(({ day }) => day >= 14),
    }));
    const list = await listBySigns(exportsOf(students), 28);
    expect(await said(list, 's10')).toContain('no activity at all in 14 days');
    expect(profileOf(list, rowOf(list, 's10')).weeks.map(({ own }) => own)).toEqual([NaN, NaN, 0, 0]);
  });

  test('a namesake’s activity is unknown, and never zero', async () => {
    const names = 'Ann Lee,Ann Lee,Bo Kim,Cy Roy,Di Fox,Ed Orr,Flo Day,Gus Pei,Hal Ito,Ivy Ng'.split(',');
    const files = {
      'grades.csv': csv([
        ['Student ID', 'Name', 'Quiz 1'],
        ...names.map((name, i) => [`s${10 + i}`, name, 10 - (i % 3)]),
      ]),
      'log.csv': csv([
        ['Name', 'Time', 'Resource'],
        ...names.flatMap((name) => [10, 14, 20].map((day) => [name, `2026-09-${day} 10:00`, 'Notes'])),
      ]),
    };
    const list = await listBySigns(files, 14);
    expect(await said(list, 's10')).toEqual(['activity unknown']);
    expect(profileOf(list, rowOf(list, 's10')).weeks.map(({ own }) => own)).toEqual([NaN, NaN]);
  });

  test('a register gives sessions attended', async () => {
    const dates = ['2026-09-07', '2026-09-14', '2026-09-21', '2026-09-28'];
    const rows = classWith().map(({ id }, i) => [
      id,
      ...dates.map((_, k) => (i || !k ? 'Present' : 'Absent')),
    ]);
    const list = await listBySigns({ 'register.csv': csv([['Student ID', ...dates], ...rows]) }, 22);
    expect(await said(list, 's10')).toEqual([
      'has not attended for 21 days',
      'attended 1 session (class: 4)',
    ]);
  });

  test('the yardstick is the student’s own course', async () => {
    const rows = ['Art', 'Law'].flatMap((course, c) =>
      classWith().map(({ id }, i) => [course + id, course, i ? 40 + 40 * c + (i % 3) : 60]),
    );
    const files = { 'grades.csv': csv([['Student ID', 'Course', 'Quiz 1'], ...rows]) };
    const list = await listBySigns(files, 28, { course: 'Course' });
    expect([await said(list, 'Arts10'), await said(list, 'Laws10')]).toEqual([
      [],
      ['60 on Quiz 1 (class: 81)'],
    ]);
  });
});

describe('with a model', () => {
  const random = new Random(1);
  /** Leaving goes with unpaid fees, a low entrance test, and being a man. */
  const rows = Array.from({ length: 240 }, (_, i) => {
    const [isPaid, isMan, test] = [i % 5 > 0, i % 2, 400 + 10 * (i % 21)];
    const leaves = 2 * !isPaid + isMan + (test < 470) + 1.5 * random.normal() >= 2;
    return [`U${1000 + i}`, 'FM'[isMan], test, Number(isPaid), leaves ? 'Dropout' : 'Graduate'];
  });
  const files = {
    'a.csv': csv([['Student ID', 'Gender', 'Entrance test', 'Tuition fees up to date', 'Status'], ...rows]),
  };
  const settings = {
    outcome: { column: 'Status', atRisk: ['Dropout'] },
    methods: ['linear'],
    predictWithProtected: true,
  };

  test('what can be put right comes first, it reads the right way round, and nothing is protected', async () => {
    const list = await shortlistOf(await conducted(files, settings));
    expect(await said(list, 'U1105')).toEqual([
      'Tuition fees up to date: no',
      'Entrance test: 400 (typical: 500)',
    ]);
    expect((await factsOf(list, list.rows)).flat().map(factText).join()).not.toMatch(/Gender|: yes/);
  });

  test('fees that nothing dates are told of a current student, and not of a past one', async () => {
    const more = { 'a.csv': `${files['a.csv']}\nU2000,F,600,0,` };
    const { roster } = await studyOf(more, {
      ...settings,
      columns: { 'Tuition fees up to date': { knownFrom: null } },
    });
    const tasks = ['U2000', 'U1020'].map((id) => ({
      row: roster.ids.indexOf(id),
      stage: roster.stages[0],
      isListed: true,
    }));
    expect(findFacts(roster, tasks).map((own) => own.map(factText))).toEqual([
      ['Tuition fees up to date: no'],
      [],
    ]);
  });

  test('a reason that past students contradict is not given', async () => {
    const { roster } = await studyOf(files, settings);
    const pulls = ['Tuition fees up to date', 'Entrance test', 'Gender'].map((name) => [name, 1]);
    const task = { row: roster.ids.indexOf('U1041'), stage: roster.stages[0], isListed: true, pulls };
    expect(findFacts(roster, [task])).toEqual([[]]);
  });

  test('SHAP orders them, and loses no missed work or silence', async () => {
    const list = await listBySigns(exportsOf(classWith({ marks: [1, ''], events: visits([2, 5, 9]) })), 28);
    const kindsBy = (pulls) =>
      findFacts(list.study.roster, [
        { row: rowOf(list, 's10'), stage: list.stage, isListed: true, pulls },
      ])[0].map(({ kind }) => kind);
    expect(kindsBy([])).toEqual(['missing', 'silent', 'mark', 'active', 'unopened']);
    expect(
      kindsBy([
        ['resource/Lab 3', 3],
        ['activity/total', 2],
        ['activity/idleDays', 1],
      ]),
    ).toEqual(['silent', 'missing', 'unopened', 'active', 'mark']);
  });

  test('a past student’s dated marks are as they stood at the stage', async () => {
    const ids = Array.from({ length: 60 }, (_, i) => `s${100 + i}`);
    const handIns = ids.flatMap((id, i) => [
      [id, 'TMA 1', i ? 60 + (i % 9) : 20, i ? 5 : 11, 7],
      [id, 'TMA 2', 70, i ? 19 : 30, 20],
      [id, 'TMA 3', i ? 70 : 0, 40, 41],
    ]);
    const dated = {
      'a.csv': csv([
        ['Student ID', 'Status'],
        ...ids.map((id, i) => [id, i % 9 < 3 ? 'Dropout' : 'Graduate']),
      ]),
      'b.csv': csv([['Student ID', 'Item', 'Score', 'Day', 'Due'], ...handIns]),
    };
    const tables = [
      { file: 'a.csv' },
      { file: 'b.csv', role: 'marks', item: 'Item', score: 'Score', time: 'Day', due: 'Due' },
    ];
    const list = await shortlistOf(await conducted(dated, { ...settings, tables, stages: [4] }));
    expect((await said(list, 's100')).toSorted()).toEqual([
      '20 on TMA 1 (class: 64)',
      'handed in TMA 1 4 days late',
      'no mark for TMA 2, which most have',
    ]);
  });

  test('an office’s records give last term’s results, and say who has none yet', async () => {
    const students = office({ cohorts: 6, size: 60 });
    const { data } = await Session.ready({ 't.csv': transcript(students, 10) }, { methods: ['linear'] });
    const list = await shortlistOf(await resultsFrom(studyFrom(data)));
    const facts = await factsOf(list, list.rows);
    const credits = facts.flatMap((own, i) => {
      const fact = own.find(({ column }) => column === 'Credits passed');
      return fact
        ? { fact, student: students.find(({ id }) => id === list.study.roster.ids[list.rows[i]]) }
        : [];
    });
    expect(credits.length).toBeGreaterThan(5);
    const { passMark } = data.recipe.history.results;
    for (const { fact, student } of credits) {
      const passed = student.terms
        .findLast(({ term }) => term < 10)
        .taken.filter(({ mark }) => mark >= passMark);
      expect(factText(fact)).toMatch(
        `Credits passed last term: ${passed.reduce((all, each) => all + each.credits, 0)} (typical: `,
      );
    }
    expect(facts.filter((own, i) => list.flagged[list.rows[i]] && !own.length)).toEqual([]);
  });
});

test('a student whose every column is blank is said to have no record', async () => {
  const rows = Array.from({ length: 40 }, (_, i) => [
    `S${i}`,
    i ? 18 + (i % 9) : '',
    i > 1 ? 'AB'[i % 2] : '',
    30 + i,
  ]);
  const { roster } = await studyOf(
    { 'a.csv': csv([['Student ID', 'Distance', 'Track', 'Final mark'], ...rows]) },
    {
      outcome: { column: 'Final mark', passMark: 50 },
      columns: { Distance: { knownFrom: 0 }, Track: { knownFrom: 0 } },
    },
  );
  const tasks = ['S0', 'S1'].map((id) => ({
    row: roster.ids.indexOf(id),
    stage: roster.stages[0],
    isListed: false,
  }));
  expect(findFacts(roster, tasks).map((facts) => facts.map(factText))).toEqual([
    ['nothing recorded to go by'],
    [],
  ]);
});

test('a value far above all others is pointed out, though it looks good', async () => {
  const rows = Array.from({ length: 40 }, (_, i) => [`S${i}`, i ? 20 + ((i * 7) % 70) : 220, 30 + i]);
  const { roster } = await studyOf(
    { 'a.csv': csv([['Student ID', 'Midterm', 'Final mark'], ...rows]) },
    { outcome: { column: 'Final mark', passMark: 50 }, columns: { Midterm: { knownFrom: 0 } } },
  );
  const tasks = roster.ids.map((_, row) => ({ row, stage: roster.stages[0], isListed: false }));
  const pointedOut = findFacts(roster, tasks).flatMap((facts, row) =>
    facts.filter(({ kind }) => kind === 'farOut').map((fact) => [roster.ids[row], factText(fact)]),
  );
  expect(pointedOut).toEqual([['S0', 'Midterm: 220 is far from anyone else’s, so check it']]);
});
