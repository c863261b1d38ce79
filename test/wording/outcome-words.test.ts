import { expect, test } from 'vitest';
import { say } from '../../src/text/say';

// The outcome's words are the user's, and agree with a plural.
const outcome = 'were at risk';
const stage = { kind: 'week', number: 3, name: '', spacing: 'week' };

test('the model ranks students', () => {
  const figures = { estimate: '80%', lower: '70%', upper: '90%' };
  expect(say('models.ranksAbove', { ...stage, ...figures, outcome })).toContain(
    'ranks students who were at risk above other students 80% of the time',
  );
});

test('a count of one is never the subject of the outcome’s words', () => {
  const learnsFrom = (atRisk) => say('stepData.learnsFrom', { known: 30, atRisk, outcome, stages: 2 });
  expect(learnsFrom(1)).toContain('and just 1 is among those who were at risk.');
  expect(learnsFrom(2)).toContain('of whom 2 were at risk.');
  expect(say('decision.nobodyAtRisk', { students: 1, outcome })).toMatch(/^No tested students were at risk/);
  const counts = { flagged: 3, students: 30, caught: 1, atRisk: 1 };
  expect(say('decision.reach', { ...stage, ...counts, outcome })).toContain(
    'reaches 1 of those who were at risk (1 in all).',
  );
});
