import { beforeAll, expect, test } from 'vitest';
import { effectColumn } from '../../src/charts/students/reasons';
import { Random } from '../../src/numeric/random';
import { explain } from '../../src/results/explain';
import { contactList } from '../../src/results/lists';
import { shareableModel } from '../../src/results/shareable';
import { atRiskOf } from '../../src/score/risks';
import { purposeSentence } from '../../src/wording/design';
import { noteFor } from '../../src/wording/student-notes';
import { expectClose } from '../support/learners';
import { conducted, csv, prepared, resultsFrom, studyFrom, opened } from '../support/study';

const TOP = 100;
const PASS = 40;

function classOf(seed, isMirrored) {
  const random = new Random(seed, 'direction');
  const rows = Array.from({ length: 240 }, (_, i) => {
    const [school, hours] = [random.normal(), random.normal()];
    const mark = Math.round(52 + 9 * school + 5 * hours + 7 * random.normal());
    const gender = random.uniform() < 0.5 ? 'F' : 'M';
    return [`s${seed}-${i}`, gender, school.toFixed(2), hours.toFixed(2), isMirrored ? TOP - mark : mark];
  });
  return { 'class.csv': csv([['id', 'Gender', 'School', 'Hours', 'Final'], ...rows]) };
}

const settingsOf = (isMirrored) => ({
  outcome: { column: 'Final', passMark: isMirrored ? TOP - PASS : PASS, lowerIsBetter: isMirrored },
  columns: { School: { knownFrom: 0 }, Hours: { knownFrom: 0 }, Gender: { protected: true } },
  methods: ['auto'],
  validation: { folds: 3 },
  decision: { equalise: 'Gender' },
});

let plain;
let mirrored;
beforeAll(async () => {
  plain = await conducted(classOf(1, false), settingsOf(false));
  mirrored = await conducted(classOf(1, true), settingsOf(true));
});

const listsOf = (remedy) =>
  Promise.all([plain, mirrored].map(({ study, decision }) => contactList(study, decision, remedy)));

test('the pass mark passes, a higher mark fails, and the marks stay as they are', async () => {
  const marks = Array.from({ length: 12 }, (_, i) => [1, 4, 4.3, 5][i % 4]);
  const files = { 'noten.csv': csv([['id', 'Note'], ...marks.map((mark, i) => [`s${10 + i}`, mark])]) };
  const { roster } = await prepared(files, { outcome: { column: 'Note', passMark: 4, lowerIsBetter: true } });
  expect([...roster.outcome.values]).toEqual(marks);
  expect([...atRiskOf(roster, 4).slice(0, 4)]).toEqual([0, 0, 1, 1]);
});

test.each(['none', 'group-cutoffs', 'reduction'])('mirrored marks give the same list: %s', async (remedy) => {
  const [one, other] = await listsOf(remedy);
  expect(other.remedy).toBe(remedy);
  expectClose(other.risks, one.risks, 1e-6);
  for (const part of ['atRisk', 'flagged', 'caught']) expect(other[part]).toEqual(one[part]);
});

test('mirrored marks give the same concerns and notes', async () => {
  const lists = await listsOf('none');
  const [one, other] = await Promise.all(
    [plain, mirrored].map(async ({ study }, i) =>
      (await explain(study, lists[i].run, lists[0].tested)).map((explanation) => [
        explanation.reasons.map(({ source, isConcern }) => [source.name, isConcern]),
        noteFor(study, explanation),
      ]),
    ),
  );
  expect(other).toEqual(one);
  expect(one[0][1]).toMatch(/Main concerns?: “School” is lower/);
});

test('charts and reports say which way is bad', () => {
  expect([plain, mirrored].map(({ study }) => effectColumn(study, 'auto').isRiseBad)).toEqual([false, true]);
  expect(purposeSentence(mirrored.study)).toMatch(/lower is better and any mark above 60 fails/);
});

test.each(['none', 'group-cutoffs'])(
  'a saved model lists the highest marks of a new term: %s',
  async (remedy) => {
    const model = await shareableModel({ ...mirrored, decision: { ...mirrored.decision, remedy } });
    const data = await opened(classOf(2, true), model.settings, { model });
    const { study, decision } = await resultsFrom(studyFrom(data));
    const { run, flagged } = await contactList(study, decision);
    const listed = run.predictions.filter((_, row) => flagged[row]);
    expect(Math.min(...listed)).toBeGreaterThan(TOP - 52);
  },
);
