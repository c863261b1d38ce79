import { metrics, metricsFor } from '../../evaluate/metrics';
import { featureSets } from '../../features/sets';
import { BASELINE, methods } from '../../methods/methods';
import { stageName } from '../../roster/stage';
import { beatsBaseline, bestStage } from '../../study/compare/best-stage';
import type { StageComparison } from '../../study/compare/compare';
import type { Score } from '../../study/jobs/compare/scores';
import type { Series } from '../../study/series';
import type { Study } from '../../study/study';
import { byName, decimal, whole } from '../../text/format';
import { say, worded } from '../../text/say';
import { estimateCells, estimateColumn, type DataTable } from '../../text/table';
import { paragraph, span } from '../../wording/figures';
import { qualifiedName, seriesName, standingName } from '../../wording/names';
import { spacingOf, stageLabel } from '../../wording/stages';
import type { Chart } from '../chart';
import { shareColumn, stageColumn } from '../columns';
import { dotChart, guide, lineChart, type Look } from '../forms';
import { methodLook, methodPlace, shapes } from '../palette';

export function looksOf(study: Study, all: Series[]): Look[] {
  const ordered = all.toSorted(
    (a, b) => methodPlace(a.method) - methodPlace(b.method) || byName(a.featureSet, b.featureSet),
  );
  const looks = ordered.map((series): Look => {
    const { colour, shape } = methodLook(series.method);
    const set =
      study.recipe.featureSets.length > 1 ? study.recipe.featureSets.indexOf(series.featureSet) : -1;
    return { name: seriesName(study, series), colour, shape: shapes[set] ?? shape };
  });
  return [...new Map(looks.map((look) => [look.name, look])).values()];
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
  const spacing = spacingOf(study);
  const table: DataTable = {
    title: say('models.metricByStage', { metric: label, spacing }),
    columns: [
      stageColumn(study),
      { key: 'series', label: say('models.method') },
      estimateColumn('value', worded(label), digits),
    ],
    rows: comparisons.flatMap(({ stage, scores }) =>
      scores.map((score) => ({
        stage: stage.number,
        series: seriesName(study, score),
        ...estimateCells('value', score.figures[name]),
      })),
    ),
  };
  const reading = paragraph(
    metrics[name].higherIsBetter ? say('models.higherIsBetter') : say('models.lowerIsBetter'),
    say('models.heldOutFigures'),
  );
  if (study.roster.stages.length === 1)
    return dotChart({ ...table, title: say('models.metricByMethod', { metric: label }) }, 'series', 'value', {
      x: { scale: { zero: false, padding: 14 } },
      caption: reading,
    });
  // With a horizon, there is a list at every stage, and new marks at each.
  const { horizon } = study.recipe.followUp;
  const act = horizon ? undefined : bestStage(comparisons, study.recipe.bestStage)?.act?.stage.number;
  const arrivals = horizon ? [] : markStages(study);
  const under = [
    ...arrivals
      .filter((stage) => stage !== act)
      .flatMap((stage) =>
        guide('x', stage, arrivals.length <= MOST_LABELLED ? say('models.guideMarks') : ''),
      ),
    ...(act === undefined
      ? []
      : guide('x', act, say(arrivals.includes(act) ? 'models.guideMarksAndAct' : 'models.guideAct'))),
  ];
  const key = study.roster.stages.map((stage) => qualifiedName(whole(stage.number), stageName(stage)));
  const caption = paragraph(
    reading,
    arrivals.length > 0 &&
      say('models.marksArrive', { spacing, count: arrivals.length, numbers: { items: arrivals.map(whole) } }),
    spacing === 'stage' && `${key.join('; ')}.`,
  );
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
  if (score.method === BASELINE) return say('models.baseline');
  if (!beatsBaseline(score)) return say('models.doesNotBeatBaseline');
  return standingName(score.standing);
}

function featuresOf({ method, featureSet }: Score): string {
  if (method === BASELINE) return '';
  return methods[method].ownFeatureSet ? say('models.itsOwnChoice') : worded(featureSets[featureSet].label);
}

const SHORT_NAMES = {
  mae: 'models.shortMae',
  rmse: 'models.shortRmse',
  r2: 'models.shortR2',
  pr: 'models.shortPr',
  roc: 'models.shortRoc',
  brier: 'models.shortBrier',
  accuracy: 'tables.accuracy',
} as const;

export function scoresTable({ roster }: Study, comparisons: StageComparison[]): DataTable {
  const { shown, ranking } = metricsFor[roster.outcome.kind];
  const spread = metrics[ranking[0]];
  const spreadOf = ({ foldSpread }: Score): string | undefined =>
    foldSpread && span(decimal(foldSpread[0], spread.digits), decimal(foldSpread[1], spread.digits));
  const isRisk = roster.outcome.kind === 'risk';
  return {
    title: say('models.heldOutResults'),
    columns: [
      { key: 'stage', label: say('models.when') },
      { key: 'method', label: say('models.method') },
      ...(roster.activity ? [{ key: 'set', label: say('models.features') }] : []),
      ...shown.map((name) =>
        name === 'accuracy'
          ? shareColumn(name, say(SHORT_NAMES[name]))
          : estimateColumn(name, say(SHORT_NAMES[name]), metrics[name].digits),
      ),
      ...(isRisk ? [shareColumn('nobody', say('models.accuracyOfFlaggingNoOne'))] : []),
      ...(comparisons[0]?.scores[0].foldSpread
        ? [{ key: 'spread', label: say('models.foldSpread', { metric: say(SHORT_NAMES[ranking[0]]) }) }]
        : []),
      { key: 'verdict', label: say('tables.verdict') },
    ],
    rows: comparisons.flatMap(({ stage, scores, meanOutcome }) =>
      scores.map((score) => ({
        stage: stageLabel(stage),
        method: worded(methods[score.method].label),
        set: featuresOf(score),
        ...Object.assign({}, ...shown.map((name) => estimateCells(name, score.figures[name]))),
        nobody: 1 - meanOutcome,
        spread: spreadOf(score),
        verdict: verdictOn(score),
        marked: score.method !== BASELINE && beatsBaseline(score) && score.standing === 'best',
      })),
    ),
  };
}
