import { expect, test } from 'vitest';
import { expectSound, useBrowser } from '../support/browser';
import { withRecipe } from '../support/page';
import { filesOf } from '../support/study';
import { officeTrial } from '../support/trials';

const arrive = useBrowser();

test('an office names its lottery, and the measured effect goes into Decision and the report', async () => {
  const user = await arrive();
  await user.drop(
    withRecipe(filesOf(officeTrial({ size: 600, saves: 0.6 }).files), {
      methods: ['linear'],
      outcome: { column: 'Status', atRisk: ['Dropout'] },
      otherColumns: { knownFrom: 0 },
      outreach: { contacted: 'Contacted' },
      decision: { benefit: 1000, contactCost: 20 },
    }),
  );
  await user.finished();
  await user.sees('the tested figures understate the list');
  await user.step('Outreach');
  await user.tab('Did it help?');
  expect(await user.answer()).toContain('That cannot tell whether the contact helped.');

  await user.select('Who was drawn in a lottery', 'Drawn');
  await user.sees(/students who were drawn, about \d+ fewer dropped out/);
  await user.settled();
  await expectSound(user, 'Did it help?');

  await user.step('Decision');
  await user.sees('Going by those not drawn in the lottery');
  await user.sees('Across that interval, this list is worth from');
  const offer = /^Use (\d+)% as the success rate/;
  const [, rate] = offer.exec(await user.button(offer).innerText());
  await user.press(offer);
  expect(await user.page.getByLabel('Contacts that succeed (%)').inputValue()).toBe(rate);
  await user.step('Report');
  expect(await (await user.download('Download summary')).text()).toMatch(
    /Did the outreach help.*95% interval/s,
  );
});
