import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { expectSound, useBrowser } from '../support/browser';

const arrive = useBrowser();
const WORDS = 'Asked her about the lab';

test('one key marks a contact, which is corrected, followed up, saved and downloaded', async () => {
  const user = await arrive();
  const { page } = user;
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  const badges = (text) => page.locator('tbody .badge', { hasText: text }).count();
  await page.clock.setFixedTime('2031-03-03T12:00:00');
  await user.press(/A simulated first term/);
  await user.sees(/11 of 59 students/);
  await user.step('Students');

  await keys('ArrowDown', 'c', 'c');
  await page.keyboard.type(WORDS);
  await user.select('How', 'Phone');
  await user.type('By', 'Dr Okafor');
  await user.press('Done');
  expect(await page.getByText('What it said before').count()).toBe(0);
  await user.press(/^Edit the entry/);
  await page.keyboard.type(', twice');
  await user.select('What came of it', 'Replied');
  await expectSound(user, 'An entry’s form');
  await user.press('Done');
  await user.open('What it said before');
  expect(await page.locator('.version').allInnerTexts()).toEqual([
    expect.stringMatching(/Phone · by Dr Okafor\s+Asked her about the lab$/),
  ]);
  await user.sees('The exports do not reach past this contact yet.');

  await keys('j', 'c');
  await user.sees(/^\s*3 Mar 2031\s+· Phone · by Dr Okafor/);
  await keys('j');
  await user.press('Snooze for a week');
  await keys('j', 'c', 'c');
  await user.press('Entered by mistake');
  await keys('Escape');
  expect(await Promise.all(['Reached', 'Awaiting', 'Snoozed'].map(badges))).toEqual([1, 1, 1]);
  await user.press('Filter');
  await page.getByLabel('Not yet contacted').check();
  await keys('Escape');
  await user.sees('56 of 59 students');

  await page.clock.setFixedTime('2031-03-10T12:00:00');
  await user.press('Add next week’s exports');
  await user.sees(/Week 4: /);
  const project = await user.download('Save project');
  await page.reload();
  await user.drop([project]);
  await user.sees(/Week 4: /);
  await user.step('Outreach');
  await user.tab('Record');
  expect(await user.answer()).toMatch(/^Of 11 listed, \w+ contacted\. In all, 2 are due for follow-up\.$/);
  await user.sees(/Since the exports that you had then, which ran to .* of the 7 days after/);
  await expectSound(user, 'The record');
  await user.press('Mark as contacted');
  await user.sees('1 is due for follow-up');
  await page.getByRole('region', { name: 'Due for follow-up' }).locator('li:focus').waitFor();
  await page.getByLabel('Search the record').fill('lab okafor');
  await user.sees('1 of 5 entries');
  const { data } = Papa.parse(await (await user.download('Download the record')).text(), { header: true });
  expect(data.map((row) => row['Entered by mistake'])).toEqual(['No', 'No', 'No', 'Yes', 'No']);
  expect(data[0]).toMatchObject({ Details: `${WORDS}, twice`, Corrections: '1', Date: '2031-03-03' });

  await page.getByLabel('Search the record').fill('');
  await page.getByLabel('Hide names').check();
  await user.open('What it said before');
  await user.press(/^Edit the entry/);
  const shown = await page.locator('main').innerHTML();
  for (const secret of ['Okafor', WORDS, data[0].Name, data[0]['Email address']])
    expect(shown).not.toContain(secret);
});

test('a text that is too long is kept on moving to another student, and the next message recalls the contact', async () => {
  const user = await arrive();
  const { page } = user;
  await user.press(/A simulated first term/);
  await user.sees(/11 of 59 students/);
  await user.step('Students');
  for (const key of ['ArrowDown', 'c', 'c']) await page.keyboard.press(key);
  const text = `${'word '.repeat(2400)}end`;
  await page.locator('.form textarea').fill(text);
  await user.press('Done');
  await user.sees('this one has 12,003');
  await page.getByRole('rowheader').getByRole('button').nth(2).click();
  await page.getByText('this one has 12,003').waitFor({ state: 'detached' });
  await user.step('Outreach');
  await user.sees(/Last contacted on .* · E-mail/);
  await user.tab('Record');
  const { data } = Papa.parse(await (await user.download('Download the record')).text(), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map(({ Details }) => Details).join(' ')).toBe(text);
  expect(await user.answer()).toMatch(/^Of 11 listed, 1 contacted/);
});
