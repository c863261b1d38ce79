import { describe, expect, test } from 'vitest';
import { possibleOrders } from '../../src/describe/cohort-order';
import { Random } from '../../src/numeric/random';
import { withAnswer } from '../../src/project/changes';
import { columnFrom } from '../../src/read/dictionary';
import { writtenIn } from '../../src/recipe/written';
import { atRiskOf } from '../../src/score/risks';
import { simulateCourse } from '../../src/samples/course';
import { worded } from '../../src/text/say';
import { csv, host, opened, prepared, variableIn } from '../support/study';

const random = new Random('asking');
const STUDENTS = Array.from({ length: 120 }, (_, i) => {
  const ability = random.normal();
  const mark = Math.max(1, Math.min(99, Math.round(60 + 10 * ability + 12 * random.normal())));
  return { i, id: `S${1000 + i}`, school: Math.round(70 + 8 * ability), noise: (i * 7) % 11, mark };
});
const FAILING = STUDENTS.filter(({ mark }) => mark < 50).length;

const fileOf = (header, rowOf) => ({ 'a.csv': csv([header.split('|'), ...STUDENTS.map(rowOf)]) });
const withMarks = (markOf) => fileOf('Student ID|Entry score|Final mark', (s) => [s.id, s.school, markOf(s)]);
const usesIn = ({ roster }) => Object.fromEntries(roster.variables.map(({ name, use }) => [name, use]));
const atRiskIn = ({ roster, recipe }) => [...atRiskOf(roster, recipe.outcome.passMark)];
const count = (values, value) => values.filter((each) => Object.is(each, value)).length;

/** Gives each question in turn the choice whose label matches, or its form with the options named. */
async function answered(files, answers, draft) {
  const own = host();
  let data = await opened(files, draft, {}, own);
  for (const answer of answers) {
    const { choices, form } = data.questions[0];
    const optionOf = ({ label, options, chosen }) =>
      options.find((option) => answer[worded(label).split(':')[0]]?.test(worded(option.label))) ??
      options[chosen];
    const changes =
      answer instanceof RegExp
        ? choices.find(({ label }) => answer.test(worded(label))).changes
        : [
            ...form.changes,
            ...form.groups.flatMap(({ items }) => items.flatMap((item) => optionOf(item).changes)),
          ];
    data = await own.read(withAnswer(data.inputs, { changes }));
  }
  return data;
}

describe('a file in no known language', () => {
  const stateOf = ({ i, mark }) => (i % 10 ? ['zef', 'pol'][Number(mark < 50)] : 'uvo');
  const files = fileOf('Oru|Kesvi|Tamol|Brith|Uldan|Yev|Dras', (s) => [
    s.id,
    stateOf(s),
    s.school,
    s.mark,
    'kq'[s.i % 2],
    ['gam', 'bel', 'tor'][s.i % 3],
    `mok ${s.i % 4}`,
  ]);
  const ANSWERS = [
    /^Kesvi/,
    { '“pol”': /^At risk/, '“uvo”': /^Not settled/, '“zef”': /^Not at risk/ },
    { Tamol: /from the start/, Uldan: /^Protected/, Yev: /cohort/, Dras: /^Shown/ },
    /^“gam”, “bel” and “tor”/,
  ];

  test('predicts from nothing that nobody has looked at', async () => {
    const data = await prepared(files, { outcome: { column: 'Kesvi' } });
    expect(new Set(Object.values(usesIn(data)))).toEqual(new Set(['undated']));
  });

  test('loses its rows of averages and full marks', async () => {
    const { roster } = await prepared({
      'a.csv': `${withMarks(({ mark }) => mark)['a.csv']}\n平均,70.1,59.9\n満点,100,100`,
    });
    expect(roster.ids).toHaveLength(STUDENTS.length);
  });

  test('comes right in four answers', async () => {
    const data = await answered(files, ANSWERS);
    expect(data.status).toBe('ready');
    expect(usesIn(data)).toEqual({
      Tamol: 'predictor',
      Brith: 'undated',
      Uldan: 'protected',
      Yev: 'design',
      Dras: 'shown',
    });
    expect(data.recipe.validation).toEqual({ cohortColumn: 'Yev', test: ['tor'] });
    expect(atRiskIn(data)).toEqual(STUDENTS.map((s) => ({ pol: 1, zef: 0, uvo: NaN })[stateOf(s)]));
  });

  test('is asked nothing again with its recipe, but for a new value; a new column is held back', async () => {
    const recipe = writtenIn((await answered(files, ANSWERS)).recipe);
    const again = await opened(files, recipe);
    expect([again.status, writtenIn(again.recipe)]).toEqual(['ready', recipe]);

    const wider = files['a.csv'].split('\n').map((line, row) => `${line},${row ? row % 5 : 'Nux'}`);
    const next = await opened({ 'a.csv': wider.join('\n').replace('zef', 'hib') }, recipe);
    expect(next.questions.map(({ text }) => worded(text))).toEqual([expect.stringContaining('“hib”')]);
    expect(usesIn(next).Nux).toBe('undated');
    expect(next.notes.map(worded).join()).toContain('“Nux” is new');
  });

  test('can be placed column by column where there is no form', async () => {
    const data = await answered(files, [
      ...ANSWERS.slice(0, 2),
      /about each column/,
      /start/,
      /^Held/,
      /^Protected/,
      /^Hold back all 2/,
    ]);
    expect([data.status, usesIn(data)]).toMatchObject([
      'ready',
      { Tamol: 'predictor', Brith: 'undated', Uldan: 'protected', Yev: 'undated' },
    ]);
  });
});

