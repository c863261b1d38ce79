import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readProject } from '../../src/saved/project';
import { expectSound, useBrowser } from '../support/browser';
import { onDisk } from '../support/page';
import { Session } from '../support/session';
import { csv, filesOf } from '../support/study';
import { advisedExports, booksIn, filled, saved, SPLIT } from '../support/workbooks';

const arrive = useBrowser();
const project = async () => (await Session.ready(advisedExports(4), SPLIT)).saved();
const FORMATS = ['xlsx', 'ods', 'csv'];
const CALL = { date: '6 Oct', how: 'called' };
const recordOf = async (file) => (await readProject(file)).memory.contacts;
const allFilled = (books) =>
  Object.values(books).map((cells, i) =>
    saved(filled(cells, CALL, { how: 'E-mail [1]' }), `back ${i}.${FORMATS[i % 3]}`),
  );

test('from eight advisers’ workbooks back to one project', async () => {
  const user = await arrive();
  await user.drop([await project()]);
  await user.finished();
  await user.step('Outreach');
  await user.tab('Caseloads');
  const books = await booksIn(await user.download('Download 8 workbooks'));
  expect((await user.download(/^Hal Ng \(3 students/)).name).toBe('earlymark-hal-ng.xlsx');

  const back = allFilled(books);
  await user.drop(back);
  await user.sees('8 files read: 16 new entries.');
  await user.press('Undo');
  await user.drop(back);
  await user.sees('8 files read: 16 new entries.');
  await user.drop(back);
  await user.sees('8 files read: no new entries, 16 already in the record.');

  const [first, second] = Object.values(books);
  await user.drop([
    saved(filled(first, { ...CALL, result: 'met' }), 'further.xlsx'),
    saved(filled(second, { ...CALL, how: 'meeting' }, {}, { date: '1/12/2025' }), 'other.xlsx'),
  ]);
  await user.sees('2 files read: no new entries, 1 corrected, 1 conflict, 1 row to settle.');
  const kept = await user.download('Save project');

  const next = await arrive();
  const late = saved(filled(first, {}, {}, CALL), 'late.xlsx');
  await next.drop([kept, ...filesOf(advisedExports(5)).slice(0, 2), late]);
  await next.sees('1 file read: 1 new entry.');
  await next.finished();
  await next.press('Settle');
  await next.sees('In “other.xlsx”');
  await expectSound(next, 'a conflict and a doubtful date');
  await next.press('Take the file’s');
  await next.press('1 Dec 2025');

  const rows = [
    ['Student ID', 'Contact date', 'Method', 'Notes'],
    ['140', '05/10/2026', 'Phone', 'Asked about fees'],
    ['999', '06/10/2026', 'Email', ''],
  ];
  await next.drop(filesOf({ 'crm.csv': csv(rows) }));
  await next.sees('is named in 1 of its 2 rows');
  await expectSound(next, 'a contact table');
  await next.select('How is “05/10/2026” meant?', 'Day first');
  await next.press('Add to the record');
  await next.sees('No student has this id, address or name.');
  await next.press('Leave it out');

  const { memory, files } = await readProject(await next.download('Save project'));
  expect(files.map(({ name }) => name).sort()).toEqual(['advisers.csv', 'grades.csv', 'log.csv']);
  expect(memory.contacts).toHaveLength(19);
  expect(new Set(memory.contacts.map(({ by }) => by).filter(Boolean)).size).toBe(8);
  expect(memory.contacts.filter(({ earlier }) => earlier.length)).toMatchObject([
    { result: 'met' },
    { how: 'meeting' },
  ]);
  expect(memory.contacts.at(-1)).toMatchObject({ date: '2026-10-05', text: 'Asked about fees' });
  expect(memory.returns.held).toEqual([]);
});

test('the command writes the workbooks, and merges them once', async () => {
  const { folder } = await arrive();
  const run = (paths, write) =>
    spawnSync(
      process.execPath,
      [resolve('dist/earlymark.js'), 'run', ...paths, '--out', folder, '--force', '--write', write],
      { encoding: 'utf8' },
    );
  const fileAt = (name) => new File([readFileSync(join(folder, name))], name);
  const name = 'student-data.project.earlymark';
  expect(run(await onDisk([await project()], folder), 'caseloads,project').status).toBe(0);
  const back = await onDisk(allFilled(await booksIn(fileAt('earlymark-caseloads.zip'))), folder);
  for (const said of ['8 files read: 16 new entries.', 'no new entries, 16 already']) {
    expect(run([join(folder, name), ...back], 'project').stdout).toContain(said);
    expect(await recordOf(fileAt(name))).toHaveLength(16);
  }
});
