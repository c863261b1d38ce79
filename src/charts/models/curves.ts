import { metrics, metricsFor } from '../../evaluate/metrics';
import { featureSets } from '../../features/sets';
import { bestStage, beatsBaseline } from '../../study/compare/best-stage';
import type { StageComparison } from '../../study/compare/compare';
import type { Score } from '../../study/compare/scores';
import { aboutMethod, BASELINE } from '../../study/methods';
import type { Study } from '../../study/runner';
import type { Run, Series } from '../../study/runs';
import { byName, capitalised, decimal, listed, percent, whole } from '../../text/format';
import { estimateCells, estimateColumn, type DataTable } from '../../text/table';
import type { Chart } from '../chart';
import { shareColumn } from '../columns';
import { dotChart, guide, lineChart, type Look } from '../forms';
import { methodLook, shapes } from '../palette';
import { seriesName, stageUnit, STANDINGS } from '../words';

export function looksOf(study: Study, all: Series[]): Look[] {
  const looks = all.map((series): Look => {
    const { colour, shape } = methodLook(series.method);
    const set =
      study.recipe.featureSets.length > 1 ? study.recipe.featureSets.indexOf(series.featureSet) : -1;
    return { name: seriesName(study, series), colour, shape: shapes[set] ?? shape };
  });
  return [...new Map(looks.map((look) => [look.name, look])).values()].sort((a, b) => byName(a.name, b.name));
}

/** The stages in which marks first become known. */
function markStages({ roster }: Study): number[] {
  const known = roster.variables
    .filter(({ use, group }) => use === 'predictor' && group === 'marks')
    .map(({ knownFrom }) => knownFrom);
  return [...new Set(known)]
    .filter((stage) => stage > roster.stages[0].number && stage <= roster.stages.at(-1)!.number)
    .sort((a, b) => a - b);
}

export const stageAxis = ({ roster: { stages } }: Study): object => ({
  scale: { nice: false, zero: false, padding: 14 },
  axis: {
    values: stages.map(({ number }) => number),
    tickCount: 2 * stages.at(-1)!.number + 2,
    format: '.0f',
    grid: false,
  },
});

const MOST_LABELLED = 6;

export function curveByStage(study: Study, comparisons: StageComparison[], height = 300): Chart {
  const name = metricsFor[study.roster.outcome.kind].curve;
  const { label, digits } = metrics[name];
  const unit = stageUnit(study);
  const table: DataTable = {
    title: `${label} by ${unit}`,
    columns: [
      { key: 'stage', label: capitalised(unit), digits: 0 },
      { key: 'series', label: 'Method' },
      estimateColumn('value', label, digits),
    ],
    rows: comparisons.flatMap(({ stage, scores }) =>
      scores.map((score) => ({
        stage: stage.number,
        series: seriesName(study, score),
        ...estimateCells('value', score.figures[name]),
      })),
    ),
  };
  const reading = `${metrics[name].higherIsBetter ? 'Higher' : 'Lower'} is better. Every figure is from held-out students, with its 95% interval.`;
  if (study.roster.stages.length === 1)
    return dotChart({ ...table, title: `${label} by method` }, 'series', 'value', {
      x: { scale: { zero: false, padding: 14 } },
      caption: reading,
    });
  const act = bestStage(comparisons, study.recipe.bestStage)?.act?.stage.number;
  const arrivals = markStages(study);
  const under = [
    ...arrivals
      .filter((stage) => stage !== act)
      .flatMap((stage) => guide('x', stage, arrivals.length <= MOST_LABELLED ? 'marks' : '')),
    ...(act === undefined ? [] : guide('x', act, arrivals.includes(act) ? 'marks; act' : 'act')),
  ];
  const caption = [
    reading,
    arrivals.length ? `New marks arrive at ${unit} ${listed(arrivals.map(String))}.` : '',
    unit === 'stage'
      ? `${study.roster.stages.map((stage) => `${stage.number}: ${stage.name}`).join('; ')}.`
      : '',
  ].join(' ');
  return lineChart(table, 'stage', 'value', {
    series: 'series',
    looks: looksOf(
      study,
      comparisons.flatMap(({ scores }) => scores),
    ),
    x: stageAxis(study),
    under,
    caption,
    height,
  });
}

function verdictOn(score: Score): string {
  if (score.method === BASELINE) return 'Baseline';
  if (!beatsBaseline(score)) return 'Does not beat the baseline';
  return STANDINGS[score.standing];
}

export function scoresTable({ roster }: Study, comparisons: StageComparison[]): DataTable {
  const { shown, ranking } = metricsFor[roster.outcome.kind];
  const spread = metrics[ranking[0]];
  const short = (label: string): string => /\((.*)\)/.exec(label)?.[1] ?? label;
  const isRisk = roster.outcome.kind === 'risk';
  return {
    title: 'Held-out results',
    columns: [
      { key: 'stage', label: 'When' },
      { key: 'method', label: 'Method' },
      ...(roster.activity ? [{ key: 'set', label: 'Features' }] : []),
      ...shown.map((name) =>
        name === 'accuracy'
          ? { key: name, label: 'Accuracy', digits: 1, percent: true }
          : estimateColumn(name, short(metrics[name].label), metrics[name].digits),
      ),
      ...(isRisk ? [shareColumn('nobody', 'Accuracy of flagging no one')] : []),
      ...(comparisons[0]?.scores[0].foldSpread
        ? [{ key: 'spread', label: `${short(spread.label)} from fold to fold` }]
        : []),
      { key: 'verdict', label: 'Verdict' },
    ],
    rows: comparisons.flatMap(({ stage, scores, meanOutcome }) =>
      scores.map((score) => ({
        stage: stage.name,
        method: aboutMethod(score.method).label,
        set:
          score.method === BASELINE
            ? ''
            : score.method === 'auto'
              ? 'Its own choice'
              : featureSets[score.featureSet].label,
        ...Object.assign({}, ...shown.map((name) => estimateCells(name, score.figures[name]))),
        nobody: 1 - meanOutcome,
        spread: score.foldSpread?.map((value) => decimal(value, spread.digits)).join(' to '),
        verdict: verdictOn(score),
        marked: verdictOn(score) === 'Best',
      })),
    ),
  };
}

/** What each method settled for itself in the folds of one stage. */
export function choicesTable(study: Study, runs: Run[]): DataTable {
  const rows = runs.flatMap(({ spec, folds }) =>
    [...new Set(folds.flatMap(({ chosen }) => Object.keys(chosen)))].map((setting) => {
      const values = folds.map(({ chosen }) => chosen[setting] ?? 0);
      const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
      const show = (value: number): string =>
        spec.method === 'auto'
          ? percent(value)
          : value % 1
            ? String(Number(value.toPrecision(2)))
            : whole(value);
      const ends =
        numbers.length === values.length
          ? [numbers[0], numbers.at(-1)!].map(show)
          : values.filter(Boolean).map(String);
      return {
        method: seriesName(study, spec),
        setting: spec.method === 'auto' ? `Share of: ${setting}` : setting,
        chosen: [...new Set(ends)].join(' to '),
      };
    }),
  );
  return {
    title: 'Settings chosen inside the training rows',
    columns: [
      { key: 'method', label: 'Method' },
      { key: 'setting', label: 'Setting' },
      { key: 'chosen', label: 'Across the folds' },
    ],
    rows,
  };
}