describe('the outcome', () => {
  test('is never a date or an id, and a mostly blank column comes last', async () => {
    const { questions } = await opened(
      fileOf('Student ID|Posts|Result|Dropout date', (s) => [
        s.id,
        s.noise,
        s.i % 4 ? '' : s.mark,
        s.i % 3 ? '' : '2025-10-21',
      ]),
    );
    expect(questions[0].choices.map(({ label }) => label)).toEqual(['Result', 'Posts'].toSorted());
  });

  test('counts ABS and W as failing with no mark made up, and 999 as no result', async () => {
    const codes = ['ABS', 'W', 999, ''];
    const data = await prepared(withMarks((s) => codes[s.i] ?? s.mark));
    expect(data.roster.outcome.kind).toBe('risk');
    expect(atRiskIn(data)).toEqual([
      1,
      1,
      NaN,
      NaN,
      ...STUDENTS.slice(4).map(({ mark }) => Number(mark < 50)),
    ]);
    expect([...data.roster.leftDay.slice(2, 4)]).toEqual([-Infinity, NaN]);
  });

  test('can be decimal marks among many Ws', async () => {
    const data = await prepared(withMarks(({ i, mark }) => (i % 4 ? mark + i / 1000 : 'W')));
    expect(data.recipe.outcome).toMatchObject({ column: 'Final mark', atRisk: ['W'] });
  });

  test('can count its blanks as failing', async () => {
    const data = await answered(
      withMarks((s) => (s.i ? s.mark : '')),
      [/^Final/, /about each value/, /^Failed/],
    );
    expect(data.roster.outcome.values[0]).toBe(1);
  });

  test('stays a mark where those without one are left out, and they are not the current students', async () => {
    const data = await answered(
      withMarks((s) => (s.i ? s.mark : 'ABS')),
      [/^Final/, /predict marks/],
    );
    expect([data.roster.outcome.kind, data.roster.leftDay[0]]).toEqual(['mark', -Infinity]);
  });

  test('asks about a code beside a pass mark from a recipe', async () => {
    const { questions } = await opened(
      withMarks((s) => (s.i ? s.mark : 999)),
      { outcome: { column: 'Final mark', passMark: 50 } },
    );
    expect(worded(questions[0].text)).toContain('“999”');
  });

  test('is read downwards on a German scale', async () => {
    const data = await prepared(withMarks(({ i, mark }) => (mark < 50 ? 5 : [1, 1.7, 2.3, 3, 4][i % 5])));
    expect(data.recipe.outcome).toMatchObject({ passMark: 4, lowerIsBetter: true });
    expect(count(atRiskIn(data), 1)).toBe(FAILING);
  });

  test.each([
    [20, 10],
    [4, 2],
    [1000, 500],
  ])('out of %d is offered a pass mark of %d', async (top, passMark) => {
    const data = await prepared(withMarks(({ mark }) => ((mark * top) / 100).toFixed(2)));
    expect(data.recipe.outcome.passMark).toBe(passMark);
  });

  test('is refused where a spreadsheet has lost its decimal points', async () => {
    const data = await prepared(withMarks(({ i, mark }) => (i % 2 ? mark : `${mark}33333333333333`)));
    expect(data.obstacle.text.id).toBe('data.damagedMarks');
  });

  test('with extra credit keeps its scale', async () => {
    expect((await prepared(withMarks(({ i, mark }) => (i ? mark : 108)))).recipe.outcome.passMark).toBe(50);
  });

  test('refuses a pass mark that fails everyone, with a way out', async () => {
    const { obstacle } = await opened(
      withMarks(({ mark }) => mark),
      { outcome: { column: 'Final mark', passMark: 500 } },
    );
    expect([obstacle.text.id, obstacle.choices[0].label.id]).toEqual([
      'data.everyoneFails',
      'mend.askPassMark',
    ]);
  });

  test('parts letter grades as a registrar would', async () => {
    const letters = ['A', 'B+', 'C-', 'D', 'F', 'W', 'I', 'AU'];
    const { recipe } = await prepared(fileOf('Student ID|Final grade', (s) => [s.id, letters[s.i % 8]]));
    expect(recipe.outcome).toMatchObject({ atRisk: ['F', 'W'], unsettled: ['I'], withoutResult: ['AU'] });
  });
});

