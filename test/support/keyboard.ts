// Journeys by keyboard alone. They use only what Playwright's and Puppeteer's pages share, so both browsers run them.
import { expect, vi } from 'vitest';
import { moodleExports } from '../../src/samples/moodle-term';
import { simulateClass } from '../../src/samples/term-class';
import { withRecipe } from './page';
import { simulateRecords } from './records';

const MOST_PRESSES = 200;

/** Runs in the page: 0 where the control has the focus, else 1 or -1 for the way to it, or null if there is none. */
function wayTo(name) {
  const control = [...document.querySelectorAll('button:enabled, input:enabled')].find(
    (each) =>
      each.checkVisibility() &&
      (each.ariaLabel ?? (each.labels[0] ?? each).textContent).trim().startsWith(name),
  );
  if (!control) return null;
  // One tab of a list is reached by Tab, and the others by arrows.
  const stop = control.role === 'tab' ? control.parentElement.querySelector('[aria-selected=true]') : control;
  if (stop === document.activeElement) return 0;
  return document.activeElement.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}

/** The page's policy bars injected scripts that compile code, so it polls. */
export const until = (attempt) => vi.waitFor(attempt, { timeout: 120_000, interval: 100 });

export function byKeyboard(page) {
  const { keyboard } = page;
  async function reach(name) {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const way = await until(async () => (await page.evaluate(wayTo, name)) ?? expect.fail(`No “${name}”`));
      if (!way) return;
      if (way < 0) await keyboard.down('Shift');
      await keyboard.press('Tab');
      if (way < 0) await keyboard.up('Shift');
    }
    throw new Error(`Tab does not reach “${name}”`);
  }
  return {
    keyboard,
    async press(name) {
      await reach(name);
      await keyboard.press('Enter');
    },
    async type(label, text) {
      await reach(label);
      await keyboard.type(text);
      await keyboard.press('Tab');
    },
    async tab(name) {
      await reach(name);
      while ((await page.evaluate(() => document.activeElement.textContent.trim())) !== name)
        await keyboard.press('ArrowRight');
    },
    sees: (pattern) =>
      until(async () => expect(await page.evaluate(() => document.body.innerText)).toMatch(pattern)),
  };
}

/** @param user `byKeyboard`'s, with the browser's own `drop` and `download`. */
export async function instructorsWeek(user) {
  await user.drop(moodleExports(simulateClass(30), 3, 'STAT101'));
  await user.press('It is still running');
  await user.sees(/Week 3: \d+ of 29 students[^]*\(class: /);
  await user.keyboard.press('ArrowDown');
  await user.keyboard.press('c');
  await user.sees(/Awaiting/);
  await user.keyboard.press('Escape');
  await user.press('Outreach');
  await user.type('Your name, to sign with', 'Dr Ada');
  await user.sees(/\d messages are ready/);
  await user.tab('Record');
  await user.sees(/listed, (one|1) contacted/);
  expect(await user.download('Download the record')).toContain('@example.edu');
}

export async function officesAudit(user, settings) {
  await user.drop(withRecipe(simulateRecords({ students: 500 }), settings));
  await user.press('Status');
  await user.sees(/Which values/);
  await user.press('Confirm');
  await user.sees(/When was each column/);
  await user.press('Confirm');
  await user.sees(/Finished in/);
  await user.press('Fairness');
  await user.tab('Remedies');
  await user.sees(/Remedies, at the same size of list/);
  await user.press('Report');
  return user.download('Download model card');
}
