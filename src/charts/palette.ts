import type { Method } from '../methods/methods';

/** Each can be seen on a light and on a dark ground. */
export const colours = {
  accent: '#3578d8',
  /** What is set against the accent: those at risk, a rise against a fall. */
  contrast: '#d55e00',
  /** Baselines and guides. */
  neutral: '#7d8893',
};

/** After the colour-blind-safe palettes of Okabe and Ito, and of Tol. */
export const categories = [
  colours.accent,
  colours.contrast,
  '#009e73',
  '#cc79a7',
  '#c79100',
  '#56b4e9',
  '#7b68c8',
  '#999933',
  '#aa4499',
  '#44aa99',
  '#cc6677',
  '#a0703c',
];

/** Beside `categories`, so that colour is never the only signal. */
export const shapes = [
  'circle',
  'square',
  'triangle-up',
  'diamond',
  'cross',
  'triangle-down',
  'triangle-right',
];

const METHOD_ORDER = [
  'auto',
  'bart',
  'forest',
  'boosting',
  'linear',
  'pcr',
  'svm',
  'neural',
  'mars',
  'knn',
  'tree',
  'naive-bayes',
];

/** Where a method comes in a legend. The baseline is not listed, and so comes first. */
export const methodPlace = (method: Method): number => METHOD_ORDER.indexOf(method);

/** A method looks the same in every chart. */
export function methodLook(method: Method): { colour: string; shape: string } {
  const place = methodPlace(method);
  return { colour: categories[place] ?? colours.neutral, shape: shapes.at(place % shapes.length)! };
}
