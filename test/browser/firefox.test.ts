import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { simulateCourse } from '../../src/samples/course';
import { simulateRecords } from '../support/records';
import { onDisk, PAGE, withRecipe } from '../support/page';

const folder = mkdtempSync(join(tmpdir(), 'earlymark-'));
let browser;

beforeAll(async () => {
  const executablePath = execFileSync('which', [process.env.FIREFOX ?? 'firefox-esr'])
    .toString()
    .trim();
  const extraPrefsFirefox = {
    'browser.download.folderList': 2,
    'browser.download.dir': folder,
    'browser.download.alwaysOpenPanel': false,
  };
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    defaultViewport: { width: 1280, height: 900 },
  });
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Drives the page over WebDriver BiDi. The page's policy bars injected scripts that compile code, so it polls. */
async function arrive() {
  const page = await browser.newPage();
  await page.goto(PAGE);
  const until = (attempt) => vi.waitFor(attempt, { timeout: 120_000, interval: 100 });
  const click = (name) => {
    const button = [...document.querySelectorAll('button:enabled')].find((each) =>
      each.innerText.trim().startsWith(name),
    );
    button?.click();
    return !!button;
  };
  const press = (name) => until(async () => expect(await page.evaluate(click, name), name).toBe(true));
  return {
    press,
    drop: async (files) => (await page.$('input[type=file]')).uploadFile(...(await onDisk(files, folder))),
    sees: (pattern) =>
      until(async () => expect(await page.evaluate(() => document.body.innerText)).toMatch(pattern)),
    async download(button, name) {
      await press(button);
      return until(() => {
        const text = readFileSync(join(folder, name), 'utf8');
        expect(text.length).toBeGreaterThan(100);
        return text;
      });
    },
  };
}

test('in Firefox, an instructor reaches the answer, and scores the next term from the saved model', async () => {
  const user = await arrive();
  await user.drop(simulateCourse());
  await user.press('Below 50');
  await user.press('Confirm');
  await user.sees(/for 150 students/);
  await user.press('Run');
  await user.sees(/Start to act in week/);
  await user.press('Report');
  const model = await user.download('Save model', 'earlymark.model.json');
  const next = await arrive();
  await next.drop([
    new File([model], 'saved.model.json'),
    ...simulateCourse({ seed: 2, start: '2026-09-07', weeksSoFar: 5, prefix: 'next' }),
  ]);
  await next.sees(/30 are on the list/);
  expect((await next.download('Download student list', 'earlymark-students.csv')).split('\r\n')).toHaveLength(
    151,
  );
});

test('in Firefox, an office trains a neural network, audits its list and gets the report', async () => {
  const user = await arrive();
  await user.drop(withRecipe(simulateRecords({ students: 500 }), { methods: ['neural'] }));
  await user.press('Status');
  await user.sees(/Which values/);
  await user.press('Confirm');
  await user.sees(/When was each column/);
  await user.press('Confirm');
  await user.sees(/Finished in[^]*Neural network/);
  await user.press('Fairness');
  await user.press('Remedies');
  await user.sees(/Remedies, at the same size of list/);
  await user.press('Report');
  expect(await user.download('Download model card', 'earlymark-model-card.html')).toMatch(/<svg/);
});

test('in Firefox, a workshop opens a sample and draws its network', async () => {
  const user = await arrive();
  await user.press('Simulated admissions');
  await user.sees(/Finished in/);
  await user.press('Patterns');
  await user.sees(/Of all [\d,]+ students, \d+% did not enrol/);
});
