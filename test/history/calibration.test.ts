// What the list says of current students, against what the simulation goes on to do to them.
import { describe, expect, test } from 'vitest';
import { mean } from '../../src/numeric/summary';
import { contactList } from '../../src/results/lists';
import { runBehind } from '../../src/results/risks';
import { shareableModel } from '../../src/results/shareable';
import { statedRisk } from '../../src/score/own-stage';
import { office, panel, register, transcript } from '../support/office';
import { csv, prepared, resultsFrom, studyFrom } from '../support/study';

const SEEDS = [1, 2, 3];
const DRAFT = { methods: ['linear'] };

async function listed(students, files, draft, more) {
  const results = await resultsFrom(studyFrom(await prepared(files, { ...DRAFT, ...draft }, more)));
  const { study, decision } = results;
  const list = await contactList(study, decision);
  const byId = new Map(students.map((student) => [student.id, student]));
  const current = [...list.waiting].map((row) => ({
    ...byId.get(study.roster.ids[row]),
    risk: list.risks[row],
    stated: statedRisk(study.roster, list.risks, row),
    stage: runBehind(list, row).spec.stage.number,
    isListed: list.flagged[row] === 1,
  }));
  return { current, list, results };
}

/** Each shape: its files at term `now`, who is still there, and who goes on to leave within a year. */
const SHAPES = {
  'a panel with no outcome in it': {
    now: 15,
    files: (students, now) => ({ 'a.csv': panel(students, now) }),
    isCurrent: ({ last, left }, now) => last > now || (last === now && left),
    leaves: ({ last, left }, now) => left && last <= now + 1,
  },
  'a panel whose status is written in time': {
    now: 15,
    files: (students, now) => ({ 'a.csv': panel(students, now, { hasStatus: true }) }),
    isCurrent: ({ last }, now) => last > now,
    leaves: ({ last, left }, now) => left && last <= now + 2,
  },
  'a panel whose latest term is under way': {
    now: 14,
    files: (students, now) => ({ 'a.csv': panel(students, now, { isUnderWay: true }) }),
    isCurrent: ({ last }, now) => last >= now,
    leaves: ({ last, left }, now) => left && last <= now + 1,
  },
  'a transcript beside a register': {
    now: 14,
    files: (students, now) => ({
      'a.csv': transcript(students, now),
      'b.csv': register(students, now - 1, { hasDates: false, hasIntake: true }),
    }),
    isCurrent: ({ last }, now) => last >= now,
    leaves: ({ last, left }, now) => left && last <= now + 1,
  },
  'a register with dates of leaving': {
    now: 15,
    files: (students, now) => ({ 'a.csv': register(students, now) }),
    isCurrent: ({ last }, now) => last > now,
    leaves: ({ last, left }, now) => left && last <= now + 2,
  },
};

describe.each(Object.entries(SHAPES))('for %s', (_, { now, files, isCurrent, leaves }) => {
  test('everyone still enrolled is on one list, and their risks come true', async () => {
    const [all, promised] = [[], []];
    for (const seed of SEEDS) {
      const students = office({ seed, size: 250 });
      const { current, list } = await listed(students, files(students, now));
      const enrolled = students.filter((student) => student.entry <= now && isCurrent(student, now));
      expect(current.map(({ id }) => id).sort()).toEqual(enrolled.map(({ id }) => id));
      expect(new Set(current.map(({ stage }) => stage)).size).toBeGreaterThan(1);
      all.push(...current);
      promised.push(list.caught[list.sizes.tested] / list.sizes.tested);
    }
    const rate = (some) => mean(some.map((student) => Number(leaves(student, now))));
    const gap = (some) => Math.abs(mean(some.map(({ stated }) => stated)) - rate(some));
    const onList = all.filter(({ isListed }) => isListed);
    expect(gap(all)).toBeLessThan(0.02);
    expect(gap(onList)).toBeLessThan(0.05);
    expect(Math.abs(mean(promised) - rate(onList))).toBeLessThan(0.06);
    expect(rate(onList)).toBeGreaterThan(1.5 * rate(all));
  });
});

