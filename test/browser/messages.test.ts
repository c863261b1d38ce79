import { unzipSync } from 'fflate';
import PostalMime from 'postal-mime';
import { expect, test } from 'vitest';
import { readProject } from '../../src/saved/project';
import { expectSound, useBrowser } from '../support/browser';
import { BAD, GOOD } from '../support/model-replies';
import { filesOf } from '../support/study';
import { classOf, exportsOf } from '../support/weekly';

const arrive = useBrowser();

test('from a list to messages, drafts and the record', async () => {
  const user = await arrive({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = user;
  const students = classOf(20).map((each, i) => (i < 2 ? { ...each, mark: () => undefined } : each));
  const grades = exportsOf(students, 3)['grades.csv'].replace('s103@example.edu', '');
  await user.drop(filesOf({ 'grades.csv': grades }));
  await user.press(/^It is still running/);
  await user.finished();
  await user.step('Outreach');
  await user.sees('No message is ready, and 4 need something from you.');
  expect(await user.button('Copy').isDisabled()).toBe(true);
  await user.type('Your name, to sign with', 'Dr Ada');
  await user.sees('3 messages are ready, and 1 needs something from you.');

  await user.open('Templates');
  const template = page.getByLabel('Text of the template');
  await template.fill('Hi {Frist name}');
  await user.sees('“{Frist name}” is no field');
  expect(await page.getByLabel('Message', { exact: true }).isEditable()).toBe(false);
  await template.fill('Hi {First name}. ');
  await user.press('Insert a part');
  await user.press('If “Quiz A” is not handed in');
  await expect.poll(() => template.evaluate((box) => box === document.activeElement)).toBe(true);
  await page.keyboard.type('Please send it.');
  await page.getByRole('region', { name: 'Preview' }).getByText('Hi Student. Please send it.').waitFor();

  await user.open('Wording by a language model');
  await page
    .getByLabel('The model’s replies')
    .fill(`Sure!\nEM-marked\n${GOOD[4].text}\n\nEM-missing\n${BAD[0].text}`);
  await user.press('Check the replies');
  await user.sees('1 accepted, 1 refused.');

  await page.getByLabel('Message', { exact: true }).fill('You are likely to fail.');
  await user.sees('It tells the student of a prediction');
  expect(await page.getByRole('link', { name: 'Open as a draft' }).count()).toBe(0);
  await page.getByLabel('Message', { exact: true }).fill('My own words.');
  expect(await page.getByRole('link', { name: 'Open as a draft' }).getAttribute('href')).toMatch(
    /^mailto:s10[01]@example\.edu\?subject=Catching.*&body=My%20own%20words\.$/,
  );
  await user.press('Copy');
  await user.sees('Record 1 student as contacted');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('My own words.');
  await expectSound(user, 'Messages');

  await user.reveal('Mail drafts (zip)');
  await user.press('Mail drafts (zip)');
  await user.press('Show me');
  await user.type('To', 'typed@example.edu');
  const zip = await user.download('Mail drafts (zip)');
  const files = Object.values(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  const drafts = await Promise.all(files.map((bytes) => PostalMime.parse(bytes)));
  expect(drafts.map(({ text }) => text.slice(0, 27))).toEqual([
    'My own words.',
    'Hi Student. Please send it.',
    ...Array(2).fill('Hi Student,\n\nI saw that you'),
  ]);
  expect(drafts[3].to[0].address).toBe('typed@example.edu');

  await user.press('Record 4 students as contacted by e-mail');
  await user.sees('Leave out 4 already contacted');
  await page.getByLabel('Hide names').check();
  expect(await page.locator('main').innerHTML()).not.toMatch(/N10\d|example\.edu|Dr Ada|own words/);
  await user.tab('Record');
  expect(await user.answer()).toMatch(/4/);
  const { memory, messages } = await readProject(await user.download('Save project'));
  expect(memory.contacts.map(({ by, how }) => [by, how])).toEqual(Array(4).fill(['Dr Ada', 'email']));
  expect(messages.templates[0].body).toBe(
    'Hi {{firstName}}. {{#lacks:Quiz A}}Please send it.{{/lacks:Quiz A}}',
  );
  expect(messages.wordings).toHaveLength(1);
});
