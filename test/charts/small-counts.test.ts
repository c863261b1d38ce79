import { expect, test } from 'vitest';
import { valueChart } from '../../src/charts/decision';
import { groupRows } from '../../src/charts/fairness';
import { shareEstimate } from '../../src/evaluate/estimate';
import { allRows } from '../../src/numeric/rows';
import { decisionAnswer } from '../../src/wording/decision';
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
])('recall is hidden too where %s', (_, ...counts) => {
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
