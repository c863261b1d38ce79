import { expect, test } from 'vitest';
import { auditBlocks } from '../../src/charts/fairness';
import { audit } from '../../src/decide/audit';
import { auditedGrouping, crossed, groupingOf } from '../../src/decide/groups';
import { countOfShare, listOrder, shareListing } from '../../src/decide/list';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { mean, sum } from '../../src/numeric/summary';
import { auditOf, compareRemedies } from '../../src/results/audits';
import { contactList } from '../../src/results/lists';
import { simulateRecords } from '../support/records';
import { worded } from '../../src/text/say';
import { decisionAnswer } from '../../src/wording/decision';
import { auditFootnote, verdictOf } from '../../src/wording/fairness';
import { hiddenGroups } from '../../src/wording/small-counts';
import { conducted } from '../support/study';
import reference from '../reference/evaluate.json';
import data from '../reference/learners-data.json';

const PRICES = { benefit: 1000, successRate: 0.5, contactCost: 100 };
const grouped = (values, label = 'g') =>
  groupingOf({ label, type: 'number', values: Float64Array.from(values) });

test('recall and precision by group agree with scikit-learn', () => {
  const tested = {
    rows: allRows(100),
    atRisk: Float64Array.from(data.risk),
    risks: Float64Array.from(reference.risks),
    lists: [Uint8Array.from(reference.risks, (risk) => +(risk >= 0.4))],
  };
  const { groups } = audit(tested, tested.rows, [grouped(data.columns[7])], PRICES, new Random(1))[0]
    .lists[0];
  expect(groups.map(({ recall }) => recall.estimate)).toEqual(reference.recall);
  expect(groups.map(({ precision }) => precision.estimate)).toEqual(reference.precision);
});

function simulatedAudit(seed, gap) {
  const random = new Random(seed);
  const column = (draw) => new Float64Array(1000).map((_, row) => draw(row));
  const [sex, band, atRisk] = [
    column(() => random.integer(2)),
    column(() => random.integer(4)),
    column(() => +(random.uniform() < 0.3)),
  ];
  const flags = Uint8Array.from(
    column((row) => +(random.uniform() < (atRisk[row] ? 0.8 - gap * sex[row] : 0.2))),
  );
  return audit(
    { rows: allRows(1000), atRisk, risks: column(() => 0.3), lists: [flags] },
    allRows(1000),
    [grouped(sex), grouped(band, 'h')],
    PRICES,
    random,
  );
}

test('the audit finds a planted gap, and seldom reports one where there is none', () => {
  const seeds = [...Array(80).keys()];
  const planted = seeds.map((seed) => simulatedAudit(seed, 0.25)[0].lists[0]);
  expect(mean(planted.map(({ verdicts }) => +verdicts.recall.isClear))).toBeGreaterThan(0.9);
  expect(
    mean(planted.map(({ loneGap }) => +(loneGap.lower <= 0.25 && 0.25 <= loneGap.upper))),
  ).toBeGreaterThan(0.88);
  const alarms = seeds.map((seed) =>
    simulatedAudit(seed, 0).some(
      ({ lists: [{ verdicts }] }) => verdicts.recall.isClear || verdicts.falsePositiveRate.isClear,
    ),
  );
  expect(mean(alarms.map(Number))).toBeLessThan(0.09);
});

test('the list is seldom said to widen or narrow a gap in outcomes that is not there', () => {
  const claims = Array.from({ length: 60 }, (_, seed) =>
    simulatedAudit(seed, 0).some((own) => /widens|narrows/.test(auditFootnote(own, 0))),
  );
  expect(sum(claims.map(Number))).toBeLessThanOrEqual(3);
});

/** Each entry is so many students: [count, group, at risk, on the first list, on the second]. */
function auditOfCounts(...entries) {
  const students = entries.flatMap(([count, ...student]) => Array(count).fill(student));
  const column = (place) => Float64Array.from(students, (student) => student[place]);
  const rows = allRows(students.length);
  const lists = [2, 3].filter((place) => place < students[0].length).map((at) => Uint8Array.from(column(at)));
  const tested = { rows, atRisk: column(1), risks: column(1), lists };
  return audit(tested, rows, [grouped(column(0))], PRICES, new Random(1))[0];
}

test('a list that flags two groups alike narrows a real gap in their outcomes', () => {
  const found = auditOfCounts([100, 0, 1, 1], [200, 0, 1, 0], [200, 0, 0, 0], [100, 1, 1, 1], [400, 1, 0, 0]);
  expect(auditFootnote(found, 0)).toContain('The list narrows the gap');
});

