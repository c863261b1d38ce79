import type { TermUnit } from '../roster/history-settings';
import type { Retained } from '../roster/roster';
import { say } from '../text/say';
import type { Chart } from './chart';
import { shareColumn, studentsColumn } from './columns';
import { axisOf, layered } from './forms';
import { colours } from './palette';

const MOST_COHORTS = 16;
const MOST_TERMS = 16;
/** A share of fewer students jumps about. */
const SMALLEST_COHORT = 10;

/** The share of each cohort that is enrolled in each term since its entry. The latest with a second term stands out. */
export function retentionChart(retention: Retained[], unit: TermUnit): Chart {
  const opening = retention.filter(({ terms }) => !terms);
  const large = opening.filter(({ students }) => students >= SMALLEST_COHORT);
  const shown = (large.length ? large : opening).slice(-MOST_COHORTS).map(({ cohort }) => cohort);
  const longest = retention.reduce(
    (most, { terms, students }) => (students ? Math.max(most, terms) : most),
    0,
  );
  const points = retention.filter(
    ({ cohort, terms }) => shown.includes(cohort) && terms <= Math.min(longest, MOST_TERMS),
  );
  const latest = points.findLast(({ terms }) => terms > 0);
  const table = {
    title: say('stepHistory.retention'),
    columns: [
      { key: 'cohort', label: say('stepHistory.cohort') },
      { key: 'terms', label: say('stepHistory.sinceEntry', { unit }), digits: 0 },
      shareColumn('share', say('stepHistory.enrolled'), 0),
      studentsColumn(),
    ],
    rows: points.map((point) => ({ ...point, marked: point.cohort === latest?.cohort })),
  };
  const place = { x: axisOf(table, 'terms'), y: axisOf(table, 'share', { scale: { domain: [0, 1] } }) };
  const linesOf = (isLatest: boolean, color: string): object => ({
    transform: [{ filter: { field: 'marked', equal: isLatest } }],
    mark: {
      type: 'line',
      color,
      strokeWidth: isLatest ? 3 : 1.2,
      point: { color, size: isLatest ? 50 : 16 },
    },
    encoding: { ...place, detail: { field: 'cohort' } },
  });
  const label = {
    data: { values: latest ? [latest] : [] },
    mark: {
      type: 'text',
      align: 'left',
      dx: 8,
      dy: 14,
      fontWeight: 600,
      color: colours.accent,
      tooltip: null,
    },
    encoding: { ...place, text: { field: 'cohort' } },
  };
  const layers = [linesOf(false, colours.neutral), linesOf(true, colours.accent), label];
  return layered(table, layers, { caption: say('stepHistory.retentionCaption'), height: 220 });
}
