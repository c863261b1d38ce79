import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { simulateCourse } from '../../src/samples/course';
import { simulateRecords } from '../support/records';
import { useBrowser } from '../support/browser';
import { withRecipe } from '../support/page';
import { csv, filesOf } from '../support/study';

const arrive = useBrowser();

test('a saved model scores a new cohort at the semester reached, narrowed as the study was', async () => {
  const [records] = simulateRecords({ cohorts: 3, students: 400 });
  const user = await arrive();
  await user.drop(
    withRecipe([records], { where: { Programme: ['Business', 'Computing'] }, methods: ['linear'] }),
  );
  await user.agree();
  await user.finished();
  await user.step('Report');
  const model = await user.download('Save model');

  const [cohort] = simulateRecords({ seed: 2, cohorts: 1, students: 200 });
  const { data: rows } = Papa.parse(await cohort.text(), { header: true, skipEmptyLines: true });
  const wanted = rows.filter(({ Programme }) => ['Business', 'Computing'].includes(Programme));
  const next = await arrive();
  await next.drop([model, cohort]);
  await next.sees(/Of the 200 students with no outcome yet[^]*at the end of\s+semester 1/);
  await next.step('Data');
  await next.sees(/“Programme”.*Business/);
  expect(await next.page.getByLabel('Whole semesters that have passed').inputValue()).toBe('1');
  await next.type('Whole semesters that have passed', 0);
  await next.open('Expert settings');
  await next.select('Who is studied: narrow by', 'Programme');
  for (const name of ['Engineering', 'Humanities', 'Nursing']) await next.page.getByLabel(name).uncheck();
  await next.sees(`${wanted.length} students are ready`);
  await next.press('Run');
  await next.finished();
  await next.sees(/known\s+at enrolment/);
  expect((await next.results()).students).toEqual(wanted.map((row) => row['Student ID']));
});

test('“Hide names” takes every name off the Data and Students steps', async () => {
  const people = Array.from(
    { length: 40 },
    (_, i) => `Zebedee ${'abcdefgh'[i % 8].repeat(3)}${'vwxyz'[i % 5].repeat(3)}`,
  );
  const user = await arrive();
  await user.drop(
    filesOf({
      'marks.csv': csv([['Name', 'Final mark'], ...people.map((name, i) => [name, 30 + i])]),
      'entry.csv': csv([
        ['Name', 'Entry grade'],
        ...people.slice(2).map((name, i) => [name, (7 * i) % 20]),
        [`${people[0]}s`, 4],
        ['Zebedee Stranger', 5],
      ]),
    }),
  );
  await user.agree();
  await user.sees('for 40 students');
  const closed = user.page.locator('main details:not([open]) > summary');
  while (await closed.count()) await closed.first().click();
  await user.type('Ids of students to leave out', people[9]);
  await user.sees('for 39 students');
  const shown = () =>
    user.page
      .locator('main')
      .evaluate((main) =>
        [main.textContent, ...[...main.querySelectorAll('input')].map(({ value }) => value)].join(),
      );
  expect(await shown()).toContain('Zebedee Stranger');
  await user.page.getByLabel('Hide names').check();
  await user.sees('to answer 1 question about who is who');
  expect(await shown()).not.toMatch(/zebedee/i);
  await user.press('Run');
  await user.finished();
  await user.step('Students');
  expect(await shown()).toMatch(/Student \d/);
  expect(await shown()).not.toMatch(/zebedee/i);
});

test('Undo goes back past a drop in which a file was refused', async () => {
  const user = await arrive();
  await user.drop([...simulateCourse({ students: 30, weeks: 6, dueWeeks: [1] }), new File([], 'empty.csv')]);
  await user.agree();
  await user.sees('for 30 students');
  await user.sees('“empty.csv”');
  await user.press('Undo');
  await user.sees('When was each column known?');
  await user.press('Undo');
  await user.sees('Who fails?');
  await user.press('Undo');
  await user.sees('Drop your exports here');
  expect(await user.button('Undo').isDisabled()).toBe(true);
});

test('a click on a day in the chart moves the start of term, before and after the chart is redrawn', async () => {
  const user = await arrive();
  await user.drop(simulateCourse({ students: 30, weeks: 6 }));
  const start = user.page.getByLabel('First day of week 1');
  for (const day of [8, 12]) {
    const before = await start.inputValue();
    await user.settled();
    await user.page.locator('figure .mark-rect').last().locator('path').nth(day).click();
    await expect.poll(() => start.inputValue(), { timeout: 30_000 }).not.toBe(before);
  }
});

const named = Array.from({ length: 24 }, (_, i) => [
  `00${7100 + i}`,
  i < 2 ? 'Zebedee Twin' : `Zebedee ${'abcdefgh'[i % 8].repeat(3)}${'xyz'[i % 3].repeat(3)}`,
  `zebedee${i}@example.org`,
  `Zebedee’s adviser ${'AB'[i % 2]}`,
  30 + 2 * i,
]);
const register = filesOf({
  'register.csv': csv([['Student ID', 'Name', 'Email', 'Adviser', 'Final mark'], ...named]),
});

test('students are left out by any id, address or name, and what finds nobody is said', async () => {
  const user = await arrive();
  await user.drop(register);
  await user.agree();
  await user.open('Expert settings');
  const typed = ['7105', 'ZEBEDEE6@example.org', named[7][1], 'Zebedee Twin', '0071O9'];
  await user.type('Ids of students to leave out', typed.join(', '));
  await user.sees('for 21 students');
  await user.sees('“Zebedee Twin” fits several students');
  await user.sees('No student has the id, e-mail address or whole name “0071O9”');
});

test('“Hide names” reaches obstacles, notes on files, settings set aside and glances', async () => {
  const user = await arrive();
  await user.page.getByLabel('Hide names').check();
  async function expectNobodyIn(text) {
    await user.sees(text);
    expect(await user.page.locator('main').evaluate((main) => main.outerHTML)).not.toMatch(
      /zebedee|0071\d\d/i,
    );
  }
  await user.drop(withRecipe(register, { outcome: { column: 'Email' }, where: { Name: ['Zebedee Gone'] } }));
  await expectNobodyIn('Nobody’s “Name” is [hidden].');
  await user.press('Set those settings aside, and go on');
  await expectNobodyIn('“Email” is neither marks nor a few categories.');
  await user.drop(
    filesOf({
      'other.csv': csv([
        ['Student ID', 'Room'],
        ['zebedee-a', 1],
        ['zebedee-b', 2],
      ]),
    }),
  );
  await expectNobodyIn('have no student in common');

  await user.pick('Start again');
  await user.drop(
    filesOf({ 'names.csv': csv([['Name', 'Final mark'], ...named.map((row) => [row[1], row[4]])]) }),
  );
  await expectNobodyIn('are kept apart');
});
