import { expect, test } from 'vitest';
import { valueChart } from '../../src/charts/decision';
import { auditBlocks, groupRows } from '../../src/charts/fairness';
import { remedyBlocks } from '../../src/charts/remedies';
import { audit } from '../../src/decide/audit';
import { crossed, groupingOf } from '../../src/decide/groups';
import { shareEstimate } from '../../src/evaluate/estimate';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { approximated } from '../../src/wording/approximate';
import { decisionAnswer } from '../../src/wording/decision';
import { verdictOf } from '../../src/wording/fairness';
import { hiddenIn, shownTogether } from '../../src/wording/hidden-groups';
import { hiddenCell } from '../../src/wording/small-counts';

/** Each group is its counts: caught, missed, contacted without need, and rightly left alone. */
const auditOf = (...counts) => ({
  groups: counts.map(([caught, missed, needless, cleared], place) => ({
    name: String(place),
    students: caught + missed + needless + cleared,
    atRisk: caught + missed,
    flagged: caught + needless,
    caught,
    recall: shareEstimate(caught, caught + missed),
  })),
});

test('few needless contacts in a group hide the rates that count them, and leave its recall', () => {
  const [row] = groupRows(auditOf([60, 40, 3, 200], [50, 50, 20, 200]), 10);
  expect(row).toMatchObject({
    recall: 0.6,
    flagRate: hiddenCell(),
    falsePositiveRate: hiddenCell(),
    precision: hiddenCell(),
  });
});

test.each([
  ['few were missed', [60, 4, 30, 200], [50, 50, 20, 200]],
  ['few were not at risk', [60, 40, 3, 4], [50, 50, 20, 200]],
  ['few in all were contacted without need', [60, 40, 3, 200], [50, 50, 1, 200]],
])('exact recall is hidden too where %s', (_, ...counts) => {
  expect(hiddenIn(auditOf(...counts), 10)).toEqual({ recall: [true, true], others: [true, true] });
});

const run = { folds: [{ predictions: Float64Array.of(0.2, 0.8) }], spec: { stage: { name: 'Week 3' } } };
const answerFor = (flagged, caught, atRisk) =>
  decisionAnswer(
    { recipe: { outcome: { name: 'left' } }, roster: { foldGroup: allRows(1000) } },
    {
      tested: allRows(1000),
      caught: allRows(1001).map((size) =>
        Math.min(size, size > flagged ? Math.min(atRisk, caught + size - flagged) : caught),
      ),
      sizes: { tested: flagged },
      run,
      runs: [run],
    },
    10,
  );

test('the number caught is a range that is the same for every small count of needless contacts', () => {
  expect(answerFor(200, 199, 400)).toContain('reaches between 191 and 199 of the 400');
  expect(answerFor(200, 191, 400)).toBe(answerFor(200, 199, 400));
  expect(answerFor(200, 190, 400)).toContain('reaches 190 of the 400');
});

test('there is no range where a second count could be small', () => {
  expect(answerFor(12, 11, 400)).toContain('is hidden');
  expect(answerFor(200, 191, 205)).toContain('is hidden');
});

test('a group hidden to cover a small one stays hidden in a report’s other audits', () => {
  const groups = (third) => auditOf([1, 1, 0, 1], [15, 15, 12, 60], third, [100, 100, 50, 600]);
  const audits = [groups([20, 12, 15, 150]), groups([23, 9, 15, 150])].map((list) => ({
    label: 'Age',
    lists: [list],
  }));
  const [before, after] = shownTogether(audits, audits).map(({ lists }) => hiddenIn(lists[0], 10).recall);
  expect(before).toEqual([true, false, true, false]);
  expect(after).toEqual(before);
});

test('a report’s value chart has no point a few students from the list’s own size', () => {
  const list = {
    tested: allRows(6000),
    caught: allRows(6001).map((size) => size >> 1),
    sizes: { tested: 103 },
    settings: { benefit: 100, successRate: 0.5, contactCost: 10, currency: '' },
  };
  const lengths = valueChart(list, 10).rows.map(({ flagged }) => flagged);
  expect(lengths).toContain(200);
  expect(lengths).not.toContain(100);
});

const PRICES = { benefit: 100, successRate: 0.5, contactCost: 10 };
const STUDY = { recipe: { outcome: { name: 'left' } } };

