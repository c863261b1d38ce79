// The weekly routine through the page, until the list is drawn with its facts.
import { moodleExports } from '../../src/samples/moodle-term';
import { simulateClass } from '../../src/samples/term-class';
import { inPage, saved, say } from './measure';

const PASSPHRASE = 'a few unrelated words';

async function listShown(user, week) {
  await user.finished();
  await user.until(new RegExp(`[Ww]eek ${week}\\b[^]*on the list`));
  await user.settled();
}

async function savedWithPassphrase(user) {
  await user.press('Set a passphrase…');
  await user.type('New passphrase', PASSPHRASE);
  await user.type('Type it again', PASSPHRASE);
  return new File([await user.download('Set it and save')], 'locked.earlymark');
}

export async function monday() {
  for (const students of [200, 2000]) {
    const name = `A class of ${students}`;
    const members = simulateClass(students);
    const [last, next] = [7, 8].map((week) => moodleExports(members, week, 'STAT101'));
    say(`${name}: the log of week 8`, `${(next[1].size / 2 ** 20).toFixed(1)} MB`);
    const [first, second] = [await saved(last), await saved(next)];
    const [project, locked] = await inPage(async (user) => {
      await user.lap(`${name}: first drop to list`, () => user.drop(first).then(() => listShown(user, 7)));
      let file;
      await user.lap(`${name}: save`, async () => (file = await user.download('Save project')));
      return saved([file, await savedWithPassphrase(user)]);
    });
    await inPage((user) =>
      user.lap(`${name}: project and this week’s exports to list`, async () => {
        await user.drop([project, ...second]);
        await listShown(user, 8);
      }),
    );
    await inPage((user) =>
      user.lap(`${name}: the same, with a passphrase`, async () => {
        await user.drop([locked, ...second]);
        await user.page.locator('[type=password]').fill(PASSPHRASE);
        await user.page.keyboard.press('Enter');
        await listShown(user, 8);
      }),
    );
  }
}
