import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { byKeyboard, instructorsWeek, officesAudit } from '../support/keyboard';

const arrive = useBrowser();

async function withNoMouse() {
  const { page, drop } = await arrive();
  const user = byKeyboard(page);
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), user.press(name)]);
    return readFileSync(await file.path(), 'utf8');
  }
  return { ...user, drop, download };
}

test('by keyboard, an instructor goes from the exports to messages and the record', async () => {
  await instructorsWeek(await withNoMouse());
});

test('by keyboard, an office audits its list and gets the report', async () => {
  expect(await officesAudit(await withNoMouse(), { methods: ['linear'] })).toContain('Remedies compared');
});
