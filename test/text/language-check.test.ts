import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { entryFaults } from '../../scripts/languages/entry';
import { languageFaults } from '../../scripts/languages/faults';
import { changedIds, fingerprintsOf } from '../../scripts/languages/fingerprints';
import { folderFaults } from '../../scripts/languages/folder';
import { anyOf } from '../../src/text/any-of';
import { en } from '../../src/text/en/language';
import { disguised, pseudoCatalogue } from '../support/pseudo-language';

const subjectLine = new RegExp(`^${disguised('Subject')}: (.*)$`);
const vocabulary = { ...en.vocabulary, replies: { ...en.vocabulary.replies, subjectLine } };
const pseudo = { name: 'Pseudo', locale: 'en-GB', catalogue: pseudoCatalogue(), vocabulary };
const found = (changes) => languageFaults({ ...pseudo, ...changes }).map(({ kind, id }) => `${kind} ${id}`);

test('a whole translation has no fault, and a missing or extra entry is named', () => {
  expect(found({})).toEqual([]);
  const { 'common.yes': yes, ...rest } = pseudo.catalogue;
  expect(found({ catalogue: { ...rest, 'common.aye': yes } })).toEqual([
    'missing common.yes',
    'extra common.aye',
  ]);
});

const COUNT = '{n, plural, =0 {none} one {# day} other {# days}}';
const UNIT = '{unit, select, week {weeks} other {days}}';

test.each([
  ['{name}', '{name', 'does not parse'],
  ['{name}', '{nom}', 'lacks {name}'],
  ['{name}', "l'{name}", 'apostrophe'],
  ['{name}', '{name} {more}', 'has {more}'],
  ['Yes', ' ', 'no text'],
  ['{n, number}', '{n}', 'lacks {n, number}'],
  ['{n, number, percent}', '{n, number} %', 'lacks {n, number, percent}'],
  [UNIT, '{unit, select, semaine {semaines} other {jours}}', 'lacks the case week'],
  [COUNT, '{n, plural, one {# jour} other {# jours}}', 'lacks the case =0'],
  [COUNT, '{n, plural, =0 {aucun} un {# jour} other {# jours}}', 'never takes'],
])('%s may not become %s', (english, entry, fault) => {
  expect(entryFaults('any.id', entry, english, 'fr').join()).toContain(fault);
});

test('a number may become a plural', () => {
  const entry = '{n, plural, =0 {aucun} one {# accepté} many {# d’acceptés} other {# acceptés}}';
  expect(entryFaults('any.id', entry, '{n, number} accepted', 'fr')).toEqual([]);
});

test.each([
  ['{if_silent}{silence}{otherwise}b', 'with no {end}'],
  ['{end}{if_silent}{silence}{otherwise}b{end}', 'with no {if_…} before it'],
  ['{if_silent}{silence}{otherwise}b{otherwise}c{end}', 'with no {if_…} before it'],
  ['{silence}{if_silent}a{otherwise}b{end}', '{silence} outside'],
  ['{if_silent}a{otherwise}{silence}{end}', '{silence} inside the {otherwise}'],
])('the template %s is broken', (entry, fault) => {
  const english = '{if_silent}{silence}{otherwise}b{end}';
  expect(entryFaults('letters.quiet.body', entry, english, 'fr').join()).toContain(fault);
});

test('a vocabulary has every list, and passes its own language’s templates', () => {
  expect(found({ vocabulary: { ...vocabulary, scores: 'score' } })).toEqual(['malformed vocabulary.scores']);
  const toStudent = { ...vocabulary.toStudent, risk: anyOf(disguised('fees')) };
  expect(found({ vocabulary: { ...vocabulary, toStudent } })).toContain('malformed letters.money.body');
  expect(found({ vocabulary: en.vocabulary })).toEqual(['malformed prompts.prompt']);
});

test('changed English is listed until its translation is reworded or confirmed', () => {
  const own = { a: 'uno', b: 'dos' };
  const before = fingerprintsOf(own, { a: 'one', b: 'two' }, {});
  const english = { a: 'One', b: 'two' };
  const changed = (own, confirmed) => changedIds(english, fingerprintsOf(own, english, before, confirmed));
  expect([changed(own), changed({ ...own, a: 'Uno' }), changed(own, ['a'])]).toEqual([['a'], [], []]);
});

test('a folder with one part can be checked', async () => {
  const root = mkdtempSync(join(tmpdir(), 'language-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'it');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'common.ts'),
    `export const common = { 'common.yes': 'Sì', 'common.more': 'altri' };`,
  );
  const faults = await folderFaults(folder);
  const idsOf = (kind) => faults.filter((fault) => fault.kind === kind).map(({ id }) => id);
  expect(idsOf('malformed')).toEqual(['common.more']);
  expect(idsOf('missing')).toEqual(expect.arrayContaining(['common.no', 'language.ts']));
  expect(idsOf('missing')).not.toContain('common.yes');
});
