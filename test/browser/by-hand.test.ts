import { expect, test } from 'vitest';
import { expectSound, useBrowser } from '../support/browser';
import { background, edited, grades, log, opened, runningCourse, studied } from '../support/course-page';

const arrive = useBrowser();
const NOTE = 'Please ask how the term is going.';
const shown = (user) =>
  user.page
    .locator('main')
    .evaluate(
      (main) => main.outerHTML + [...main.querySelectorAll('input, textarea')].map(({ value }) => value),
    );

/** One student goes by another name, and another has a second account. */
const logWithStrangers = await edited(log, (text) => {
  let seen = 0;
  return text
    .replaceAll('Student 1010003', 'Zebedee Quill')
    .replaceAll("id '1010003'", "id '77'")
    .replaceAll(/Student 1010005(.*)id '1010005'/g, (row, between) =>
      seen++ % 2 ? row : `Zebedee Twice${between}id '78'`,
    );
});
const whoIs = (place, who) => place.getByLabel(new RegExp(`^Who is .*${who}`));
const matches = (user) => user.page.locator('details', { hasText: 'Matched by hand' });
const labelOf = (id) => `Student ${id} (${id})`;

async function match(user, who, id) {
  const card = user.page.locator('.file', { hasText: 'Moodle log' });
  if (!(await card.locator('details[open]').count())) await card.locator('summary').click();
  const strangers = card.getByLabel(/^Not on the roster/);
  await strangers.selectOption({ label: await strangers.locator('option', { hasText: who }).innerText() });
  await whoIs(card, who).selectOption({ label: labelOf(id) });
  await user.settled();
}

async function matchesShown(user) {
  await user.step('Data');
  if (!(await matches(user).evaluate(({ open }) => open))) await user.open('Matched by hand');
  await matches(user).locator('.row').first().waitFor();
  return matches(user).locator('option:checked').allInnerTexts();
}

async function writeNote(user, id) {
  await user.step('Students');
  await user.page.getByLabel('Search').fill(id);
  await user.press(`Student ${id}`);
  await user.type('Your note', NOTE);
}

async function expectNote(user, id, among) {
  await user.step('Students');
  if (among) await user.tab(among);
  await user.page.getByLabel('Search').fill(id);
  await user.press(`Student ${id}`);
  expect(await user.page.getByLabel('Your note').inputValue()).toBe(NOTE);
}

test('matches by hand are listed, changed and undone, and outlast a new name and a project', async () => {
  const user = await opened(await arrive(), [grades, logWithStrangers]);
  const all = `${((await log.text()).trim().split('\n').length - 1).toLocaleString('en')} events, 40 students`;
  await match(user, 'Quill', 1010004);
  await match(user, 'Twice', 1010005);
  expect(await matchesShown(user)).toEqual([labelOf(1010004), labelOf(1010005)]);
  await whoIs(matches(user), 'Quill').selectOption({ label: labelOf(1010003) });
  const both = [labelOf(1010003), labelOf(1010005)];
  expect(await matchesShown(user)).toEqual(both);
  await user.sees(all);
  await expectSound(user, 'The matches');

  await user.press(`Remove ${log.name}`);
  await user.drop([new File([logWithStrangers], 'logs_20251020.csv')]);
  await user.sees(all);
  expect(await matchesShown(user)).toEqual(both);

  const later = await arrive();
  await later.drop([await user.download('Save project')]);
  await later.finished();
  expect(await matchesShown(later)).toEqual(both);
  await later.sees(all);
  await later.page.getByLabel('Hide names').check();
  expect(await shown(later)).not.toMatch(/Zebedee|101000/);
  await later.page.getByLabel('Hide names').uncheck();
  await later.press(/^Undo the match of .*Quill/);
  expect(await matchesShown(later)).toEqual([labelOf(1010005)]);
  await later.sees(/Moodle log: [\d,]+ events, 39 students/);
});

test('notes and matches outlast a new term, and a model that is used and then put away', async () => {
  const user = await studied(await arrive(), [grades, logWithStrangers, background]);
  await user.step('Data');
  await match(user, 'Quill', 1010003);
  await user.run();
  await writeNote(user, '1010007');
  await user.step('Report');
  const model = await user.download('Save model');

  await user.drop([model]);
  await user.sees('Add the running term’s files to score its students.');
  await user.drop(runningCourse(4));
  await user.finished();
  await user.sees(/Of the 30 students with no outcome yet/);
  await writeNote(user, '1020002');
  await user.step('Data');
  await user.open('Notes on students who are not in these files');
  await user.sees(`1010007: ${NOTE}`);
  await expectSound(user, 'Notes on absent students');
  await user.page.getByLabel('Hide names').check();
  expect(await shown(user)).not.toMatch(/Zebedee|101000|Please ask/);
  await user.page.getByLabel('Hide names').uncheck();

  await user.press('Stop using the saved model');
  await user.sees('for 70 students');
  expect(await matchesShown(user)).toEqual([labelOf(1010003)]);
  await user.run();
  await expectNote(user, '1020002');
  await user.step('Data');
  await expectNote(user, '1010007', 'Past students');
});

test('a model dropped on an open project can be put away at once', async () => {
  const user = await studied(await arrive());
  await writeNote(user, '1010007');
  await user.page.getByLabel('Hide names').check();
  expect(await shown(user)).not.toContain(NOTE);
  await user.step('Report');
  const [model, project] = [await user.download('Save model'), await user.download('Save project')];
  const later = await arrive();
  await later.drop([project]);
  await later.finished();
  await later.drop([model]);
  await later.press('Stop using the saved model');
  await later.finished();
  await expectNote(later, '1010007');
});

test('notes outlast a new term, and next week’s gradebook with two blank ID numbers', async () => {
  async function exportsOf(week) {
    const [gradebook, events] = runningCourse(week);
    return [await edited(gradebook, (text) => text.replaceAll(/(102000[12]),\1,/g, '$1,,')), events];
  }
  const user = await studied(await arrive(), [grades, logWithStrangers], { stages: [2, 4] });
  await user.step('Data');
  await match(user, 'Quill', 1010003);
  await user.run();
  await writeNote(user, '1010007');
  await user.step('Data');
  await user.choose('Add the running term’s files', await exportsOf(2));
  await user.sees('for 70 students');
  await user.run();
  const ids = ['1020001', '1020009'];
  for (const id of ids) {
    await user.step('Data');
    await writeNote(user, id);
  }

  await user.drop(await exportsOf(4));
  await user.sees(/end of week 4/);
  expect(await matchesShown(user)).toEqual([labelOf(1010003)]);
  for (const id of ids) {
    await expectNote(user, id);
    await user.sees(/end of week 4/);
    await user.step('Data');
  }
  await expectNote(user, '1010007', 'Past students');
  expect((await user.results()).students.join()).not.toContain('%');
});