/** Audits as a report has them. Each group is its levels of one or two columns, then its four counts on each list. */
function reported(groups) {
  const students = groups.flatMap(([levels, ...lists]) => {
    const [caught, missed, needless, cleared] = lists[0];
    return Array.from({ length: caught + missed + needless + cleared }, (_, place) => {
      const isAtRisk = place < caught + missed;
      const on = lists.map((own) => +(isAtRisk ? place < own[0] : place - caught - missed < own[2]));
      return { levels, isAtRisk, on };
    });
  });
  const rows = allRows(students.length);
  const atRisk = Float64Array.from(students, ({ isAtRisk }) => +isAtRisk);
  const lists = students[0].on.map((_, list) => Uint8Array.from(students, ({ on }) => on[list]));
  const columns = students[0].levels.map((_, side) =>
    groupingOf({ label: `c${side}`, values: Float64Array.from(students, ({ levels }) => levels[side]) }),
  );
  const groupings = columns.length > 1 ? [...columns, crossed(...columns)] : columns;
  const all = audit({ rows, atRisk, risks: atRisk, lists }, rows, groupings, PRICES, new Random(1)).map(
    (own) => approximated(own, 10),
  );
  return shownTogether(all, all);
}

test('with few needless contacts, large groups’ recall is given, and is the same whatever that count is', () => {
  const printed = (first, second) => {
    const [own] = reported([
      [[0], [300 - first, 400 + first, first, 1500 - first], [330, 370, 20, 1480]],
      [[1], [420 - second, 280 + second, second, 700 - second], [360, 340, 10, 690]],
    ]);
    const lists = [720 - first - second, 690].map((caught, list) => ({
      remedy: ['none', 'reduction'][list],
      settings: { ...PRICES, currency: '', givenPrices: Object.keys(PRICES) },
      tested: allRows(3600),
      sizes: { tested: 720 },
      caught: { 720: caught, 3600: 1400 },
    }));
    const { rows } = remedyBlocks({ lists, audits: [own] }, 10).find((block) => block.table).table;
    return {
      verdict: verdictOf(STUDY, own, 0, 10),
      recalls: groupRows(own.lists[0], 10).map(({ recall, recallLower, recallUpper }) => [
        recall,
        recallLower,
        recallUpper,
      ]),
      gaps: auditBlocks(own, 10).findLast((block) => block.table).table.rows,
      remedies: rows,
    };
  };
  const shown = printed(5, 0);
  [295 / 700, 420 / 700].forEach((recall, group) => expect(shown.recalls[group][0]).toBeCloseTo(recall, 1));
  expect(shown.verdict).toMatch(/^Six in ten/);
  expect(shown.remedies.find(({ measure }) => measure === 'Recall').none).toBe('about 51%');
  for (const counts of [
    [1, 0],
    [0, 9],
    [4, 4],
  ])
    expect(printed(...counts)).toEqual(shown);
});

test('a small crossed group cannot be had by subtraction from either column’s audit', () => {
  const large = [40, 40, 20, 100];
  const audits = reported([
    [
      [0, 0],
      [3, 40, 20, 100],
    ],
    [[0, 1], large],
    [
      [1, 0],
      [20, 20, 20, 50],
    ],
    [[1, 1], large],
    [[2, 0], large],
    [[2, 1], large],
  ]);
  expect(hiddenIn(audits[0].lists[0], 10).recall).not.toContain(true);
  expect(hiddenIn(audits[2].lists[0], 10).recall).toEqual([true, true, true, true, false, false]);
});

test('where the size of a possible gap is hidden, a report still does not rule one out', () => {
  const study = { recipe: { outcome: { name: 'left' } }, roster: {} };
  const verdictWith = (second) => {
    const groups = auditOf([60, 40, 30, 200], second).groups.map((own) => ({
      ...own,
      effectiveAtRisk: own.atRisk,
    }));
    const verdicts = { recall: { isClear: false, high: 0, low: 1, largest: 0.3 } };
    return verdictOf(study, { label: 'Sex', comparisons: 1, lists: [{ groups, verdicts }] }, 0, 10);
  };
  expect(verdictWith([15, 15, 20, 200])).toContain('a gap of up to 30 points');
  expect(verdictWith([15, 5, 20, 200])).toMatch(/than another\. That does not rule out a gap\.$/);
});
