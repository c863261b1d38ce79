import { metrics, metricsFor } from '../../evaluate/metrics';
import { mean, sum } from '../../numeric/summary';
import type { Study } from '../../study/runner';
import type { Drift } from '../../study/variables/drift';
import type { Years } from '../../study/variables/years';
import { counted, listed, quoted } from '../../text/format';
import { estimateCells, estimateColumn } from '../../text/table';
import type { Block } from '../block';
import { outcomeColumn, STUDENTS } from '../columns';
import { dotChart, gridChart, guide, lineChart } from '../forms';
import { isSmall } from '../small-counts';
import { outcomeWords } from '../words';
import { meanRows } from './look';

function ruleName({ window, halfLife }: { window?: number; halfLife?: number }): string {
  if (window) return window > 1 ? `The latest ${window} cohorts` : 'The latest cohort';
  return halfLife
    ? `All, halving in weight every ${halfLife > 1 ? `${halfLife} cohorts` : 'cohort'}`
    : 'All cohorts alike';
}

const COHORT = { key: 'name', label: 'Cohort' };

export function yearsBlocks(study: Study, { tests, rules, judgedOn }: Years, minimum = 0): Block[] {
  if (!tests.length) return ['No cohort has enough students, and enough before it, for a back-test.'];
  const { kind } = study.roster.outcome;
  const { label, digits } = metrics[metricsFor[kind].curve];
  const total = kind === 'risk' ? sum : mean;
  const shown = tests.filter(
    ({ actual }) => kind === 'mark' || !isSmall(minimum, sum(actual), actual.length - sum(actual)),
  );
  const totals = shown.flatMap(({ name, predicted, actual }) => [
    { name, what: 'Predicted', total: total(predicted) },
    { name, what: 'Actual', total: total(actual) },
  ]);
  const totalColumn =
    kind === 'risk'
      ? { key: 'total', label: `Students who ${outcomeWords(study)}`, digits: 0 }
      : { key: 'total', label: 'Mean mark', digits: 1 };
  const backTests: Block[] = [
    {
      chart: lineChart(
        {
          title: 'Each cohort, predicted from those before it',
          columns: [COHORT, { key: 'what', label: 'Figure' }, totalColumn],
          rows: totals,
        },
        'name',
        'total',
        { series: 'what', height: 200 },
      ),
    },
    {
      table: {
        title: 'Back-tests of a linear model',
        columns: [COHORT, STUDENTS, estimateColumn('figure', label, digits)],
        rows: tests.map(({ name, actual, figure }) => ({
          name,
          students: actual.length,
          ...estimateCells('figure', figure),
        })),
      },
    },
  ];
  const chosen = rules.find(({ isRecommended }) => isRecommended);
  if (!chosen) return ['With only one earlier cohort, there is no window to choose.', ...backTests];
  const excess = estimateColumn(
    'excess',
    `${kind === 'mark' ? 'Average error' : 'Brier score'}, less that of all cohorts alike`,
    kind === 'mark' ? 2 : 4,
  );
  const rows = rules.map((rule) => ({
    name: ruleName(rule),
    events: isSmall(minimum, rule.events) ? undefined : rule.events,
    marked: rule.isRecommended,
    ...estimateCells('excess', rule.excess),
  }));
  return [
    `Train on ${ruleName(chosen).toLowerCase()}. Of the rules with enough events, it uses the most data while being within noise of the best, judged on ${listed(judgedOn)}.`,
    {
      chart: dotChart(
        {
          title: 'Which cohorts to train on',
          columns: [
            { key: 'name', label: 'Trained on' },
            excess,
            { key: 'events', label: 'Events in training', digits: 0 },
          ],
          rows,
        },
        'name',
        'excess',
        { under: guide('x', 0), caption: 'Left of the line is better.' },
      ),
    },
    ...backTests,
  ];
}

export function driftBlocks(study: Study, { outcomes, cells: all }: Drift, minimum = 0): Block[] {
  const cells = all.filter(({ students }) => students >= minimum);
  const columns = [
    { key: 'label', label: 'Variable' },
    { key: 'cohort', label: 'Cohort' },
  ];
  const moved = cells
    .filter(({ shift, students }) => Math.abs(shift) > Math.max(0.4, 4 / Math.sqrt(students)))
    .sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift));
  const sentence = moved.length
    ? `${quoted(moved[0].label)} in ${moved[0].cohort} stands out most from the other cohorts${moved.length > 1 ? `, among ${counted(moved.length, 'large shift')}` : ''}.`
    : 'No predictor shifts much from cohort to cohort.';
  const grids: Block[] = [
    {
      chart: gridChart(
        {
          title: 'Drift in each predictor',
          columns: [...columns, { key: 'shift', label: 'Standard deviations from usual', digits: 2 }],
          rows: cells,
        },
        'cohort',
        'label',
        'shift',
        { diverges: true },
      ),
    },
    {
      chart: gridChart(
        {
          title: 'Drift in each predictor’s effect',
          columns: [...columns, { key: 'effect', label: 'Correlation with the outcome', digits: 2 }],
          rows: cells,
        },
        'cohort',
        'label',
        'effect',
        { diverges: true },
      ),
    },
  ];
  return [
    sentence,
    {
      chart: lineChart(
        {
          title: 'The outcome by cohort',
          columns: [COHORT, outcomeColumn(study), STUDENTS],
          rows: meanRows(study, outcomes, minimum),
        },
        'name',
        'mean',
        { height: 180 },
      ),
    },
    ...(cells.length ? grids : []),
  ];
}
