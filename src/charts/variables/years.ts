import { metrics, metricsFor } from '../../evaluate/metrics';
import { mean, sum } from '../../numeric/summary';
import type { Drift } from '../../study/jobs/variables/drift';
import { unitOf } from '../../study/jobs/variables/known';
import type { Study } from '../../study/study';
import type { Years } from '../../study/variables/years';
import { say, worded } from '../../text/say';
import { estimateCells, estimateColumn, type TableColumn } from '../../text/table';
import { driftSentence, ruleName, ruleSentence, whyThisRule } from '../../wording/cohorts';
import { paragraph } from '../../wording/figures';
import { outcomeWords } from '../../wording/names';
import { isSmall } from '../../wording/small-counts';
import type { Block } from '../block';
import { outcomeColumn, rowsColumn } from '../columns';
import { dotChart, gridChart, guide, lineChart } from '../forms';
import { meanRows } from './look';

const cohortColumn = (): TableColumn => ({ key: 'name', label: say('variables.cohort') });

export function yearsBlocks(study: Study, { tests, rules, judgedOn }: Years, minimum = 0): Block[] {
  if (!study.roster.cohorts!.isInTime) return [say('variables.cohortsNotInTime')];
  if (!tests.length) return [say('variables.noBackTest')];
  const { kind } = study.roster.outcome;
  const { label, digits } = metrics[metricsFor[kind].curve];
  const total = kind === 'risk' ? sum : mean;
  const shown = tests.filter(
    ({ actual }) => kind === 'mark' || !isSmall(minimum, sum(actual), actual.length - sum(actual)),
  );
  const totals = shown.flatMap(({ name, predicted, actual }) => [
    { name, what: say('variables.predicted'), total: total(predicted) },
    { name, what: say('variables.actual'), total: total(actual) },
  ]);
  const totalColumn =
    kind === 'risk'
      ? {
          key: 'total',
          label: say('variables.studentsWho', { outcome: outcomeWords(study), unit: unitOf(study.roster) }),
          digits: 0,
        }
      : { key: 'total', label: say('tables.meanMark'), digits: 1 };
  const backTests: Block[] = [
    {
      chart: lineChart(
        {
          title: say('variables.backTestTotals'),
          columns: [cohortColumn(), { key: 'what', label: say('variables.figure') }, totalColumn],
          rows: totals,
        },
        'name',
        'total',
        { series: 'what', height: 200 },
      ),
    },
    {
      table: {
        title: say('variables.backTestsOfLinearModel'),
        columns: [cohortColumn(), rowsColumn(study), estimateColumn('figure', worded(label), digits)],
        rows: tests.map(({ name, actual, figure }) => ({
          name,
          students: actual.length,
          ...estimateCells('figure', figure),
        })),
      },
    },
  ];
  const chosen = rules.find(({ isRecommended }) => isRecommended);
  if (!chosen) return [say('variables.noWindow'), ...backTests];
  const excess = estimateColumn(
    'excess',
    say(kind === 'mark' ? 'variables.excessError' : 'variables.excessBrier'),
    kind === 'mark' ? 2 : 4,
  );
  const rows = rules.map((rule) => ({
    name: ruleName(rule),
    events: isSmall(minimum, rule.events) ? undefined : rule.events,
    marked: rule.isRecommended,
    ...estimateCells('excess', rule.excess),
  }));
  return [
    ruleSentence(chosen),
    {
      chart: dotChart(
        {
          title: say('variables.whichCohortsToTrainOn'),
          columns: [
            { key: 'name', label: say('variables.trainedOn') },
            excess,
            { key: 'events', label: say('variables.eventsInTraining'), digits: 0 },
          ],
          rows,
        },
        'name',
        'excess',
        {
          under: guide('x', 0),
          caption: paragraph(say('variables.leftOfLineIsBetter'), whyThisRule(judgedOn)),
        },
      ),
    },
    ...backTests,
  ];
}

export function driftBlocks(study: Study, { outcomes, cells: all }: Drift, minimum = 0): Block[] {
  const cells = all.filter(({ students }) => students >= minimum);
  const columns = [
    { key: 'label', label: say('tables.variable') },
    { key: 'cohort', label: say('variables.cohort') },
  ];
  const cellRows = cells.map((cell) => ({ ...cell, label: worded(cell.label) }));
  const grids: Block[] = [
    {
      chart: gridChart(
        {
          title: say('variables.driftInEachPredictor'),
          columns: [
            ...columns,
            { key: 'shift', label: say('variables.standardDeviationsFromUsual'), digits: 2 },
          ],
          rows: cellRows,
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
          title: say('variables.driftInEachPredictorEffect'),
          columns: [...columns, { key: 'effect', label: say('variables.correlationWithOutcome'), digits: 2 }],
          rows: cellRows,
        },
        'cohort',
        'label',
        'effect',
        { diverges: true },
      ),
    },
  ];
  return [
    driftSentence(cells),
    {
      chart: lineChart(
        {
          title: say('variables.outcomeByCohort'),
          columns: [cohortColumn(), outcomeColumn(study), rowsColumn(study)],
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
