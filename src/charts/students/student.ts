import { shownRisk } from '../../evaluate/risk-bands';
import { sourceLabel } from '../../features/labels';
import { sum } from '../../numeric/summary';
import { checkOfRun } from '../../results/risk-check';
import type { Explanation } from '../../score/explain';
import type { Run } from '../../study/runs';
import type { Study } from '../../study/study';
import { decimal } from '../../text/format';
import { say } from '../../text/say';
import { estimateCells, estimateColumn } from '../../text/table';
import { qualifiedName } from '../../wording/names';
import { reasonValue } from '../../wording/reasons';
import { spacingOf } from '../../wording/stages';
import type { Chart } from '../chart';
import { shareColumn, stageColumn } from '../columns';
import { barChart, guide, lineChart } from '../forms';
import { stageAxis } from '../models/curves';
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
