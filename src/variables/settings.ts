import * as v from 'valibot';
import { byColumn, levels } from '../roster/schema-parts';
import { message, type Message } from '../text/message';

export const STRATEGIES = {
  exclude: message('features.fillExclude'),
  constant: message('features.fillConstant'),
  mean: message('features.fillMean'),
  regression: message('features.fillRegression'),
  stochastic: message('features.fillStochastic'),
  pmm: message('features.fillPmm'),
};
export type Strategy = keyof typeof STRATEGIES;

export type Direction = 'forward' | 'backward' | 'stepwise';
export type Criterion = 'aic' | 'bic' | 'p';
export type Selection = 'none' | 'lasso' | 'rfe' | `${Direction}-${Criterion}`;

export const SELECTIONS: Record<Selection, Message> = {
  none: message('features.selectNone'),
  lasso: message('features.selectLasso'),
  rfe: message('features.selectRfe'),
  'forward-aic': message('features.selectForwardAic'),
  'forward-bic': message('features.selectForwardBic'),
  'forward-p': message('features.selectForwardP'),
  'backward-aic': message('features.selectBackwardAic'),
  'backward-bic': message('features.selectBackwardBic'),
  'backward-p': message('features.selectBackwardP'),
  'stepwise-aic': message('features.selectStepwiseAic'),
  'stepwise-bic': message('features.selectStepwiseBic'),
  'stepwise-p': message('features.selectStepwiseP'),
};

const filling = {
  missing: v.optional(v.picklist(Object.keys(STRATEGIES) as Strategy[])),
  /** For `constant`, in a column of numbers. A category's blanks become a level of their own. */
  constant: v.optional(v.number()),
  /** For `mean`: a category within whose levels it is taken. */
  within: v.optional(v.string()),
};

export const variableSchema = v.strictObject({
  ...filling,
  /** Column → how its blanks are filled, where that differs from the rest. */
  columns: v.optional(byColumn(v.strictObject(filling))),
  selection: v.optional(v.picklist(Object.keys(SELECTIONS) as Selection[])),
  /** Columns that selection must keep. */
  forceIn: v.optional(v.array(v.string())),
  /** Columns, and items in a table of marks, that look like leaks, and that the user vouches for. */
  knownInTime: v.optional(v.array(v.string())),
  /** Cohorts not to train on. */
  leaveOut: v.optional(levels),
  /** Trains on only this many of the latest cohorts. */
  window: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** A cohort's weight halves for each this many cohorts back. */
  halfLife: v.optional(v.pipe(v.number(), v.minValue(0.25))),
});

export type VariableSettings = v.InferOutput<typeof variableSchema>;

export const USUAL_VARIABLES = { missing: 'mean', constant: 0, selection: 'none' } as const;

export type FillSettings = Pick<VariableSettings, keyof typeof filling>;

/** Whether any column's blanks are dealt with in this way. */
export const usesStrategy = (settings: VariableSettings, strategy: Strategy): boolean =>
  [settings, ...Object.values(settings.columns ?? {})].some(({ missing }) => missing === strategy);
