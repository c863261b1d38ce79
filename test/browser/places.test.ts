import { expect, test } from 'vitest';
import { expectSound, useBrowser } from '../support/browser';
import { withRecipe } from '../support/page';
import { PROGRAMME_STUDY, programmeRecords } from '../support/programmes';
import { filesOf } from '../support/study';

const newUser = useBrowser();

test('a list is split, drawn and dealt, and each step describes it', async () => {
  const user = await newUser({ viewport: { width: 1280, height: 1400 } });
  const { page } = user;
  await user.drop(
    withRecipe(filesOf(programmeRecords(1, { past: 300, current: 100 }).files), PROGRAMME_STUDY),
  );
  await user.finished();
  await user.step('Outreach');
  await user.tab('Caseloads');
  await user.select('Share the list', 'Split it by Adviser');
  await user.sees(/20 students are split by “Adviser”/);
  await user.type('Capacity for Dr Okafor', 12);
  await user.sees(/to 12 in each/);
  await user.press('Draw the last places');
  await user.sees(/are listed by lot/);
  await expectSound(user, 'a split list');
  const [listed] = /\d+/.exec(await user.answer());
  expect((await user.results()).list.listed.filter(Boolean)).toHaveLength(Number(listed));

  await user.sees(/draw stands for good once/);
  expect(await (await user.download('Download this week’s list as CSV')).text()).toMatch(/,Listed by lot,/);
  await page.getByText(/draw stands for good once/).waitFor({ state: 'detached' });
  expect(await user.answer()).toMatch(listed);

  await user.step('Report');
  expect(await (await user.download('Save recipe')).text()).not.toMatch(/Okafor/);
  await user.step('Decision');
  await user.sees(`Of these ${listed}, expect`);
  await user.step('Fairness');
  await user.sees(/split by “Adviser”.*Past students were listed in the same way/);
  await user.step('Students');
  await page.getByText('Listed by lot', { exact: true }).locator('visible=true').first().waitFor();
  await user.press(`${listed} places, by Adviser`);

  await user.select('Share the list', 'Deal it among staff');
  await user.type('Add staff', 'Ann Lee; Bo Chen');
  await user.sees('20 students are dealt among 2 people: 10 each.');
  await user.type('Add staff', 'ann lee');
  await user.sees('“ann lee” is among the staff already.');
  await user.open('Move a student');
  await user.select('Goes to', 'Bo Chen');
  await user.sees('9 to 11 each');
  await expectSound(user, 'a dealt list');
  await page.getByLabel('Hide names').check();
  expect(await page.locator('main').innerHTML()).not.toMatch(/Ann Lee|Bo Chen|s10\d\d\d/i);
});
