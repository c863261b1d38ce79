import { expect, test } from 'vitest';
import { strangerWarnings } from '../../src/wording/strangers';

const running = { id: 7, position: 0, covers: { days: 35 } };
const log = (file, strangers, missing) => ({
  file,
  term: 0,
  role: 'activity',
  unmatched: strangers.map((who) => ({ who, why: 'unknown' })),
  missing,
});
const warnings = (files, matches = [], term = running) => strangerWarnings({ terms: [term], files }, matches);
const misspelt = log('log.csv', ['Lia Quiroga-Smith'], [4]);

test('a stranger in the log and a student with no rows are counted, and not named', () => {
  expect(warnings([misspelt])).toEqual([
    '1 student has no rows in the log, and so counts as inactive, while 1 person in it is not on the roster. A name may be spelt in two ways: check the matches of “log.csv”.',
  ]);
});

test('there is no warning where nobody can be wrongly inactive', () => {
  expect(warnings([log('log.csv', ['Tutor'], [])])).toEqual([]);
  expect(warnings([log('log.csv', [], [4])])).toEqual([]);
  expect(warnings([misspelt, log('later.csv', [], [5])])).toEqual([]);
  expect(warnings([misspelt], [], { ...running, covers: undefined })).toEqual([]);
  expect(warnings([misspelt], [{ term: 7, who: 'Lia Quiroga-Smith', person: null }])).toEqual([]);
});
