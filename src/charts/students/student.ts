import { shownRisk } from '../../evaluate/risk-bands';
import { sourceLabel } from '../../features/labels';
import { sum } from '../../numeric/summary';
import { checkOfRun } from '../../results/risk-check';
import type { Explanation } from '../../score/explain';
import type { Profile } from '../../score/profile';
import type { Run } from '../../study/runs';
import type { Study } from '../../study/study';
import { decimal } from '../../text/format';
import { quotedList } from '../../text/message';
import { say } from '../../text/say';
import { estimateCells, estimateColumn } from '../../text/table';
import { qualifiedName } from '../../wording/names';
import { reasonValue } from '../../wording/reasons';
import { spacingOf } from '../../wording/stages';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { shareColumn, stageColumn } from '../columns';
import { barChart, dotChart, guide, lineChart } from '../forms';
import { stageAxis } from '../models/curves';
import { colours } from '../palette';
import type { EffectColumn } from './reasons';

export function predictionByStage(study: Study, runs: Run[], row: number): Chart {
  const isMark = study.roster.outcome.kind === 'mark';
  const value = isMark
    ? estimateColumn('value', say('tables.predictedMark'), 1)
    : shareColumn('value', say('students.risk'), 0);
  const rows = runs
    .filter(({ predictions }) => !Number.isNaN(predictions[row]))
    .map((run) => ({
      stage: run.spec.stage.number,
      ...estimateCells('value', {
        estimate: isMark
          ? run.predictions[row]
          : shownRisk(checkOfRun(run, study), run.predictions[row]).risk,
        lower: run.lower?.[row] ?? NaN,
        upper: run.upper?.[row] ?? NaN,
      }),
    }));
  const table = {
    title: say('students.predictionByStage', { spacing: spacingOf(study) }),
    columns: [stageColumn(study), value],
    rows,
  };
  const options = isMark
    ? {
        under: guide('y', study.recipe.outcome.passMark!, say('students.guidePassMark')),
        caption: say('students.bandIs90Interval'),
      }
    : { y: { scale: { domain: [0, 1] } } };
  return lineChart(table, 'stage', 'value', { x: stageAxis(study), height: 200, ...options });
}

const MOST_REASONS = 8;

export function contributionsChart({ reasons, base, recorded }: Explanation, effect: EffectColumn): Chart {
  const rest = reasons.slice(MOST_REASONS);
  const rows = [
    ...reasons.slice(0, MOST_REASONS).map((reason) => ({
      name: reason.value
        ? qualifiedName(sourceLabel(reason.source), reasonValue(reason))
        : say('students.variableNotRecorded', { variable: sourceLabel(reason.source) }),
      effect: reason.contribution,
    })),
    ...(rest.length
      ? [
          {
            name: say('students.otherReasons', { count: rest.length }),
            effect: sum(rest.map(({ contribution }) => contribution)),
          },
        ]
      : []),
  ];
  if (recorded) rows.push({ name: say('students.havingValues'), effect: recorded });
  const total = base + sum(rows.map((row) => row.effect));
  const caption = say('students.contributionsCaption', { base: decimal(base, 2), total: decimal(total, 2) });
  return barChart(
    {
      title: say('students.whatIsBehindPrediction'),
      columns: [{ key: 'name', label: say('tables.variable') }, effect],
      rows,
    },
    'name',
    'effect',
    { caption, isRiseBad: effect.isRiseBad },
  );
}

export function profileBlocks({ weeks, marks, unopened }: Profile): Block[] {
  const looks = [
    { name: say('students.thisStudent'), colour: colours.accent, shape: 'circle' },
    { name: say('students.middleOfClass'), colour: colours.neutral, shape: 'diamond' },
  ];
  const paired = <Entry extends { own: number; usual: number }>(
    entries: Entry[],
  ): (Entry & { who: string; value: number })[] =>
    entries.flatMap((entry) =>
      [entry.own, entry.usual].map((value, i) => ({ ...entry, who: looks[i].name, value })),
    );
  const who = { key: 'who', label: say('students.who') };
  const options = { series: 'who', looks };
  const activity = {
    title: say('students.activityAgainstClass'),
    columns: [
      { key: 'week', label: say('tables.week'), digits: 0 },
      who,
      { key: 'value', label: say('tables.events'), digits: 0 },
    ],
    rows: paired(weeks),
  };
  const results = {
    title: say('students.marksAgainstClass'),
    columns: [
      { key: 'label', label: say('students.work') },
      who,
      { key: 'value', label: say('students.mark'), digits: 1 },
    ],
    rows: paired(marks.slice(0, 20)),
  };
  const items: string[] = [];
  if (unopened.length) items.push(say('students.unopened', { resources: quotedList(unopened, 8) }));
  return [
    ...(weeks.length
      ? [
          {
            chart: lineChart(activity, 'week', 'value', {
              ...options,
              y: { scale: { zero: true } },
              x: { scale: { zero: false } },
              height: 200,
            }),
          },
        ]
      : []),
    ...(marks.length ? [{ chart: dotChart(results, 'label', 'value', options) }] : []),
    ...(items.length ? [{ items }] : []),
  ];
}
