import { dayOf } from '../read/dates';
import { titleOf } from '../roster/columns';
import type { FileReport, TermReport } from '../roster/prepared';
import type { DataTable } from '../text/table';
import type { Chart } from './chart';
import { studentsColumn } from './columns';
import { colours } from './palette';

/** Every row of every file: joined, or left out and why. */
export function ledgerTable(files: FileReport[]): DataTable {
  return {
    title: 'Ledger of rows',
    columns: [
      { key: 'file', label: 'File' },
      { key: 'what', label: 'What became of them' },
      { key: 'rows', label: 'Rows', digits: 0 },
    ],
    rows: files.flatMap((report) => [
      { file: titleOf(report), what: 'Read', rows: report.read, marked: true },
      { file: '', what: 'Joined to the roster', rows: report.joined },
      ...report.leftOut.map(({ reason, count }) => ({ file: '', what: `Left out: ${reason}`, rows: count })),
    ]),
  };
}

const MARGIN_DAYS = 120;

export function termChart({ days, settings: { start, end } }: TermReport): Chart {
  const isNear = (date: string): boolean =>
    !(dayOf(date) < dayOf(start ?? '') - MARGIN_DAYS || dayOf(date) > dayOf(end ?? '') + MARGIN_DAYS);
  const outside = days.filter(({ date }) => !isNear(date));
  const shown = outside.some(({ students }) => students > 5) ? days : days.filter(({ date }) => isNear(date));
  const time = {
    type: 'temporal',
    scale: { type: 'utc' },
    title: null,
    axis: { format: '%e %b %Y', labelOverlap: true, labelSeparation: 12, grid: false },
  } as const;
  return {
    title: 'Students active on each day',
    columns: [
      { key: 'date', label: 'Date' },
      studentsColumn(),
      { key: 'events', label: 'Events', digits: 0 },
    ],
    rows: shown,
    caption: 'The shaded span is the term. Click a day to move the nearer end to it.',
    spec: {
      height: 150,
      layer: [
        {
          data: { values: start && end ? [{ start, end }] : [] },
          mark: { type: 'rect', color: colours.accent, opacity: 0.12, tooltip: null },
          encoding: { x: { field: 'start', ...time }, x2: { field: 'end' } },
        },
        {
          mark: { type: 'bar', continuousBandSize: shown.length > 150 ? 2 : 5, cursor: 'pointer' },
          encoding: {
            x: { field: 'date', ...time },
            y: { field: 'students', type: 'quantitative', title: 'Students' },
          },
        },
      ],
    },
  };
}