describe('a term', () => {
  test('in week 4 is not taken for a finished one', async () => {
    const data = await prepared(simulateCourse({ weeksSoFar: 4 }));
    expect(data.obstacle.text.id).toBe('data.noFinishedTerm');
  });

  test('whose outcome goes by another name is asked for it', async () => {
    const files = {
      ...withMarks(({ mark }) => mark),
      'b.csv': withMarks(({ mark }) => mark)['a.csv'].replace('Final mark', 'Nota'),
    };
    const terms = ['a.csv', 'b.csv'].map((file) => ({ name: file, tables: [{ file }] }));
    const data = await answered(files, [/^Nota/], { terms, outcome: { column: 'Final mark', passMark: 50 } });
    expect(data.roster.outcome.values.filter(Number.isFinite)).toHaveLength(240);
  });

  test('that is running brings no question with a new column', async () => {
    const now = fileOf('Student ID|Entry score|Puzzle', (s) => [s.id, s.school, s.noise])['a.csv'];
    const terms = [
      { name: 'Then', tables: [{ file: 'a.csv' }] },
      { name: 'Now', tables: [{ file: 'b.csv' }], asOf: true },
    ];
    const draft = {
      terms,
      outcome: { column: 'Final mark', passMark: 50 },
      columns: { 'Entry score': { knownFrom: 0 } },
    };
    expect((await opened({ ...withMarks(({ mark }) => mark), 'b.csv': now }, draft)).status).toBe('ready');
  });

  test('counts a plain log once where two downloads of it overlap', async () => {
    const events = STUDENTS.flatMap(({ id, i }) =>
      [1, 2, 3, 4].map((day) => [id, `2025-10-0${day} 09:${10 + (i % 40)}`, 'Notes']),
    );
    const logOf = (rows) => csv([['Student ID', 'Time', 'Page'], ...rows]);
    const { roster } = await prepared({
      ...withMarks(({ mark }) => mark),
      'log.csv': logOf(events),
      'again.csv': logOf(events.slice(40)),
    });
    expect(roster.activity.count.reduce((a, b) => a + b, 0)).toBe(events.length);
  });

  test('whose log has no years is offered a start that fits its weekends, over New Year too', async () => {
    const dayAndMonth = (day) => new Date(Date.UTC(2025, 10, 3 + day)).toUTCString().slice(5, 11);
    const weekdays = Array.from({ length: 98 }, (_, day) => day).filter((day) => day % 7 < 5);
    const events = STUDENTS.slice(0, 20).flatMap(({ id }) =>
      weekdays.map((day) => [id, `${dayAndMonth(day)} 09:00`]),
    );
    const { recipe } = await prepared({
      ...withMarks(({ mark }) => mark),
      'log.csv': csv([['Student ID', 'Time'], ...events]),
    });
    expect(recipe.terms[0].start).toBe('2025-11-03');
  });

  test('said to be finished is asked again only where more work is unmarked', async () => {
    const withQuizzes = (first) =>
      fileOf('Student ID|Quiz 1|Quiz 2|Final mark', (s) => [s.id, first(s), 0, s.mark]);
    const recipe = writtenIn(
      (
        await answered(
          withQuizzes(({ noise }) => noise),
          [/has finished/, /^Final/, /^Below 50/, /as shown/],
        )
      ).recipe,
    );
    expect(
      (
        await opened(
          withQuizzes(({ noise }) => noise),
          recipe,
        )
      ).status,
    ).toBe('ready');
    expect(
      (
        await opened(
          withQuizzes(() => 0),
          recipe,
        )
      ).questions[0].kind,
    ).toBe('finished');
  });

  test('that is over is not asked about', async () => {
    expect((await opened(simulateCourse())).questions.map(({ kind }) => kind)).toEqual([
      'passMark',
      'columns',
    ]);
  });

  test('without the log that another has is asked about, and then no activity is used', async () => {
    const [first, second] = [simulateCourse({ prefix: 'a' }), simulateCourse({ prefix: 'b', seed: 2 })];
    const terms = [
      { name: 'One', tables: [{ file: 'a-grades.csv' }, { file: 'a-log.csv' }] },
      { name: 'Two', tables: [{ file: 'b-grades.csv' }] },
    ];
    expect((await opened([...first, ...second], { terms })).questions[0].kind).toBe('unevenRecords');
    const data = await prepared([...first, ...second], { terms });
    expect([data.status, data.roster.activity]).toEqual(['ready', undefined]);
  });
});

