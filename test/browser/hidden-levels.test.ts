import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { withRecipe } from '../support/page';

const arrive = useBrowser();
const ADVISERS = ['Zebedee Ash', 'Zebedee Birch', 'Zebedee Cedar'];
const rows = Array.from({ length: 120 }, (_, i) =>
  [
    `S${1000 + i}`,
    40 + ((i * 37) % 50),
    ADVISERS[i % 3],
    i < 3 ? `Ring Zebedee ${'abc'[i]}` : '',
    (i * 7) % 11 < 4 ? 'Dropout' : 'Graduate',
  ].join(),
);
const file = new File([['Student ID,Distance,Hall,Extra,Status', ...rows].join('\n')], 'students.csv');
const settings = {
  outcome: { column: 'Status', atRisk: ['Dropout'], notAtRisk: ['Graduate'] },
  otherColumns: { knownFrom: 0 },
  methods: ['linear'],
  validation: { folds: 3 },
};

test('with names hidden, no tab of Variables shows a level', async () => {
  const user = await arrive();
  const shown = () =>
    user.page
      .locator('main')
      .evaluate((main) => main.outerHTML + [...main.querySelectorAll('textarea')].map(({ value }) => value));
  const hide = user.page.getByLabel('Hide names');
  async function expectHidden(where) {
    await user.settled();
    expect.soft(/zebedee/i.test(await shown()), where).toBe(true);
    await hide.check();
    await user.settled();
    await expect
      .poll(async () => (await shown()).match(/.{0,80}zebedee/i)?.[0], { message: where })
      .toBeUndefined();
    await hide.uncheck();
  }
  await user.drop(withRecipe([file], settings));
  await user.finished();
  await user.step('Variables');
  await user.tab('Dictionary');
  await user.select('Edit', 'Hall');
  await user.open('merge');
  await expectHidden('dictionary');
  await user.tab('Look');
  await user.select('Plot', 'Hall');
  await user.select('Split by', 'Hall');
  await user.open('How the predictors overlap');
  await expectHidden('look');
  await user.tab('Choose');
  await expectHidden('choose');
  await user.tab('Derive');
  await user.select('New column', 'Map of levels');
  await user.select('Part 1', 'Hall');
  await expectHidden('derive');
  await user.tab('Export');
  await expectHidden('export');
});
