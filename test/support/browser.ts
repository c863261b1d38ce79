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