describe('a further table', () => {
  const list = withMarks(({ mark }) => mark);
  const rowsOf = (cells) =>
    STUDENTS.flatMap((s) => [0, 1, 2, 3].map((k) => cells(s, k, `2025-10-${10 + 5 * k}`)));
  const further = (header, cells) => ({ ...list, 'b.csv': csv([header.split('|'), ...rowsOf(cells)]) });
  const secondTable = ({ recipe }) => recipe.terms[0].tables[1];

  test('is never timed by a date that belongs to the student', async () => {
    const files = further('Student ID|Enrolment date|Assessment|Score|Marked on', (s, k, day) => [
      s.id,
      `2025-08-2${s.i % 5}`,
      `Task ${k}`,
      s.noise + k,
      day,
    ]);
    expect(secondTable(await prepared(files)).time).toBe('Marked on');
  });

  test('with two columns of dates is asked which is the time', async () => {
    const { questions } = await opened(
      further('Student ID|Ruv|Nal', (s, k, day) => [s.id, day.replace('-10-', '-11-'), day]),
    );
    expect([questions[0].kind, questions[0].choices.map(({ label }) => label)]).toEqual([
      'time',
      ['Ruv', 'Nal'],
    ]);
  });

  test('under unknown headers never takes its key for the piece of work', async () => {
    const data = await answered(
      further('zub|vek|tor', (s, k) => [s.id, `mip ${k}`, s.noise + k]),
      [/^A mark/],
    );
    expect(secondTable(data)).toMatchObject({ id: ['zub'], item: 'vek', score: 'tor' });
  });

  test('with the first one’s headers can be another term, and loses nobody', async () => {
    const data = await prepared({ ...list, 'b.csv': list['a.csv'].replaceAll('S1', 'S2') });
    expect([data.recipe.terms.length, data.roster.ids.length]).toEqual([2, 240]);
  });

  test('on another scale is not pooled', async () => {
    const data = await prepared({
      ...list,
      'b.csv': withMarks(({ mark }) => mark / 5)['a.csv'].replaceAll('S1', 'S2'),
    });
    expect(data.obstacle.text.id).toBe('data.scalesDiffer');
  });
});

describe('columns', () => {
  test('are held back with the reason for it, unless they are plainly background', async () => {
    const files = fileOf(
      'Student ID|Entry score|Gender|Adviser|Days active|Band|Application date|Final mark',
      (s) => [
        s.id,
        s.i ? s.school : 999,
        'FM'[s.i % 2],
        `Adviser ${s.i % 3}`,
        s.noise,
        Math.floor(s.mark / 10),
        45700 + s.noise,
        s.mark,
      ],
    );
    const { form } = (await opened(files)).questions.at(-1);
    expect(form.groups.map(({ reason, items }) => [reason.id, ...items.map(({ label }) => label)])).toEqual([
      ['group.protected', 'Gender'],
      ['group.shown', 'Adviser'],
      ['group.decisive', 'Band'],
      ['group.background', 'Entry score'],
      ['group.totals', 'Days active'],
    ]);
    const data = await prepared(files);
    expect(Object.entries(usesIn(data)).filter(([, use]) => use === 'predictor')).toEqual([
      ['Entry score', 'predictor'],
    ]);
    expect([usesIn(data)['Application date'], variableIn(data, 'Entry score').values[0]]).toEqual([
      'date',
      NaN,
    ]);
  });

  test('that are derived from dates need no stage', async () => {
    const files = fileOf('Student ID|Applied on|Admitted on|Final mark', (s) => [
      s.id,
      '2025-03-01',
      `2025-04-1${s.i % 9}`,
      s.mark,
    ]);
    const derived = [{ name: 'Wait', kind: 'days-between', of: ['Applied on', 'Admitted on'] }];
    expect(usesIn(await prepared(files, { derived })).Wait).toBe('predictor');
  });

  test('that are known after the last stage are named', async () => {
    const { notes } = await prepared(
      withMarks(({ mark }) => mark),
      { stages: [0, 12], columns: { 'Entry score': { knownFrom: 14 } } },
    );
    expect(notes.map(worded).join()).toMatch(/“Entry score” is known only after the last stage/);
  });
});

test.each([
  [['2022-23 Fall', '2022-23 Spring', '2023-24 Fall', '2023-24 Spring']],
  [['SP2022', 'FA2022', 'SP2023', 'SU2023', 'FA2023']],
  [['February 2023', 'September 2023', 'January 2024']],
  [['SS21', 'WS21', 'SS22']],
  [['2', '9', '10']],
  [['1920', '2021', '2122']],
])('cohorts %j are put in order', (order) => {
  const names = order.toReversed();
  expect(possibleOrders(columnFrom('Cohort', names.length, (row) => names[row]))[0]).toEqual(order);
});
