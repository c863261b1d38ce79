import { expect, test } from 'vitest';
import { writtenIn } from '../../src/recipe/written';
import { factsOf } from '../../src/results/facts';
import { ruleSubjectsOf } from '../../src/results/rule-subjects';
import { shortlistOf } from '../../src/results/shortlist';
import { factText } from '../../src/wording/facts';
import { ruleText } from '../../src/wording/rules';
import { csv, prepared, resultsFrom, studyFrom } from '../support/study';

const CLASS = Array.from({ length: 30 }, (_, i) => ({
  id: `S${100 + i}`,
  quiz: i % 10 === 3 ? '' : i % 21,
  lab: i < 5 ? 7 : '',
  absences: i % 6,
  fees: i % 7 ? 'Paid' : 'Owing',
  gender: i % 2 ? 'Female' : 'Male',
  lastDay: 27 - (i % 15),
}));
const FILES = {
  'marks.csv': csv([
    ['Student ID', 'Quiz 2 (out of 20)', 'Lab 3', 'Absences', 'Fees', 'Gender'],
    ...CLASS.map(({ id, quiz, lab, absences, fees, gender }) => [id, quiz, lab, absences, fees, gender]),
  ]),
  'log.csv': csv([
    ['Student ID', 'Day', 'Page'],
    ...CLASS.flatMap(({ id, lastDay }) => [0, 5, lastDay].map((day) => [id, day, 'Home'])),
  ]),
};

async function listBy(rules, capacity = 0) {
  const terms = [{ name: 'Now', tables: Object.keys(FILES).map((file) => ({ file })), asOf: true }];
  const data = await prepared(FILES, { terms, rules, decision: { capacity, capacityIn: 'students' } });
  return shortlistOf(await resultsFrom(studyFrom(data)));
}
const listedIn = ({ rows, flagged }) => [...rows].filter((row) => flagged[row]);
const QUIZ = 'Quiz 2 (out of 20)';

test.each([
  [{ kind: 'silent', days: 10 }, 'No activity for 10 days', (s) => s.lastDay <= 17, /^silent for 1\d days$/],
  [
    { kind: 'mark', item: QUIZ, limit: 25, isPercent: true },
    'Under 25% on Quiz 2',
    (s) => s.quiz !== '' && s.quiz < 5,
    /^[0-4] of 20 on Quiz 2/,
  ],
  [{ kind: 'lacks', item: 'quiz 2' }, 'No mark for quiz 2', (s) => s.quiz === '', /^no mark for Quiz 2/],
  [{ kind: 'missing', count: 1 }, 'Any work missed', (s) => s.quiz === '', /^no mark for Quiz 2/],
  [{ kind: 'over', column: 'Absences', limit: 4 }, 'Absences over 4', (s) => s.absences > 4, /^Absences: 5 /],
  [
    { kind: 'level', column: 'Fees', level: 'owing' },
    'Fees: owing',
    (s) => s.fees === 'Owing',
    /^Fees: Owing$/,
  ],
])('%j lists those who meet it, with that fact first', async (rule, text, meets, fact) => {
  const list = await listBy([rule]);
  const { roster, recipe } = list.study;
  const ids = listedIn(list).map((row) => roster.ids[row]);
  expect(ids.sort()).toEqual(CLASS.filter(meets).map(({ id }) => id));
  for (const [first] of await factsOf(list, listedIn(list))) expect(factText(first)).toMatch(fact);
  expect([ruleText(roster, rule), writtenIn(recipe).rules]).toEqual([text, [rule]]);
});

test('a rule adds to the places, and takes none', async () => {
  const [plain, ruled] = [
    await listBy([], 3),
    await listBy([{ kind: 'level', column: 'Fees', level: 'Owing' }], 3),
  ];
  expect(listedIn(ruled)).toEqual([...listedIn(plain), ...ruled.byRuleAlone]);
  expect(ruled.byRuleAlone.length).toBeGreaterThan(1);
});

test('a rule waits for its work, and never goes by a protected column', async () => {
  const list = await listBy([
    { kind: 'lacks', item: 'Lab 3' },
    { kind: 'mark', item: 'Quiz 9', limit: 5 },
    { kind: 'level', column: 'Gender', level: 'Male' },
  ]);
  expect([list.rulesMet, listedIn(list)]).toEqual([[undefined, undefined, undefined], []]);
  expect(ruleSubjectsOf(list).categories.map(({ column }) => column.name)).toEqual(['Fees']);
});
