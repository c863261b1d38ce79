import { expect, test } from 'vitest';
import { expectSound, useBrowser } from '../support/browser';
import { idsFrom, listOf, logOf, visitsOf } from '../support/lists';
import { filesOf } from '../support/study';

const arrive = useBrowser();
const [A, B] = [100, 200].map((first) => idsFrom(first, 30));

test('two sections become one class, and a file moves to another term and back with Undo', async () => {
  const user = await arrive();
  const log = logOf(visitsOf([...A, ...B], '2025-09-01'));
  await user.drop(filesOf({ 'a.csv': listOf(A), 'b.csv': listOf(B), 'log.csv': log }));
  await user.press('Another section of the same class');
  await user.sees('What is to be predicted?');
  await user.agree();
  await user.sees(/60 students/);
  const cards = (file) => user.page.locator('.file', { hasText: file });
  await cards('b.csv').locator('summary').click();
  await expectSound(user, 'A section’s card');
  await cards('b.csv').getByLabel('Move to').selectOption({ label: 'A new term' });
  await user.page.getByRole('heading', { name: 'Term 2' }).waitFor();
  expect(await cards('log.csv').count()).toBe(2);
  await user.press('Undo');
  await cards('log.csv').nth(1).waitFor({ state: 'detached' });
  await user.settled();
  expect(await cards('b.csv').count()).toBe(1);
});
