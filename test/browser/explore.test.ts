import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { withRecipe } from '../support/page';
import { simulateRecords } from '../support/records';

const arrive = useBrowser();

test('charts, blanks and the final test follow what was last chosen', async () => {
  const user = await arrive();
  const { page } = user;
  await user.drop(
    withRecipe(simulateRecords({ students: 100 }), {
      otherColumns: { knownFrom: 0 },
      takeProposals: true,
      outcome: {
        column: 'Status',
        atRisk: ['Dropped out'],
        notAtRisk: ['Graduated'],
        unsettled: ['Enrolled'],
      },
      methods: ['linear'],
      variables: { columns: { 'Entry grade': { missing: 'constant' } } },
    }),
  );
  await user.step('Variables');
  await user.tab('Gaps');
  await user.sees('“Entry grade” has a strategy of its own');
  await page.getByLabel('Strategy', { exact: true }).selectOption({ index: 3 });
  await page.getByText('has a strategy of its own').waitFor({ state: 'detached' });

  await user.tab('Choose');
  await user.press('Lock 2024 away for one final test');
  await user.press('Unlock, and run the final test');
  await user.sees('This is the final test, on 2024');

  await user.tab('What mattered');
  await user.press(/^Table.*What mattered/);
  const figure = page.locator('[role=tabpanel] figure').first();
  const drawn = () =>
    figure.locator('.role-axis-label text').evaluateAll((labels) =>
      labels
        .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((label) => label.textContent)
        .filter((text) => /[a-z]/.test(text)),
    );
  for (const index of [0, 1]) {
    await page.getByLabel('Look closer at').selectOption({ index });
    await user.settled();
    await expect.poll(drawn).toEqual(await figure.locator('tbody tr > :first-child').allInnerTexts());
  }
});
