// A later term's row moves no earlier prediction.
import { expect, test } from 'vitest';
import { extent } from '../../src/numeric/summary';
import { isPresent, rosterAsOf } from '../../src/roster/as-of';
import { textOf } from '../../src/roster/cells';
import { outerSplits } from '../../src/study/fit/splits';
import { office, panel, register, termName, transcript } from '../support/office';
import { prepared, resultsFrom, studyFrom } from '../support/study';

const students = office({ size: 80 });
const NOW = 14;
const OF_COURSES = { outcome: { column: 'Mark', passMark: 50 } };

/** The same careers, with other results from a term on. */
const withOtherResults = (from) =>
  students.map((student) => ({
    ...student,
    terms: student.terms.map((each) => {
      const taken = each.taken.map((course) => ({
        ...course,
        mark: course.mark === 'W' ? 'W' : 100 - course.mark,
      }));
      return each.term < from ? each : { ...each, gpa: (4 - each.gpa).toFixed(2), taken };
    }),
  }));

const resultsFor = async (files, draft) =>
  resultsFrom(studyFrom(await prepared(files, { methods: ['linear'], ...draft })));

/** What is known of each row at its stage, by the row's id. */
function factsOf({ study: { roster } }, keep) {
  const facts = roster.stages.flatMap((stage) => {
    const { variables } = rosterAsOf(roster, stage);
    const rows = [...roster.ids.keys()].filter((row) => isPresent(roster, stage, row) && keep(roster, row));
    return rows.map((row) => [roster.ids[row], variables.map((variable) => textOf(variable, row)).join()]);
  });
  return new Map(facts);
}

test.each([
  ['a panel', (all) => ({ 'a.csv': panel(all, NOW) }), 4],
  ['a panel with a term under way', (all) => ({ 'a.csv': panel(all, NOW, { isUnderWay: true }) }), 3],
  [
    'a transcript',
    (all) => ({ 'a.csv': transcript(all, NOW), 'b.csv': register(all, NOW - 1, { hasDates: false }) }),
    3,
  ],
])('in %s, later results change nothing that was known before them', async (_, filesOf, fewestAgo) => {
  const [plain, changed] = [
    await resultsFor(filesOf(students)),
    await resultsFor(filesOf(withOtherResults(NOW - 3))),
  ];
  const isEarlier = ({ progress }, row) => progress.byTerm.termsAgo[row] >= fewestAgo;
  expect(factsOf(plain, isEarlier).size).toBeGreaterThan(1000);
  expect(factsOf(changed, isEarlier)).toEqual(factsOf(plain, isEarlier));
  const isNext = ({ progress }, row) => progress.byTerm.termsAgo[row] === fewestAgo - 1;
  expect(factsOf(changed, isNext)).not.toEqual(factsOf(plain, isNext));
});

test('in a panel, the latest term’s results move no tested prediction', async () => {
  const runs = [students, withOtherResults(NOW)].map((all) => resultsFor({ 'a.csv': panel(all, NOW) }));
  const [plain, changed] = (await Promise.all(runs)).map(({ evidence }) =>
    evidence.runs.flatMap(({ folds }) => folds.map(({ predictions }) => predictions)),
  );
  expect(changed).toEqual(plain);
});

test('a course’s mark is predicted from earlier terms alone, and from other people’s outcomes', async () => {
  const runs = [students, withOtherResults(NOW - 1)].map((all) =>
    resultsFor({ 'a.csv': transcript(all, NOW) }, OF_COURSES),
  );
  const [plain, changed] = await Promise.all(runs);
  const { roster, recipe } = plain.study;
  expect(recipe.validation.test).toEqual([termName(NOW - 1)]);
  const tested = ({ runOf }) => runOf('linear').folds.map(({ predictions }) => predictions);
  expect(tested(changed)).toEqual(tested(plain));
  expect(changed.runOf('linear').final.predictions).not.toEqual(plain.runOf('linear').final.predictions);
  expect(plain.scoreOf('linear').figures.roc.estimate).toBeGreaterThan(0.75);
  for (const { train, test: rows } of outerSplits(roster, recipe)) {
    const people = new Set(rows.map((row) => roster.person[row]));
    expect(
      train.filter((row) => people.has(roster.person[row]) || roster.cohorts.of[row] >= NOW - 1),
    ).toHaveLength(0);
  }
});

test.each([[{}], [{ validation: { folds: 3 } }]])(
  'nobody is on both sides of a test of who leaves (%j)',
  async (draft) => {
    const { roster, recipe } = await prepared({ 'a.csv': panel(students, NOW) }, draft);
    for (const { train, test: rows } of outerSplits(roster, recipe)) {
      const people = new Set(rows.map((row) => roster.person[row]));
      expect(people.size).toBeGreaterThan(20);
      expect(train.filter((row) => people.has(roster.person[row]))).toHaveLength(0);
    }
  },
);

test('a test learns only from horizons that had run out when its list was drawn up', async () => {
  const { roster, recipe } = await prepared({ 'a.csv': panel(office({ size: 200 }), NOW) });
  const ago = (rows) => rows.map((row) => roster.progress.byTerm.termsAgo[row]);
  expect(recipe.followUp.horizon).toBe(2);
  for (const { train, test: rows } of outerSplits(roster, recipe))
    expect(extent(ago(train))[0] - extent(ago(rows))[1]).toBe(2);
});