test('where a small group has nobody listed, every gap’s interval agrees with the verdict', () => {
  const [{ gaps, verdicts, oddsGap, impactRatio }] = auditOfCounts(
    [149, 0, 1, 1],
    [1255, 0, 1, 0],
    [1, 0, 0, 1],
    [2185, 0, 0, 0],
    [17, 1, 1, 0],
    [23, 1, 0, 0],
  ).lists;
  expect(verdicts.recall.isClear).toBe(false);
  for (const gap of [gaps.recall, gaps.falsePositiveRate, gaps.flagRate]) expect(gap.lower).toBeLessThan(0);
  expect(oddsGap.lower).toBe(0);
  expect(impactRatio).toMatchObject({ estimate: 0, lower: 0 });
  expect(impactRatio.upper).toBeGreaterThan(1);
});

test.each([
  [1, false],
  [3, false],
  [15, true],
])('a remedy that catches %i more and loses none is a sure gain: %s', (more, isSure) => {
  const rest = [0, 1].flatMap((group) => [
    [40, group, 1, 1, 1],
    [40, group, 1, 0, 0],
    [200, group, 0, 0, 0],
  ]);
  const { change } = auditOfCounts(...rest, [more, 0, 1, 0, 1], [more, 1, 0, 1, 0]).lists[1];
  expect(change.value.estimate).toBe(500 * more);
  for (const figure of Object.values(change)) expect(figure.lower > 0 || figure.upper < 0).toBe(isSure);
});

test('large groups stand alone, in one column or a crossed pair, and crossing changes no other verdict', () => {
  const rows = allRows(3000);
  const levels = Array.from({ length: 15 }, (_, level) => `L${level}`);
  const region = auditedGrouping({ label: 'r', levels, values: Float64Array.from(rows, (row) => row % 15) });
  const sex = grouped(rows.map((row) => row % 2));
  expect(region.names).toEqual(levels);
  expect(crossed(region, sex).names.map(worded)).toEqual(
    levels.flatMap((name) => [`${name}, 0`, `${name}, 1`]),
  );
  const atRisk = Float64Array.from(rows, (row) => +(row < 1500));
  const tested = { rows, atRisk, risks: atRisk, lists: [Uint8Array.from(rows, (row) => +(row % 7 < 2))] };
  const first = (...groupings) => audit(tested, rows, groupings, PRICES, new Random(1))[0];
  expect(first(sex, region, crossed(region, sex))).toEqual(first(sex, region));
});

test('a number of students, turned into a share, lists the same number', () => {
  expect(shareListing(158, 794)).toBe(0.2);
  for (const students of [7, 794, 31_007])
    for (const size of [0, 1, 5, 7]) expect(countOfShare(shareListing(size, students), students)).toBe(size);
});

/** 400 people, each with the same row several times over. */
function repeatedAudit(times, personOf = (row) => row % 400) {
  const random = new Random(1);
  const rows = allRows(400 * times);
  const column = (draw) => {
    const once = new Float64Array(400).map((_, person) => draw(person));
    return Float64Array.from(rows, (row) => once[row % 400]);
  };
  const [sex, risks] = [column((person) => person % 2), column(() => random.uniform())];
  const atRisk = column((person) => +(random.uniform() < risks[person]));
  const lists = [Uint8Array.from(risks, (risk) => +(risk > 0.6))];
  return audit({ rows, atRisk, risks, lists }, rows.map(personOf), [grouped(sex)], PRICES, random)[0]
    .lists[0];
}

const width = ({ lower, upper }) => upper - lower;

test('a person’s repeated rows narrow no interval, where as many other people would halve it', () => {
  const widths = ({ groups: [group], gaps, overall, verdicts }) =>
    [group.recall, group.calibration, gaps.recall, overall.precision, verdicts.recall].map(width);
  const once = repeatedAudit(1);
  const [first, second] = once.groups.map(
    ({ recall: { estimate }, atRisk }) => (estimate * (1 - estimate)) / atRisk,
  );
  expect(width(once.loneGap) / (2 * 1.96 * Math.sqrt(first + second))).toBeCloseTo(1, 1);
  widths(repeatedAudit(4)).forEach((own, i) => expect(own / widths(once)[i]).toBeCloseTo(1, 6));
  widths(repeatedAudit(4, (row) => row)).forEach((own, i) =>
    expect(own / widths(once)[i]).toBeCloseTo(0.5, 1),
  );
});

