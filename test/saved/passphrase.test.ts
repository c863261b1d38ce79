import { readFileSync } from 'node:fs';
import { Encrypter } from 'age-encryption';
import { expect, test } from 'vitest';
import { readAsking } from '../../src/project/unlock';
import { projectFile, readProject } from '../../src/saved/project';

const PASSPHRASE = 'café au lait, twice';
const plain = readFileSync('test/formats/2/sample.project.earlymark');
const named = (bytes) => new File([bytes], 'a.earlymark');
const texts = ({ files }) => Promise.all(files.map((file) => file.text()));
const project = await readProject(named(plain));

/** With a key that is quick to derive. */
const encrypter = new Encrypter();
encrypter.setPassphrase(PASSPHRASE);
encrypter.setScryptWorkFactor(4);
const quick = await encrypter.encrypt(plain);

test('a project is saved in the age format, at its usual cost to a guesser, however its accents were typed', async () => {
  const file = named(await projectFile(project, PASSPHRASE.normalize('NFD')));
  const text = await file.text();
  expect(text).toMatch(/^age-encryption.org\/v1\n-> scrypt \S+ 18\n/);
  expect(text).not.toContain('project.json');
  expect(await texts(await readProject(file, PASSPHRASE))).toEqual(await texts(project));
});

test('a passphrase is asked for until it is right, and only where there is one', async () => {
  const [answers, asked] = [['Café au lait, twice', PASSPHRASE], []];
  const ask = async (wasWrong) => answers[asked.push(wasWrong) - 1];
  const opened = await readAsking((given) => readProject(named(quick), given), ask);
  expect([opened.passphrase, opened.project.notes]).toEqual([PASSPHRASE, project.notes]);
  expect((await readAsking((given) => readProject(named(plain), given), ask)).passphrase).toBeUndefined();
  expect(asked).toEqual([false, true]);
});

test('a wrong passphrase is told from a damaged file', async () => {
  await expect(readProject(named(quick), 'another')).rejects.toThrow(/not the passphrase/);
  const header = Buffer.from(quick).indexOf('\n--- ');
  const changedAt = (place) => quick.with(place, quick[place] === 65 ? 66 : 65);
  const damaged = [
    ...[3, 25, header + 10, header + 55, 400, quick.length - 1].map(changedAt),
    ...[30, header, header + 60, quick.length - 1].map((end) => quick.slice(0, end)),
  ];
  for (const bytes of damaged) await expect(readProject(named(bytes), PASSPHRASE)).rejects.toThrow(/damaged/);
});
