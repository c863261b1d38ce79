import type { Config, TopLevelSpec } from 'vega-lite';
import { worded } from '../text/say';
import { cellParts, type DataTable, type Row } from '../text/table';
import { chartLocale } from './locale';
import { categories, colours } from './palette';

type Without<Spec, Key extends string> = Spec extends unknown ? Omit<Spec, Key> : never;

/**
 * A Vega-Lite spec over a table's rows. The table is also the chart's text alternative, and its columns are
 * the tooltip of every mark that draws those rows. A layer with data of its own has no tooltip.
 */
export interface Chart extends DataTable {
  /** With no `data`. A single or layered view fills the width unless it gives its own. */
  spec: Without<TopLevelSpec, 'data'>;
  /** How to read it. */
  caption?: string;
}

export type Scheme = 'light' | 'dark';

export const ROWS = 'rows';

/** The width that a chart is given, for expressions. Vega's own `width` is what the legend and axes leave of it. */
export const ROOM = 'room';

/** The most of that width that an axis's labels may take. */
export const LABEL_SHARE = 0.48;

export const USUAL_HEIGHT = 260;

/** The page bundles Inter. A saved chart or a report falls back on the reader's own typeface. */
export const FONT = 'Inter, system-ui, sans-serif';

/** The page's --surface, --ink, --quiet and --line, written out because a saved chart has no style sheet. */
export const SCHEMES = {
  light: { ground: '#ffffff', ink: '#181d25', quiet: '#596270', line: '#e3e6eb' },
  dark: { ground: '#181c23', ink: '#e7eaef', quiet: '#a0a9b7', line: '#2a303a' },
};

function theme(scheme: Scheme, width: number): Config {
  const { ground, ink, quiet, line } = SCHEMES[scheme];
  const guide = {
    labelColor: quiet,
    titleColor: quiet,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: 400,
  } as const;
  return {
    locale: chartLocale(),
    font: FONT,
    background: ground,
    // The table is the alternative; a label on each mark would bury it.
    aria: false,
    // With no precision given, Vega takes as many decimals as tell its ticks apart. The tilde drops trailing zeros.
    numberFormat: ',~f',
    view: { stroke: null, continuousHeight: USUAL_HEIGHT, step: 22 },
    mark: { color: colours.accent, tooltip: { expr: 'datum.tooltip' } },
    text: { color: ink, fontSize: 12 },
    rule: { color: colours.neutral },
    range: { category: categories },
    axis: {
      ...guide,
      gridColor: line,
      domainColor: line,
      tickColor: line,
      labelPadding: 4,
      labelLimit: Math.round(LABEL_SHARE * width),
      titlePadding: 8,
    },
    axisQuantitative: { tickCount: 6 },
    legend: { ...guide, orient: 'top', labelLimit: Math.round(0.8 * width) },
    header: { ...guide, labelColor: ink },
    title: { color: ink, fontSize: 13, fontWeight: 600 },
  };
}

/** Vega looks texts up in plain objects, where "constructor" is already taken. A hidden character sets it apart. */
const asKey = (text: string): string => (text in Object.prototype ? `${text}\u200B` : text);

/** The rows and the spec are worded alike, so a worked-out name still matches its place in a domain. */
const asDrawn = (value: unknown): unknown => (typeof value === 'string' ? asKey(worded(value)) : value);

/** Copies, because Vega writes to the rows it is given. Blanks become null, which Vega-Lite passes over. */
export function chartRows({ rows, columns }: DataTable): object[] {
  const tooltip = (row: Row): object =>
    Object.fromEntries(
      columns.map((column) => [`${worded(column.label)}:`, cellParts(row, column).join(' ')]),
    );
  return rows.map((row) => ({
    ...Object.fromEntries(
      Object.entries(row).map(([key, cell]) => [key, Number.isNaN(cell) ? null : asDrawn(cell)]),
    ),
    tooltip: tooltip(row),
  }));
}

const COMPOSED = ['facet', 'hconcat', 'vconcat', 'concat', 'repeat'];

export function fullSpec(chart: Chart, scheme: Scheme, width: number): TopLevelSpec {
  const { spec } = chart;
  const channels = 'encoding' in spec ? (spec.encoding ?? {}) : {};
  const isComposed =
    COMPOSED.some((key) => key in spec) || ['row', 'column', 'facet'].some((key) => key in channels);
  const full = {
    ...(isComposed || 'width' in spec ? {} : { width, autosize: { type: 'fit-x', contains: 'padding' } }),
    ...spec,
    config: { ...theme(scheme, width), ...spec.config },
    params: [{ name: ROOM, value: width }],
    data: { name: ROWS },
  };
  return {
    ...JSON.parse(JSON.stringify(full, (_, value) => asDrawn(value))),
    datasets: { [ROWS]: chartRows(chart) },
  };
}
