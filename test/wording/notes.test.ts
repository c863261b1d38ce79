import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkNote } from '../../src/explain/note-checker';
import { worded } from '../../src/text/say';
import { writeNote } from '../../src/wording/notes';

const source = (label) => ({ name: label, label, group: 'marks' });
const reason = (label, isConcern, standing, value = '1') => ({
  source: source(label),
  isConcern,
  standing,
  value,
});
const factsOf = (top, wordings = []) => ({
  top,
  sources: [...top.map((each) => each.source), source('Quiz 1 resit'), source('Distance')],
  protectedWords: ['Ethnic group', 'Roma'],
  wordings: new Map(wordings),
});
const facts = factsOf([
  reason('Quiz 1', true, -1),
  reason('Idle days', true, 2),
  reason('Attendance', false, 1),
]);

test('a note gives concerns, a strength and one action', () => {
  expect(writeNote(facts)).toBe(
    'Main concerns: “Quiz 1” is lower than usual and “Idle days” is higher than usual. In their favour: “Attendance” is higher than usual. Offer to go through recent work together.',
  );
});

test.each([
  ['They missed 3 classes.', /number/],
  ['They missed three classes.', /number/],
  ['Half of the work is in.', /number/],
  ['Their score is a concern.', /scores, odds or ranks/],
  ['They are likely to fail.', /scores, odds or ranks/],
  ['They rank near the bottom.', /scores, odds or ranks/],
  ['She needs help.', /gendered/],
  ['As a ROMA student, they may want support.', /protected/],
  ['Distance is a concern.', /top five/],
  ['Quiz 1 resit is a concern.', /top five/],
  ['Attendance is a concern.', /wrong direction/],
  ['Quiz 1 is a strength.', /wrong direction/],
  ['Quiz 1 is higher than usual.', /wrong direction/],
  ['Low attendance.', /wrong direction/],
])('the checker rejects “%s”', (note, rule) =>
  expect(checkNote(note, facts).map(worded).join()).toMatch(rule),
);

test.each([
  'Quiz 1 is a concern, but attendance is a strength.',
  'Someone should phone them; the theory here often matters.',
  'Many manage the other chapters.',
])('the checker passes “%s”', (note) => {
  expect(checkNote(note, facts)).toEqual([]);
});

test('the user’s wording is used where it passes, and not where it fails', () => {
  const note = (wording, action) => writeNote(factsOf(facts.top, [['Quiz 1', { wording, action }]]));
  expect(note('the opening quiz', 'Offer a resit.')).toMatch(/the opening quiz is lower.*Offer a resit\.$/);
  expect(note('his score', 'Ring him twice.')).toBe(writeNote(facts));
});

test('whatever the columns are called, a note is written and passes', () => {
  const label = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom(
      'Score',
      'Mother’s job',
      'Week 3 (a+b)',
      'Low income',
      'Help desk visits',
      'Concern flag',
      'work',
    ),
  );
  const reasons = fc.uniqueArray(
    fc.tuple(
      label,
      fc.boolean(),
      fc.constantFrom(-1, 0, 1, NaN),
      fc.constantFrom('', '9254', 'Nursing', 'Higher'),
    ),
    { maxLength: 5, selector: ([name]) => name.trim().toLowerCase() },
  );
  fc.assert(
    fc.property(reasons, (given) => {
      const own = factsOf(given.map((each) => reason(...each)));
      expect(checkNote(writeNote(own), own)).toEqual([]);
      if (given.every(([name]) => name.trim().length > 4)) expect(writeNote(own)).not.toBe('');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [true, -1, 'Main concern: “Forum” is opened less than usual.'],
  [false, 1, 'In their favour: “Forum” is opened more than usual.'],
  [false, -1, 'In their favour: “Forum” plays a part.'],
  [true, 1, 'Main concern: “Forum” plays a part.'],
])(
  'a resource’s count is given only where it goes with the sign (%s, %d)',
  (isConcern, standing, sentence) => {
    const forum = {
      ...reason('Forum', isConcern, standing),
      source: { ...source('Forum'), resource: 'Forum' },
    };
    expect(writeNote(factsOf([forum]))).toContain(sentence);
  },
);
