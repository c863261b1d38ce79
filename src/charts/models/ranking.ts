// The methods of one stage, the best first.
import { metrics, metricsFor } from '../../evaluate/metrics';
import { BASELINE } from '../../methods/methods';
import { stageName } from '../../roster/stage';
import { beatsBaseline } from '../../study/compare/best-stage';
import type { StageComparison } from '../../study/compare/compare';
import type { Score } from '../../study/jobs/compare/scores';
import type { Study } from '../../study/study';
import { say, worded } from '../../text/say';
import { estimateCells, estimateColumn } from '../../text/table';
import { paragraph } from '../../wording/figures';
import { seriesName, standingName } from '../../wording/names';
import type { Chart } from '../chart';
import { dotChart } from '../forms';
import { colours } from '../palette';

const MOST_ROWS = 15;

export function ranked({ roster }: Study, scores: Score[]): Score[] {
  const [name] = metricsFor[roster.outcome.kind].ranking;
  const sign = metrics[name].higherIsBetter ? -1 : 1;
  return scores.toSorted((a, b) => sign * (a.figures[name]!.estimate - b.figures[name]!.estimate));
}

export function verdictOn(score: Score): string {
  if (score.method === BASELINE) return say('models.baseline');
  if (!beatsBaseline(score)) return say('models.doesNotBeatBaseline');
  return standingName(score.standing);
}

function colourOf(score: Score): string {
  if (score.method === BASELINE) return colours.contrast;
  return beatsBaseline(score) && score.standing !== 'behind' ? colours.accent : colours.neutral;
}

export function rankingChart(study: Study, { stage, scores }: StageComparison): Chart {
  const [name] = metricsFor[study.roster.outcome.kind].ranking;
  const { label, digits, higherIsBetter } = metrics[name];
  const shown = ranked(study, scores).filter(({ method }, place) => place < MOST_ROWS || method === BASELINE);
  const table = {
    title: say('models.ranked', { stage: stageName(stage) }),
    columns: [
      { key: 'series', label: say('models.method') },
      estimateColumn('value', worded(label), digits),
      { key: 'verdict', label: say('tables.verdict') },
    ],
    rows: shown.map((score) => ({
      series: seriesName(study, score),
      ...estimateCells('value', score.figures[name]),
      verdict: verdictOn(score),
      colour: colourOf(score),
    })),
  };
  return dotChart(table, 'series', 'value', {
    x: { scale: { zero: false, padding: 14 } },
    colourKey: 'colour',
    caption: paragraph(
      say(higherIsBetter ? 'models.higherIsBetter' : 'models.lowerIsBetter'),
      say('models.rankedCaption'),
      shown.length < scores.length && say('models.rankedMore', { count: scores.length - shown.length }),
    ),
  });
}
