import { sum } from '../../numeric/summary';
import type { Study } from '../../study/runner';
import type { Run } from '../../study/runs';
import type { Explanation } from '../../study/students/explain';
import type { Profile } from '../../study/students/profile';
import { capitalised, decimal, listed, quoted } from '../../text/format';
import { estimateCells, estimateColumn } from '../../text/table';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { shareColumn } from '../columns';
import { barChart, dotChart, guide, lineChart } from '../forms';
import { stageAxis } from '../models/curves';
import { colours } from '../palette';
import { stageUnit } from '../words';
import type { EffectColumn } from './reasons';

export function predictionByStage(study: Study, runs: Run[], row: number): Chart {
  const isMark = study.roster.outcome.kind === 'mark';
  const value = isMark ? estimateColumn('value', 'Predicted mark', 1) : shareColumn('value', 'Risk', 0);
  const rows = runs
    .filter(({ predictions }) => !Number.isNaN(predictions[row]))
    .map(({ spec, predictions, lower, upper }) => ({
      stage: spec.stage.number,
      ...estimateCells('value', {
        estimate: predictions[row],
        lower: lower?.[row] ?? NaN,
        upper: upper?.[row] ?? NaN,
      }),
    }));
  const table = {
    title: `The prediction by ${stageUnit(study)}`,
    columns: [{ key: 'stage', label: capitalised(stageUnit(study)), digits: 0 }, value],
    rows,
  };
  const options = isMark
    ? {
        under: guide('y', study.recipe.outcome.passMark!, 'pass mark'),
        caption: 'The band is the 90% interval.',
      }
    : { y: { scale: { domain: [0, 1] } } };
  return lineChart(table, 'stage', 'value', { x: stageAxis(study), height: 200, ...options });
}

const MOST_REASONS = 8;

export function contributionsChart({ reasons, base }: Explanation, effect: EffectColumn): Chart {
  const rest = reasons.slice(MOST_REASONS);
  const rows = [
    ...reasons.slice(0, MOST_REASONS).map(({ source, value, contribution }) => ({
      name: `${source.label}: ${value || 'not recorded'}`,
      effect: contribution,
    })),
    ...(rest.length
      ? [
          {
            name: `${rest.length} others together`,
            effect: sum(rest.map(({ contribution }) => contribution)),
          },
        ]
      : []),
  ];
  const total = base + sum(rows.map((row) => row.effect));
  const caption = `From ${decimal(base, 2)} for the background to ${decimal(total, 2)} for this student, before calibration or clipping.`;
  return barChart(
    { title: 'What is behind the prediction', columns: [{ key: 'name', label: 'Variable' }, effect], rows },
    'name',
    'effect',
    { caption, isRiseBad: effect.isRiseBad },
  );
}

const LOOKS = [
  { name: 'This student', colour: colours.accent, shape: 'circle' },
  { name: 'Middle of the class', colour: colours.neutral, shape: 'diamond' },
];

export function profileBlocks({ weeks, marks, unopened, often }: Profile): Block[] {
  const paired = <Entry extends { own: number; usual: number }>(
    entries: Entry[],
  ): (Entry & { who: string; value: number })[] =>
    entries.flatMap((entry) =>
      [entry.own, entry.usual].map((value, i) => ({ ...entry, who: LOOKS[i].name, value })),
    );
  const who = { key: 'who', label: 'Who' };
  const options = { series: 'who', looks: LOOKS };
  const activity = {
    title: 'Activity against the class',
    columns: [{ key: 'week', label: 'Week', digits: 0 }, who, { key: 'value', label: 'Events', digits: 0 }],
    rows: paired(weeks),
  };
  const results = {
    title: 'Marks against the class',
    columns: [{ key: 'label', label: 'Work' }, who, { key: 'value', label: 'Mark', digits: 1 }],
    rows: paired(marks.slice(0, 20)),
  };
  const items = [
    ...(unopened.length
      ? [`Not opened, though most of the class has: ${listed(unopened.map(quoted), 8)}.`]
      : []),
    ...(often.length ? [`Opened unusually often: ${listed(often.map(quoted), 8)}.`] : []),
  ];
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
