import { expect, test } from 'vitest';
import { verdictOf } from '../../src/wording/fairness';
import { activityAnswer, gainSentence } from '../../src/wording/gain';
import { spacingOf } from '../../src/wording/stages';

const studyOf = (kind) => ({ roster: { outcome: { kind } }, recipe: { outcome: { name: 'left' } } });
const around = (estimate) => ({ estimate, lower: estimate - 0.1, upper: estimate + 0.3 });

test.each([
  ['mark', 0.2, 'does better than the full one. The average error falls by 0.20 (0.10 to 0.50).'],
  ['mark', -0.2, 'cannot be told from the full one. The average error rises by 0.20 (−0.10 to 0.30).'],
  ['risk', -0.4, 'does worse than the full one. ROC AUC falls by 0.400 (0.100 to 0.500).'],
])('a gain in a %s of %f is worded in its own direction', (kind, estimate, words) => {
  expect(gainSentence(studyOf(kind), 'selection', around(estimate))).toBe(
    `On held-out students, the smaller model ${words}`,
  );
});

test.each([
  [{ kind: 'week', number: 5 }, 'In week 5'],
  [{ kind: 'semester', number: 1 }, 'After semester 1'],
  [{ kind: 'beforeTeaching', number: 0 }, 'Before teaching'],
  [{ kind: 'enrolment', number: 0 }, 'At enrolment'],
  [{ kind: 'named', number: 2, name: 'Week of exams' }, 'At “Week of exams”'],
])('a sentence fits the stage %o', (stage, opening) => {
  expect(activityAnswer(studyOf('mark'), { stage }, around(0.2))).toMatch(
    `${opening}, activity adds to marks`,
  );
});

test('a stage’s kind is never read from its name', () => {
  const spacing = (stage) => spacingOf({ roster: { stages: [stage] } });
  expect(spacing({ kind: 'named', number: 1, name: 'Week 1' })).toBe('stage');
  expect(spacing({ kind: 'week', number: 1 })).toBe('week');
});

function verdictFor(recalls, gap) {
  const groups = ['Female', 'Other'].map((name, i) => ({ name, recall: { estimate: recalls[i] } }));
  const lists = [{ groups, verdicts: { recall: { high: 0, low: 1, ...gap } } }];
  return verdictOf(studyOf('risk'), { label: 'Gender', lists });
}

test('a gap is given in tenths where they show it, and else in percentages', () => {
  expect(verdictFor([0.8, 0.4], { isClear: true })).toBe(
    'Six in ten “Gender: Other” students who left are never flagged, against two in ten for “Gender: Female”.',
  );
  expect(verdictFor([0.98, 0.4], { isClear: true })).toBe(
    '60% of the “Gender: Other” students who left are never flagged, against 2% for “Gender: Female”.',
  );
});

test('a gap of one point is singular', () => {
  expect(verdictFor([0.8, 0.8], { isClear: false, largest: 0.01 })).toMatch(/up to 1 point\.$/);
});
