import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { simulateCourse } from '../../src/samples/course';
import { useBrowser } from '../support/browser';
import { background, course, filesShown, grades, log, opened, SHAPE, studied } from '../support/course-page';

const arrive = useBrowser();

test('a project and a model card hold what was read, though the files on disk have changed', async () => {
  const user = await studied(await arrive());
  renameSync(join(user.folder, log.name), join(user.folder, 'renamed.csv'));
  writeFileSync(join(user.folder, grades.name), 'Saved,again\n1,2\n');
  const project = await user.download('Save project');
  await user.step('Report');
  const card = await (await user.download('Download model card')).text();
  for (const file of course) {
    const digest = Buffer.from(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
    expect(card, file.name).toContain(digest.toString('hex').slice(0, 16));
  }
  const later = await arrive();
  await later.drop([project]);
  await later.finished();
  expect(await later.results()).toEqual(await user.results());
});

test('a double click makes one run, and saves one copy', async () => {
  const user = await opened(await arrive());
  await user.open('Expert settings');
  await user.type('Stages to study', '3');
  await user.sees('at 1 stage');
  await user.button('Run').dblclick({ delay: 60 });
  await user.sees(/Finished in|Cancelled/);
  expect(await user.page.locator('main[data-finished]').count()).toBe(1);

  const saved = [];
  user.page.on('download', (file) => saved.push(file.suggestedFilename()));
  await user.step('Report');
  const buttons = [
    'Download results',
    'Download student list',
    'Save project',
    'Download summary',
    'Save recipe',
  ];
  async function pressTwice(name) {
    await user.reveal(name);
    await Promise.all([user.page.waitForEvent('download'), user.button(name).dblclick({ delay: 60 })]);
  }
  for (const name of buttons) await pressTwice(name);
  await user.step('Models');
  await pressTwice(/^SVG of/);
  // A second copy of any of those would come before this one.
  await user.download(/^PNG of/);
  expect(saved).toHaveLength(buttons.length + 2);
  expect(new Set(saved).size).toBe(saved.length);
});

test('progress shows in every frame from the drop of a large project until it is open', async () => {
  const user = await studied(await arrive(), simulateCourse({ ...SHAPE, students: 600 }));
  const project = await user.download('Save project');
  const later = await arrive();
  await later.page.evaluate(() => {
    window.hadProgress = [];
    const look = () => {
      if (document.querySelector('main[data-finished]')) return;
      window.hadProgress.push(!!document.querySelector('progress'));
      requestAnimationFrame(look);
    };
    addEventListener('change', () => requestAnimationFrame(look), { capture: true, once: true });
  });
  await later.drop([project]);
  await later.finished();
  const frames = await later.page.evaluate(() => window.hadProgress);
  expect(frames.length).toBeGreaterThan(3);
  expect(frames).not.toContain(false);
});

test('a file dropped just after a project is added to it, and the opening can be cancelled', async () => {
  const user = await studied(await arrive(), [grades, log]);
  const project = await user.download('Save project');
  const later = await arrive();
  await later.dropThenPress([[project]], 'Cancel');
  await later.sees('Reading was cancelled.');
  await later.dropThenPress([[project], [background]]);
  await later.settled();
  await later.step('Data');
  expect(await filesShown(later)).toEqual([background.name, grades.name, log.name]);
});
