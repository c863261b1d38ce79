import type { FileReport, TermReport } from '../describe/reading';
import { titleOf } from '../roster/columns';
import { dayOf } from '../read/dates';
import { say } from '../text/say';
import type { DataTable } from '../text/table';
import type { Chart } from './chart';
import { studentsColumn } from './columns';
import { colours } from './palette';

/** Every row of every file: joined, or left out and why. */
export function ledgerTable(files: FileReport[]): DataTable {
  return {
    title: say('stepData.ledgerTitle'),
    columns: [
      { key: 'file', label: say('stepData.file') },
      { key: 'what', label: say('stepData.whatBecame') },
      { key: 'rows', label: say('stepData.rows'), digits: 0 },
    ],
    rows: files.flatMap((report) => [
      { file: titleOf(report), what: say('stepData.read'), rows: report.read, marked: true },
      { file: '', what: say('stepData.joined'), rows: report.joined },
      ...report.leftOut.map(({ reason, count }) => ({
        file: '',
        what: say('stepData.leftOut', { reason }),
        rows: count,
      })),
    ]),
  };
}

const MARGIN_DAYS = 120;

export function termChart({ days, start, end }: TermReport): Chart {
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
    title: say('stepData.activeByDay'),
    columns: [
      { key: 'date', label: say('stepData.date') },
      studentsColumn(),
      { key: 'events', label: say('stepData.events'), digits: 0 },
    ],
    rows: shown,
    caption: say('stepData.termCaption'),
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
            y: { field: 'students', type: 'quantitative', title: say('stepData.students') },
          },
        },
      ],
    },
  };
}
