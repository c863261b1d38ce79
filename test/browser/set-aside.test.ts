import { expect, test } from 'vitest';
import { expectSound, useBrowser } from '../support/browser';
import { withoutColumn } from '../support/course';
import { background, edited, expectReady, grades, opened, studied } from '../support/course-page';

const arrive = useBrowser();
const notes = (user) => user.page.getByRole('status').filter({ hasText: 'set aside' });

async function expectSetAside(user, cause) {
  await notes(user).getByText(cause).first().waitFor();
  await user.settled();
  expect(await user.page.getByRole('alert').count()).toBe(0);
}

async function expectInForce(user) {
  await user.settled();
  expect(await notes(user).allInnerTexts()).toEqual([]);
}

async function expertSettings(user) {
  await user.step('Data');
  await user.open('Expert settings');
}

test('a mark’s week is set aside while the item is gone, returns with it, and follows a new name', async () => {
  const week = 'Assignment: Problem set 2 (Percentage) is known from week';
  const user = await opened(await arrive());
  await user.type(week, 6);
  await user.drop([
    await edited(grades, (text) => withoutColumn(text, 'Assignment: Problem set 2 (Percentage)')),
  ]);
  await expectSetAside(user, '“Assignment: Problem set 2 (Percentage)”');
  await expectReady(user);
  await expectSound(user, 'A setting set aside');
  await user.drop([grades]);
  await expectInForce(user);
  await user.drop([await edited(grades, (text) => text.replace('Problem set 2', 'Essay'))]);
  await expectInForce(user);
  expect(await user.page.getByLabel(week).inputValue()).toBe('6');
});

test('a protected column is set aside with its file, and can be forgotten', async () => {
  const user = await opened(await arrive());
  const role = user.page.getByLabel('Role of Programme').locator('option:checked');
  await user.select('Role of Programme', 'Protected');
  await user.press(`Remove ${background.name}`);
  await expectSetAside(user, '“Programme”');
  await expectReady(user);
  await user.drop([background]);
  await expectInForce(user);
  expect(await role.innerText()).toBe('Protected');

  await user.press(`Remove ${background.name}`);
  await user.press('Forget this setting');
  await expectInForce(user);
  await user.drop([background]);
  await user.sees('When was “Programme” known?');
});

test('the week to act at is set aside while it is not studied', async () => {
  const user = await studied(await arrive());
  await user.step('Decision');
  await user.select('Act at', 'Week 3');
  await user.select('Act at', 'Week 5');
  await expertSettings(user);
  await user.type('Stages to study', '2, 4, 6');
  await expectSetAside(user, 'Stage 5 is not among those studied.');
  await user.run();
  await user.step('Decision');
  expect(await user.answer()).toMatch(/week [246]/);
  await expertSettings(user);
  await user.type('Stages to study', '3, 5');
  await expectInForce(user);
  await user.run();
  await user.step('Decision');
  expect(await user.answer()).toMatch(/week 5/);
});

test('a remedy is set aside while its column is not protected', async () => {
  const user = await studied(await arrive());
  await user.step('Fairness');
  await user.tab('Remedies');
  await user.select('The list uses', 'A cutoff for each group');
  await user.step('Data');
  await user.select('Role of Programme', 'Protected');
  await user.settled();
  await user.select('Role of Gender', 'Left out');
  await expectSetAside(user, '“Gender” is not a protected column.');
  await user.run();
  await user.step('Decision');
  expect(await user.page.getByText('The list uses the remedy').count()).toBe(0);
  await user.step('Data');
  await user.select('Role of Gender', 'Protected');
  await expectInForce(user);
  await user.run();
  await user.step('Decision');
  await user.sees('The list uses the remedy');
});

test('an arc required twice, and one from a derived column that is removed, stop nothing', async () => {
  const user = await studied(await arrive());
  await user.step('Variables');
  await user.tab('Derive');
  await user.select('Part 1', 'Assignment: Problem set 1');
  await user.select('Part 2', 'Entry points');
  await user.type('Name', 'Gain');
  await user.press('Add the column');
  await user.step('Patterns');
  await user.tab('Variables and arcs');
  await user.page.getByRole('checkbox', { name: 'Gain', exact: true }).check();
  await user.select('Arc from', 'Gain');
  await user.press('Require');
  await user.settled();
  await user.press('Require');
  await expectSetAside(user, 'is required twice.');
  await user.run();
  await user.sees('Required: Gain →');
  await user.press('Forget this setting');
  await expectInForce(user);

  await user.step('Variables');
  await user.tab('Derive');
  await user.press('Remove Gain');
  await expectSetAside(user, '“Gain”');
  await user.run();
  await user.step('Patterns');
  await user.sees(/Of all [\d,]+ students/);
  expect((await user.results()).failures).toEqual([]);
});
