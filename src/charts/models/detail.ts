import type { Group } from '../../features/frame';
import { extent } from '../../numeric/summary';
import type { RiskCurves } from '../../study/compare/curves';
import type { Importance } from '../../study/compare/importance';
import { testedRows } from '../../study/compare/scores';
import type { Study } from '../../study/runner';
import type { Run, Series } from '../../study/runs';
import { capitalised, counted, listed, quoted } from '../../text/format';
import { estimateCells, estimateColumn, type DataTable, type Row } from '../../text/table';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { shareColumn, STUDENTS } from '../columns';
import { axisOf, diagonal, dotChart, guide, layered, lineChart } from '../forms';
import { atStage, outcomeWords, seriesName } from '../words';
import { looksOf } from './curves';

const MOST_DOTS = 1500;

/** With a minimum count, or many students, the dots are binned and small bins are hidden. */
export function predictedAgainstActual(
  { roster }: Study,
  { predictions, spec }: Run,
  minimumCount = 0,
): Chart {
  const actual = roster.outcome.values;
  const tested = Array.from(testedRows(roster, predictions));
  const [least, most] = extent(actual);
  const isBinned = minimumCount > 0 || tested.length > MOST_DOTS;
  const bins = Math.min(30, Math.ceil(Math.sqrt(tested.length / Math.max(1, minimumCount))) + 1);
  const step = Number(((most - least) / bins).toPrecision(1));
  const place = (mark: number): number => (isBinned ? step * (Math.floor(mark / step) + 0.5) : mark);
  const cells = new Map<string, Row & { students: number }>();
  for (const row of tested) {
    const cell = { predicted: place(predictions[row]), actual: place(actual[row]), students: 0 };
    const key = JSON.stringify(cell);
    (cells.get(key) ?? cells.set(key, cell).get(key)!).students++;
  }
  const table: DataTable = {
    title: `Predicted against actual marks, ${atStage(spec.stage)}`,
    columns: [
      { key: 'actual', label: 'Actual mark', digits: 1 },
      { key: 'predicted', label: 'Predicted mark', digits: 1 },
      STUDENTS,
    ],
    rows: [...cells.values()]
      .filter(({ students }) => students >= minimumCount)
      .sort((a, b) => Number(a.actual) - Number(b.actual) || Number(a.predicted) - Number(b.predicted)),
  };
  const size = isBinned
    ? {
        size: {
          field: 'students',
          type: 'quantitative',
          title: 'Students',
          scale: { zero: false, range: [20, 360] },
        },
      }
    : {};
  const dots = {
    mark: { type: 'circle', opacity: 0.6, size: 40 },
    encoding: {
      x: axisOf(table, 'actual', { scale: { zero: false } }),
      y: axisOf(table, 'predicted', { scale: { zero: false } }),
      ...size,
    },
  };
  const caption = `Perfect predictions would lie on the dashed line.${minimumCount ? ` Groups of under ${minimumCount} are not drawn.` : ''}`;
  return layered(table, [dots], { under: [diagonal(place(least), place(most))], caption });
}

const UNIT = { scale: { domain: [0, 1] } };

export function riskCharts(study: Study, curves: (RiskCurves & Series)[], baseRate: number): Chart[] {
  const options = { series: 'series', looks: looksOf(study, curves), x: UNIT, y: UNIT, hidesPoints: true };
  const series = { key: 'series', label: 'Method' };
  const rows = curves.flatMap((each) =>
    each.points.map((point) => ({ ...point, series: seriesName(study, each) })),
  );
  const recall = shareColumn('recall', 'At-risk students caught (recall)');
  const precision = {
    title: 'Precision and recall',
    columns: [series, recall, shareColumn('precision', 'List who are at risk (precision)')],
    rows,
  };
  const roc = {
    title: 'ROC curve',
    columns: [series, shareColumn('falsePositiveRate', 'Others flagged (false-positive rate)'), recall],
    rows,
  };
  const calibration = {
    title: 'Calibration',
    columns: [
      series,
      shareColumn('predicted', 'Risk given'),
      estimateColumn('observed', `Share who ${outcomeWords(study)}`, 1, true),
      STUDENTS,
    ],
    rows: curves.flatMap((each) =>
      each.calibration.map(({ predicted, observed, students }) => ({
        series: seriesName(study, each),
        predicted,
        students,
        ...estimateCells('observed', observed),
      })),
    ),
  };
  const size = curves[0]?.calibration[0]?.students ?? 0;
  return [
    lineChart(precision, 'recall', 'precision', { ...options, under: guide('y', baseRate, 'random list') }),
    lineChart(roc, 'falsePositiveRate', 'recall', {
      ...options,
      under: [diagonal(0, 1)],
      caption: 'The dashed line is a list drawn at random.',
    }),
    lineChart(calibration, 'predicted', 'observed', {
      ...options,
      hidesPoints: false,
      under: [diagonal(0, 1)],
      caption: `On the dashed line, a risk means what it says. Each point is about ${counted(size, 'student')}.`,
    }),
  ];
}

const MOST_SOURCES = 15;
const GROUPS: Record<Group, string> = { background: 'Background', marks: 'Marks', activity: 'Activity' };

export function importanceBlocks({ roster }: Study, { sources, groups }: Importance): Block[] {
  if (!sources.length) return ['Nothing was known about the students by then, so nothing could matter.'];
  const isMark = roster.outcome.kind === 'mark';
  const rise = estimateColumn(
    'rise',
    `Rise in ${isMark ? 'average error' : 'Brier score'} when shuffled`,
    isMark ? 2 : 4,
  );
  const chart = (title: string, rows: Row[]): Block => ({
    chart: dotChart({ title, columns: [{ key: 'name', label: 'Variable' }, rise], rows }, 'name', 'rise', {
      under: guide('x', 0),
    }),
  });
  const clear = sources.filter(({ rise }) => rise.lower > 0).map(({ source }) => quoted(source.label));
  return [
    clear.length
      ? `The predictions lean most on ${listed(clear.slice(0, 3))}.`
      : 'No single variable matters beyond noise: either none does, or several stand in for each other.',
    chart(
      'What mattered',
      sources
        .slice(0, MOST_SOURCES)
        .map(({ source, rise }) => ({ name: source.label, ...estimateCells('rise', rise) })),
    ),
    chart(
      'Summed over each kind',
      groups.map(({ group, rise }) => ({ name: GROUPS[group], ...estimateCells('rise', rise) })),
    ),
  ];
}

export function activityByDay(days: { day: number; events: number }[], unit: 'day' | 'week'): Chart {
  const table = {
    title: `Activity by ${unit}`,
    columns: [
      { key: 'day', label: `${capitalised(unit)} of term`, digits: 0 },
      { key: 'events', label: 'Events', digits: 0 },
    ],
    rows: days,
  };
  return layered(
    table,
    [
      {
        mark: { type: 'bar', continuousBandSize: unit === 'week' ? 24 : 4 },
        encoding: { x: axisOf(table, 'day'), y: axisOf(table, 'events') },
      },
    ],
    { height: 180 },
  );
}
