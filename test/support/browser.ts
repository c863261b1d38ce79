import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch, visit } from './page';

/** A browser for one test file. Every page that it opens must end with no error and no request. */
export function useBrowser() {
  let browser;
  const users = [];
  beforeAll(async () => void (browser = await launch()));
  afterEach(async () => {
    const seen = users.splice(0);
    await Promise.all(seen.map((user) => user.leave()));
    expect(seen.flatMap(({ errors, requests }) => [...errors, ...requests])).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (options) => users[users.push(await visit(browser, options)) - 1];
}

/** The page breaks no rule of accessibility, shows no raw value and fits its window. */
export async function expectSound({ page }, where) {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({
      // A report's preview runs no script, so axe cannot reach into it.
      iframes: false,
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    });
    const raw =
      document
        .querySelector('main')
        .innerText.match(/.*(NaN|undefined|\[object|unexpected|could not be).*/g) ?? [];
    const overflow = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
    return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...raw, ...overflow];
  });
  expect.soft(found, where).toEqual([]);
}

/** What the header says of whether the work is saved. */
export const expectBadge = ({ page }, text) =>
  expect.poll(() => page.locator('header .badge').innerText(), { timeout: 30_000 }).toBe(text);
