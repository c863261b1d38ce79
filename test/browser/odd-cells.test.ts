import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { inCalc } from '../support/calc';
import { withRecipe } from '../support/page';

const arrive = useBrowser();
const PROGRAMMES = ['Arts\vX', 'Law\u0001Y', 'Med'];
const rows = Array.from({ length: 60 }, (_, i) =>
  [`S${i}`, i ? `Ann\vLee ${i}` : 'N'.repeat(33_000), PROGRAMMES[i % 3], 40 + 9 * (i % 3) + (i % 11)].join(),
);
const file = new File([['Student ID,Name,Programme,Final mark', ...rows].join('\n')], 'students.csv');
const settings = {
  outcome: { column: 'Final mark', passMark: 50 },
  otherColumns: { knownFrom: 0 },
  methods: ['linear'],
  validation: { folds: 3 },
};

test('control characters and a very long name break no download', async () => {
  const user = await arrive();
  await user.drop(withRecipe([file], settings));
  await user.finished();
  await user.step('Students');
  const [sheet] = await inCalc({ 'a.xlsx': await user.download('Download student list as xlsx') });
  expect(sheet.flat()).toContain('Ann Lee 1');

  await user.step('Variables');
  await user.tab('Look');
  await user.select('Plot', 'Programme');
  await user.settled();
  const svg = await (await user.download(/^SVG of .*Programme/)).text();
  const parsed = await user.page.evaluate(
    (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement.outerHTML,
    svg,
  );
  expect(parsed).not.toContain('parsererror');
  expect(parsed).toContain('Law Y');
});