test('the gap’s interval covers the truth where people repeat and change group', () => {
  const covers = Array.from({ length: 150 }, (_, seed) => {
    const random = new Random(seed);
    const rows = allRows(1200);
    const personOf = rows.map((row) => row % 200);
    const chance = new Float64Array(200).map(() => (random.uniform() < 0.5 ? 0.05 : 0.95));
    const flags = Uint8Array.from(personOf, (person) => +(random.uniform() < chance[person]));
    const band = personOf.map((person, row) => +(person % 2 || (person < 40 && row > 600)));
    const atRisk = new Float64Array(1200).fill(1);
    const tested = { rows, atRisk, risks: atRisk, lists: [flags] };
    return +(audit(tested, personOf, [grouped(band)], PRICES, random)[0].lists[0].gaps.recall.lower <= 0);
  });
  expect(mean(covers)).toBeGreaterThan(0.9);
});

test('ten rows of two people are too few to compare', () => {
  const rows = allRows(60);
  const atRisk = new Float64Array(60).fill(1);
  const tested = { rows, atRisk, risks: atRisk, lists: [Uint8Array.from(rows, (row) => row % 2)] };
  const personOf = rows.map((row) => (row < 12 ? +(row < 6) : row));
  const [{ gaps, groups }] = audit(
    tested,
    personOf,
    [grouped(rows.map((row) => +(row >= 12)))],
    PRICES,
    new Random(1),
  )[0].lists;
  expect(gaps.recall).toBeUndefined();
  // Wilson's interval for one of two.
  expect(groups[0].recall.lower).toBeCloseTo(0.0945, 4);
});

test('blanks and hundreds of levels are grouped, never left out', () => {
  const values = new Float64Array(900).map((_, row) => (row % 9 ? row % 300 : NaN));
  const { names, of } = groupingOf({
    label: 'g',
    values,
    levels: Array.from({ length: 300 }, (_, level) => `L${level}`),
  });
  expect(names.slice(-2).map(worded)).toEqual([
    expect.stringMatching(/smaller groups together/),
    'Not recorded',
  ]);
  expect(of.every((group) => names[group])).toBe(true);
});

test('ties break by the seed, never by row order', () => {
  const ids = [...'abcdefgh'];
  const order = (names, seed) =>
    Array.from(
      listOrder(allRows(8), new Float64Array(8), new Float64Array(8), names, seed),
      (row) => names[row],
    );
  expect(order(ids.toReversed(), 1)).toEqual(order(ids, 1));
  expect(order(ids, 2)).not.toEqual(order(ids, 1));
});

test('a hidden group cannot be had by subtraction', () => {
  expect(
    hiddenGroups(
      [
        [3, 40],
        [50, 60],
        [20, 30],
      ],
      10,
    ),
  ).toEqual([true, false, true]);
  expect(
    hiddenGroups(
      [
        [0, 40],
        [50, 60],
      ],
      10,
    ),
  ).toEqual([false, false]);
});

const institution = conducted(simulateRecords({ students: 3000, cohorts: 4 }), {
  methods: ['linear'],
  stages: [1],
});

test.each([
  ['Gender', 'recall'],
  ['Gender', 'odds'],
  ['Age at entry', 'recall'],
])('both remedies close the gap by %s (%s), at the same size of list', async (equalise, aim) => {
  const { study, decision } = await institution;
  const { lists, audits } = await compareRemedies(study, {
    ...decision,
    equalise,
    aim,
    capacity: 0.25,
  });
  const [before, ...after] = audits[0].lists;
  expect(lists.map(({ flagged }) => sum(flagged))).toEqual([1500, 1500, 1500]);
  if (equalise === 'Gender') expect(before.verdicts.recall.isClear).toBe(true);
  for (const { gaps, change } of after) {
    expect(Math.abs(gaps.recall.estimate)).toBeLessThan(equalise === 'Gender' ? 0.08 : 0.12);
    expect(change.recall.estimate).toBeGreaterThan(-0.1);
  }
});

test.each([
  { capacity: 0 },
  { capacity: 1 },
  { capacity: 1e6, capacityIn: 'students' },
  { cutoff: 'value', benefit: 0 },
  { cutoff: 'value', contactCost: 0 },
])('an extreme list (%j) never shows NaN', async (changes) => {
  const { study, decision } = await institution;
  const list = await contactList(study, { ...decision, ...changes }, 'reduction');
  const [found] = await auditOf(study, [list]);
  expect([0, list.tested.length]).toContain(list.sizes.tested);
  expect(
    JSON.stringify([decisionAnswer(study, list), verdictOf(study, found), auditBlocks(found)], (_, value) =>
      Number.isNaN(value) ? 'NaN' : value,
    ),
  ).not.toMatch(/NaN|undefined/);
});