test('a break is not taken for leaving', async () => {
  const students = office({ size: 400, breaks: 0.12 });
  const { current, results } = await listed(students, { 'a.csv': panel(students, 15) });
  expect(results.study.recipe.followUp.breaks).toBe(1);
  const left = mean(current.map(({ left: hasLeft, last }) => Number(hasLeft && last <= 16)));
  expect(Math.abs(mean(current.map(({ risk }) => risk)) - left)).toBeLessThan(0.025);
});

test('with a final status alone, unripe cohorts are not learned from, and only a new intake gets a percentage', async () => {
  const students = office({ size: 400, cohorts: 9 });
  const files = { 'a.csv': register(students, 15, { hasDates: false, hasIntake: true }) };
  const { current, results } = await listed(students, files);
  const { roster, recipe } = results.study;
  expect(recipe.validation.test).toEqual(['2020']);
  expect(roster.outcome.values.filter(Number.isFinite)).toHaveLength(5 * 400);
  const [fresh, older] = [true, false].map((isNew) =>
    current.filter(({ entry }) => (entry === 16) === isNew),
  );
  expect(fresh).toHaveLength(400);
  expect(older.filter(({ stated }) => !Number.isNaN(stated))).toEqual([]);
  for (const some of [fresh, older]) {
    const rate = mean(some.map(({ left }) => Number(left)));
    expect(Math.abs(mean(some.map(({ risk }) => risk)) - rate)).toBeLessThan(0.05);
  }
});

test('with no cohorts, a new intake is not scored on the results that it cannot have yet', async () => {
  const students = office({ size: 200, cohorts: 6 });
  const rows = students.map(({ id, entry, left, terms, test: score }) => {
    const status = entry >= 8 ? 'Enrolled' : ['Graduate', 'Dropout'][Number(left)];
    return [id, score, entry === 10 ? 0 : terms[0].gpa, status];
  });
  const { current } = await listed(students, {
    'a.csv': csv([['Student ID', 'Entrance test', 'Semester 1 GPA', 'Status'], ...rows]),
  });
  expect(current.filter(({ entry, stage }) => stage !== (entry === 10 ? 0 : 1))).toEqual([]);
  const fresh = current.filter(({ entry }) => entry === 10);
  expect(Math.abs(mean(fresh.map(({ risk, left }) => risk - left)))).toBeLessThan(0.08);
});

test('a remedy keeps the list’s length and its mix of stages', async () => {
  const students = office({ size: 250 });
  const files = { 'a.csv': panel(students, 15) };
  const onList = async (remedy) =>
    (await listed(students, files, { decision: { remedy, equalise: 'Gender' } })).current.filter(
      (s) => s.isListed,
    );
  const [plain, fair] = [await onList('none'), await onList('group-cutoffs')];
  expect(fair.map(({ stage }) => stage).sort()).toEqual(plain.map(({ stage }) => stage).sort());
  expect(fair.map(({ id }) => id).sort()).not.toEqual(plain.map(({ id }) => id).sort());
});

test.each(['a panel whose latest term is under way', 'a register with dates of leaving'])(
  'a saved model scores another office’s students at their own stages, from %s',
  async (name) => {
    const { now, files, leaves } = SHAPES[name];
    const [past, others] = [office({ size: 400 }), office({ seed: 9, size: 400 })];
    const model = await shareableModel((await listed(past, files(past, now))).results);
    const { current } = await listed(others, files(others, now), {}, { model });
    expect(new Set(current.map(({ stage }) => stage)).size).toBeGreaterThan(1);
    const rate = mean(current.map((student) => Number(leaves(student, now))));
    expect(Math.abs(mean(current.map(({ risk }) => risk)) - rate)).toBeLessThan(0.03);
  },
);
