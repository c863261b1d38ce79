import { FEWEST_JUDGED } from '../../evaluate/course-figures';
import { metrics, metricsFor } from '../../evaluate/metrics';
import { extent } from '../../numeric/summary';
import type { Stage } from '../../roster/roster';
import { stageName } from '../../roster/stage';
import type { ByCourse, CourseResult } from '../../study/jobs/compare/by-course';
import type { Study } from '../../study/study';
import { say, worded } from '../../text/say';
import { estimateCells, estimateColumn, type DataTable, type Row, type TableColumn } from '../../text/table';
import { coursesAnswer } from '../../wording/courses';
import { paragraph } from '../../wording/figures';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { outcomeColumn, shareColumn, studentsColumn } from '../columns';
import { axisOf, diagonal, guide, layered } from '../forms';
import { colours } from '../palette';

/** With more courses than this, a row for each would run to several screens. */
const MOST_ROWS = 30;
/** More names than this beside their dots would lie over each other. */
const MOST_LABELS = 10;
const ROW_HEIGHT = 22;

const BY_WARNING = { condition: { test: 'datum.marked', value: colours.contrast }, value: colours.accent };

const nameColumn = (): TableColumn => ({ key: 'name', label: say('courses.course') });

const predictedColumn = ({ roster }: Study): TableColumn =>
  roster.outcome.kind === 'mark'
    ? { key: 'predicted', label: say('courses.meanPredicted'), digits: 1 }
    : shareColumn('predicted', say('courses.meanRisk'), 0);

const rowOf = ({
  name,
  students,
  predicted,
  actual,
  figure,
  baseline,
  skill,
  faults,
}: CourseResult): Row => ({
  name,
  students,
  predicted,
  baseline,
  ...estimateCells('actual', actual),
  ...estimateCells('figure', figure),
  ...estimateCells('skill', skill),
  warning: paragraph(...faults.map((fault) => say(`courses.fault.${fault}`))),
  marked: faults.length > 0,
});

function figureColumn({ roster }: Study): TableColumn {
  const { label, digits } = metrics[metricsFor[roster.outcome.kind].curve];
  return estimateColumn('figure', worded(label), digits);
}

/** Errors in marks are on each course's own scale, so courses are set side by side by the share of error removed. */
function plotted(study: Study): { column: TableColumn; baseline: number } {
  if (study.roster.outcome.kind === 'risk') return { column: figureColumn(study), baseline: 0.5 };
  return { column: estimateColumn('skill', say('courses.errorRemoved'), 0, true), baseline: 0 };
}

/** A dot and an interval for each course: in rows with names, or side by side in order. */
function dotPlot(study: Study, title: string, rows: Row[], caption?: string): Chart {
  const { column, baseline } = plotted(study);
  const table = { title, columns: [nameColumn(), studentsColumn(), column], rows };
  const isNamed = rows.length <= MOST_ROWS;
  const [across, along] = isNamed ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const value = axisOf(table, column.key, { scale: { zero: false } });
  const names = isNamed
    ? { title: null, axis: { ticks: false, domain: false, labelPadding: 6 } }
    : { title: say('courses.inOrder', { count: rows.length }), axis: { ticks: false, labels: false } };
  const shared = { [along]: axisOf(table, 'name', names), color: BY_WARNING };
  const [lower, upper] = column.interval!;
  const rules = {
    mark: { type: 'rule', strokeWidth: isNamed ? 2 : 1, opacity: isNamed ? 0.6 : 0.35 },
    encoding: { ...shared, [across]: { ...value, field: lower }, [`${across}2`]: { field: upper } },
  };
  const dots = {
    mark: { type: 'point', filled: true, size: isNamed ? 70 : 20, opacity: 1 },
    encoding: { ...shared, [across]: value },
  };
  return layered(table, [rules, dots], {
    caption,
    under: guide(across, baseline),
    height: isNamed ? Math.max(2, rows.length) * ROW_HEIGHT : undefined,
  });
}

/** @param rows The worst first. */
function figureCharts(study: Study, rows: Row[], stage: Stage): Chart[] {
  if (!rows.length) return [];
  const title = say('courses.figureTitle', { stage: stageName(stage) });
  const all = dotPlot(study, title, rows, say('courses.figureCaption'));
  if (rows.length <= MOST_ROWS) return [all];
  const ordered = rows.toSorted((a, b) => Number(b.marked) - Number(a.marked));
  const worst = new Set(ordered.slice(0, MOST_ROWS / 2));
  const named = rows.filter((row) => worst.has(row));
  return [all, dotPlot(study, say('courses.worstTitle', { count: named.length }), named)];
}

function levelChart(study: Study, rows: Row[]): Chart {
  const table = {
    title: say('courses.levelTitle'),
    columns: [nameColumn(), studentsColumn(), predictedColumn(study), outcomeColumn(study, 'actual')],
    rows,
  };
  const [x, y] = ['predicted', 'actual'].map((key) => axisOf(table, key, { scale: { zero: false } }));
  const size = { field: 'students', type: 'quantitative', legend: null, scale: { range: [15, 160] } };
  const dots = { mark: { type: 'circle', opacity: 0.7 }, encoding: { x, y, size, color: BY_WARNING } };
  const names = {
    mark: { type: 'text', align: 'right', dx: -9, limit: 120 },
    encoding: { x, y, text: { field: 'name' } },
  };
  const ends = extent(rows.flatMap(({ predicted, actual }) => [Number(predicted), Number(actual)]));
  return layered(table, rows.length <= MOST_LABELS ? [dots, names] : [dots], {
    under: [diagonal(...ends)],
    caption: say('courses.levelCaption'),
  });
}

function courseTable(study: Study, rows: Row[], withoutHistory: string[]): DataTable {
  const figure = figureColumn(study);
  const untested = withoutHistory.map((name) => ({
    name,
    students: 0,
    warning: say('courses.fault.noHistory'),
    marked: true,
  }));
  return {
    title: say('courses.tableTitle'),
    columns: [
      nameColumn(),
      studentsColumn(),
      figure,
      { key: 'baseline', label: say('courses.ownAverage'), digits: figure.digits },
      predictedColumn(study),
      outcomeColumn(study, 'actual'),
      { key: 'warning', label: say('courses.warning') },
    ],
    rows: [...rows, ...untested].sort((a, b) => Number(b.marked) - Number(a.marked)),
  };
}

export function courseBlocks(study: Study, found: ByCourse, stage: Stage): Block[] {
  if (!found.courses.length) return [];
  const judged = found.courses
    .filter(({ skill }) => skill)
    .sort((a, b) => a.skill!.estimate - b.skill!.estimate);
  const ranked = judged.map(rowOf);
  const rows = [...ranked, ...found.courses.filter(({ skill }) => !skill).map(rowOf)];
  // A course of three has a rate of 0 or 100% by luck, which would set the scale for all.
  const large = rows.filter(({ students }) => Number(students) >= FEWEST_JUDGED.students);
  const charts = [...figureCharts(study, ranked, stage), ...(large.length ? [levelChart(study, large)] : [])];
  return [
    coursesAnswer(study, found),
    ...charts.map((chart) => ({ chart })),
    { table: courseTable(study, rows, found.withoutHistory) },
  ];
}
