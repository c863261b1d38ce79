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
