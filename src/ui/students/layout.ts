// How the list fits the room that it has. Widths are in rem, and heights in pixels.
import { sum } from '../../numeric/summary';
import type { Column } from './columns';

export interface ListColumns {
  name: Column;
  shown: Column[];
  /** Once the record has something to say of anyone. */
  status?: Column;
  /** The model's, with the risk first. */
  figures: Column[];
  hasActivity: boolean;
}

export interface Layout extends ListColumns {
  /** A row takes several lines, and there are no headings. */
  isStacked: boolean;
  /** For `grid-template-columns`. */
  tracks: string;
  leastWidth: number;
  rowHeight: number;
  headHeight: number;
}

const STACKED_BELOW = 32;
const MOST_SHOWN_IN_STACK = 2;
const WIDTHS = { facts: 18, activity: 5.5 };
const HEIGHTS = { head: 2.25, row: 2.625, stacked: 4.5, line: 1.125 };
const FEWEST_ROWS = 4;

export const remPixels = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Beside the panel, which has them all, only the first figure stays. */
export function layoutOf(all: ListColumns, pixels: number, isBesidePanel: boolean): Layout {
  const rem = remPixels();
  const isStacked = pixels < STACKED_BELOW * rem;
  const shown = isBesidePanel ? [] : all.shown.slice(0, isStacked ? MOST_SHOWN_IN_STACK : undefined);
  const figures = isBesidePanel || isStacked ? all.figures.slice(0, 1) : all.figures;
  const others = sum(figures.map(({ width }) => width)) + (all.status?.width ?? 0);
  const isCrowded =
    isBesidePanel || isStacked || pixels < rem * (all.name.width + WIDTHS.facts + WIDTHS.activity + others);
  // The line of activity gives way to a status or a figure, which would else be cut off.
  const hasActivity = all.hasActivity && !(isCrowded && others > 0);
  const after = [...figures, ...shown].map(({ width }) => width);
  if (all.status) after.unshift(all.status.width);
  if (hasActivity) after.unshift(WIDTHS.activity);
  const stackedHeight = HEIGHTS.stacked + (shown.length ? HEIGHTS.line : 0);
  return {
    name: all.name,
    shown,
    status: all.status,
    figures,
    hasActivity,
    isStacked,
    tracks: `${all.name.width}rem minmax(0, 1fr) ${after.map((width) => `${width}rem`).join(' ')}`,
    leastWidth: isStacked || isBesidePanel ? 0 : all.name.width + WIDTHS.facts + sum(after),
    rowHeight: Math.round(rem * (isStacked ? stackedHeight : HEIGHTS.row)),
    headHeight: isStacked ? 0 : Math.round(rem * HEIGHTS.head),
  };
}

/** Kept clear under the list, and over it for the bars that stay as the page scrolls. */
const MARGINS = { under: 0.75, over: 7 };

/** The whole rows that fit between the list's top and the window's foot or, where few do, in a window scrolled to it. */
export function rowsFitting({ rowHeight, headHeight }: Layout, top: number, windowHeight: number): number {
  const rem = remPixels();
  const under = (edge: number): number =>
    Math.floor((windowHeight - edge - headHeight - MARGINS.under * rem) / rowHeight);
  return under(top) > FEWEST_ROWS ? under(top) : Math.max(FEWEST_ROWS, under(MARGINS.over * rem));
}
