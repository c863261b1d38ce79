import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { simulateCourse } from '../../src/samples/course';
import { byKeyboard, instructorsWeek, officesAudit, until } from '../support/keyboard';
import { onDisk, PAGE } from '../support/page';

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

/** Drives the page over WebDriver BiDi, by keyboard alone. */
async function arrive() {
  const page = await browser.newPage();
  await page.goto(PAGE);
  const user = byKeyboard(page);
  return {
    ...user,
    drop: async (files) => (await page.$('input[type=file]')).uploadFile(...(await onDisk(files, folder))),
    async download(button) {
      const before = readdirSync(folder);
      await user.press(button);
      return until(() => {
        const added = readdirSync(folder).filter((name) => !before.includes(name));
        // Until a download is whole, it has a second file beside it.
        expect(added).toEqual([expect.stringMatching(/^earlymark.*(?<!\.part)$/)]);
        const text = readFileSync(join(folder, added[0]), 'utf8');
        expect(text.length).toBeGreaterThan(100);
        return text;
      });
    },
  };
}

test('in Firefox, an instructor goes from the exports to messages and the record', async () => {
  await instructorsWeek(await arrive());
});

test('in Firefox, an instructor reaches the answer, and scores the next term from the saved model', async () => {
  const user = await arrive();
  await user.drop(simulateCourse());
  await user.press('Below 50');
  await user.press('Confirm');
  await user.sees(/for 150 students/);
  await user.press('Run');
  await user.sees(/Start to act in week/);
  await user.press('Report');
  const model = await user.download('Save model');
  const next = await arrive();
  await next.drop([
    new File([model], 'saved.model.json'),
    ...simulateCourse({ seed: 2, start: '2026-09-07', weeksSoFar: 5, prefix: 'next' }),
  ]);
  await next.sees(/30 are on the list/);
  await next.press('Downloads');
  expect((await next.download('Download student list')).split('\r\n')).toHaveLength(151);
});

test('in Firefox, an office trains a neural network, audits its list and gets the report', async () => {
  const card = await officesAudit(await arrive(), { methods: ['neural'] });
  expect(card).toMatch(/Neural network[^]*<svg/);
});

test('in Firefox, a workshop opens a sample and draws its network', async () => {
  const user = await arrive();
  await user.press('Simulated admissions');
  await user.sees(/Finished in/);
  await user.press('Patterns');
  await user.sees(/Of all [\d,]+ students, \d+% did not enrol/);
});
