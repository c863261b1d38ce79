// An instructor with no past term lives through one, and closes the page between weeks.
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { moodleExports } from '../../src/samples/moodle-term';
import { simulateClass, STORIES, WEEKS } from '../../src/samples/term-class';
import { readProject } from '../../src/saved/project';
import { expectBadge, expectSound, useBrowser } from '../support/browser';
import { canvasExports } from '../support/canvas-term';
import { edited } from '../support/course-page';
import { Disk } from '../support/disk';

const arrive = useBrowser();
const members = simulateClass(40);
const cast = Object.fromEntries(Object.keys(STORIES).map((story, i) => [story, members[i]]));
const nameOf = ({ firstName, lastName }) => new RegExp(`${firstName} ${lastName}|${lastName}, ${firstName}`);

/** By the week after which the exports are made: whom a note is written on, and what the page says of the class. */
const MONDAYS = [
  { week: 3, noted: cast.leaves, says: /^Week 3: / },
  { week: 4, noted: cast.goesQuiet, says: /Week 4: \d new on the list/ },
  { week: 5, noted: cast.joinsLate, says: /Week 5: .*1 joined the class/ },
  { week: 6, noted: cast.recovers, says: /Week 6: .*1 left the class/ },
];
const RENAMED_FROM = 5;

async function exportsAfter(exportsOf, week) {
  const files = exportsOf(members, week, 'STAT101');
  if (week < RENAMED_FROM) return files;
  // Moodle's log gives past events the new name. Canvas's earlier reports keep the old one.
  return Promise.all(
    files.map((file) => edited(file, (text) => text.replaceAll('Quiz 1', 'Sampling check'))),
  );
}

/** One question is put to a fresh start, and none to the weekly routine. */
async function startAfresh(user) {
  await user.press(/^It is still running/);
  await user.finished();
}

async function classIn(user) {
  const text = await (await user.download('Download student list')).text();
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const idOf = (row) => Object.values(row).find((cell) => /^00\d{6}$/.test(cell));
  return {
    list: data.map((row) => [idOf(row), row['On the list'], row.Facts]),
    notes: Object.fromEntries(data.filter(({ Note }) => Note).map((row) => [idOf(row), row.Note])),
  };
}

/** The box is not left, so that it is the saving that must take the note. */
async function typeNote(user, member, text) {
  await user.page.getByLabel('Search').fill(member.lastName);
  await user.page
    .locator('tbody')
    .getByRole('button', { name: nameOf(member) })
    .click();
  await user.page.getByLabel('Your note').fill(text);
}

/** Saves to one file, which is picked with the exports in one week and dropped with them in the next. */
function inPlace() {
  const [disk, name] = [new Disk(), 'Statistics.earlymark'];
  let visits = 0;
  async function save(user) {
    disk.chosen = disk.files.has(name) ? undefined : [name];
    await user.page.keyboard.press('Control+s');
    await expectBadge(user, 'Saved');
    return readProject(disk.file(name));
  }
  return {
    async open(user, files) {
      await disk.attach(user);
      const names = [...(disk.files.has(name) ? [name] : []), ...(await disk.add(files))];
      if (visits++ % 2) return disk.drop(user, names);
      disk.chosen = names;
      await user.press('Choose files');
    },
    save,
    saveLast: save,
  };
}

function withPassphrase() {
  const passphrase = 'a few unrelated words';
  let project;
  let isMistyped = true;
  async function enter({ page }, text) {
    await page.getByLabel('Passphrase', { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  return {
    async open(user, files) {
      if (!project) return user.drop(files);
      await user.drop([project, ...files]);
      if (isMistyped) {
        await enter(user, passphrase.toUpperCase());
        await user.sees('That is not the passphrase');
        await expectSound(user, 'A wrong passphrase');
        isMistyped = false;
      }
      await enter(user, passphrase);
    },
    async save(user) {
      if (!project) {
        await user.press('More ways to save');
        await user.press('Set a passphrase…');
        for (const label of ['New passphrase', 'Type it again']) await user.type(label, passphrase);
      }
      project = await user.download(project ? 'Save project' : 'Set it and save');
      await expect(readProject(project)).rejects.toMatchObject({ reason: { id: 'saved.needsPassphrase' } });
      return readProject(project, passphrase);
    },
    async saveLast(user) {
      await user.press('More ways to save');
      await user.press('Change or remove the passphrase…');
      return readProject(await user.download('Remove it and save'));
    },
  };
}

const latest = (weeks) => weeks.at(-1);

/** The latest gradebook, and every activity report as a browser would name it. */
const withEveryReport = (weeks) => [
  weeks.at(-1)[0],
  ...weeks.map(([, report], i) => new File([report], `Course Activity (${i + 1}).csv`)),
];

test.each([
  ['Moodle’s exports, saved in place', moodleExports, latest, inPlace],
  ['Canvas’s exports, with a passphrase', canvasExports, withEveryReport, withPassphrase],
])('a term of %s', async (_, exportsOf, forFreshStart, keeperOf) => {
  const [keeper, exported, notes] = [keeperOf(), [], {}];
  let project;
  for (const { week, noted, says } of MONDAYS) {
    exported.push(await exportsAfter(exportsOf, week));
    const user = await arrive();
    await keeper.open(user, exported.at(-1));
    await (project ? user.finished() : startAfresh(user));
    await user.settled();
    expect(await user.answer()).toMatch(says);
    await expectBadge(user, 'Not saved');

    const shown = await classIn(user);
    const enrolled = shown.list.map(([id]) => id);
    expect(shown.notes).toEqual(
      Object.fromEntries(Object.entries(notes).filter(([id]) => enrolled.includes(id))),
    );
    if (project) {
      const fresh = await arrive();
      await fresh.drop(forFreshStart(exported));
      await startAfresh(fresh);
      expect(shown.list, `week ${week}`).toEqual((await classIn(fresh)).list);
      await fresh.page.close();
    }

    notes[noted.id] = `Wrote on the Monday after week ${week}.`;
    await typeNote(user, noted, notes[noted.id]);
    project = await keeper.save(user);
    expect(project.notes.map(({ text }) => text).sort()).toEqual(Object.values(notes));
    await user.page.close();
  }

  const user = await arrive();
  await keeper.open(user, await exportsAfter(exportsOf, WEEKS));
  await user.press(/^It has finished/);
  await user.agree();
  await user.finished();
  await user.sees(/^Of the \d listed in week 3/);
  const judged = await user.page.getByRole('cell', { name: /^Week \d+$/ }).allInnerTexts();
  expect(judged).toEqual(MONDAYS.map(({ week }) => `Week ${week}`));
  expect((await keeper.saveLast(user)).notes).toEqual(project.notes);
});

test('the sample steps through its weeks, also after Undo, and gives way to real exports', async () => {
  const user = await arrive();
  await user.press(/simulated first term/);
  await user.sees(/^Week 3: /);
  await user.press('Add next week’s exports');
  await user.sees(/Week 4: /);
  await user.press('Undo');
  await user.sees('write a note');
  await user.press('Add next week’s exports');
  await user.sees(/Week 4: 2 new/);
  await user.drop(canvasExports(members, 3, 'STAT101'));
  await startAfresh(user);
  await user.sees(/^Week 3: \d of 39 students/);
  await expectBadge(user, 'Not saved');
});
