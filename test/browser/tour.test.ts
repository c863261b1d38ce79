import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { expectSound, expectSoundInBothSchemes, useBrowser } from '../support/browser';

const arrive = useBrowser();
const STEPS = [
  'Data',
  'Variables',
  'Models',
  'Decision',
  'Fairness',
  'Students',
  'Outreach',
  'Patterns',
  'Report',
];
const EXPORTS = /^(Download |Save|(CSV|PNG|SVG|BIF) of)/;

/** Visits every step and tab with every disclosure open. */
async function everywhere(user, look) {
  async function tabs(where, depth) {
    const closed = user.page.locator('main details:not([open]) > summary');
    while (await closed.count()) await closed.first().click();
    await user.settled();
    const list = user.page.getByRole('tablist').nth(depth);
    if (!(await list.count())) return look(where);
    for (const name of await list.getByRole('tab').allInnerTexts()) {
      await user.tab(name);
      await tabs(`${where}: ${name}`, depth + 1);
    }
  }
  for (const step of STEPS) {
    await user.step(step);
    await tabs(step, 0);
  }
}

test('the page has no code for WebRTC, which its policy would not stop', () => {
  expect(readFileSync('dist/index.html', 'utf8').includes('RTCPeerConnection')).toBe(false);
});

test('every step and export of a course is accessible, makes no request and stores nothing', async () => {
  const user = await arrive();
  await expectSoundInBothSchemes(user, 'Start');
  await user.press(/running again/);
  await user.finished();
  const tried = new Set();
  await everywhere(user, async (where) => {
    await expectSoundInBothSchemes(user, where);
    // Outreach's downloads wait for a signature or a contact, and have journeys of their own.
    if (where.startsWith('Outreach')) return;
    for (const button of await user.page.getByRole('button', { name: EXPORTS, includeHidden: true }).all()) {
      const name = (await button.getAttribute('aria-label')) ?? (await button.textContent()).trim();
      const kind = name.replace(/ of (?!the network).*/, '');
      if (!tried.has(kind)) expect((await user.download(name)).size, name).toBeGreaterThan(20);
      tried.add(kind);
    }
  });
  expect(tried.size).toBe(20);
  await user.step('Students');
  await user.page.locator('tbody th button').first().click();
  await user.open('Behind the prediction');
  await user.settled();
  await expectSoundInBothSchemes(user, 'A student');
  expect(
    await user.page.evaluate(
      async () =>
        localStorage.length +
        sessionStorage.length +
        (await indexedDB.databases()).length +
        (await caches.keys()).length +
        document.cookie.length,
    ),
  ).toBe(0);
});

test('hostile headers and cells stay text on every step, in the dark at 200% zoom', async () => {
  const hostile = [
    '__proto__',
    '<img src=x onerror=alert(1)>',
    'a.b[0]',
    'say "hi" \\',
    "'); throw 1; ('",
    'constructor',
  ];
  const random = new Random(1);
  const rows = Array.from({ length: 400 }, (_, i) => {
    const [level, number] = [random.integer(6), random.normal()];
    return [
      `<b>${i}`,
      2020 + (i % 3),
      hostile[i % 2],
      hostile[level],
      number.toFixed(2),
      i % 9 ? random.integer(50) : '',
      hostile[random.integer(3)],
      random.normal().toFixed(1),
      random.integer(9),
      level / 3 + number + random.normal() > 1 ? 'Dropout' : 'Graduate',
    ];
  });
  const user = await arrive({
    colorScheme: 'dark',
    viewport: { width: 640, height: 360 },
    deviceScaleFactor: 2,
  });
  await user.drop([
    new File([Papa.unparse([['id', 'Cohort', 'Gender', ...hostile, 'Status'], ...rows])], '<i>records.csv'),
  ]);
  await user.agree();
  await user.run();
  await everywhere(user, (where) => expectSound(user, where));
  const report = await (await user.download('Download model card')).text();
  expect(report).not.toMatch(/<(img|b|i)[ >]/);
  await user.step('Variables');
  await user.tab('Look');
  await user.select('Plot', hostile[1]);
  await user.settled();
  await user.page.locator('figure .mark-symbol path').first().hover({ force: true });
  expect(await user.page.locator('#vg-tooltip-element').innerText()).toContain(hostile[1]);
  expect(await user.page.locator('img, b, i').count()).toBe(0);
});
