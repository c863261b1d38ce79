import * as v from 'valibot';
import { byColumn, levels } from '../roster/settings';

export const STRATEGIES = {
  exclude: 'Exclude the record from training',
  constant: 'A constant',
  mean: 'The mean or commonest level',
  regression: 'Regression on the other columns',
  stochastic: 'Stochastic regression',
  pmm: 'Predictive mean matching',
};
export type Strategy = keyof typeof STRATEGIES;

const DIRECTIONS = { forward: 'Forward', backward: 'Backward', stepwise: 'Stepwise' };
const CRITERIA = { aic: 'AIC', bic: 'BIC', p: 'p-value' };
export type Direction = keyof typeof DIRECTIONS;
export type Criterion = keyof typeof CRITERIA;
export type Selection = 'none' | 'lasso' | 'rfe' | `${Direction}-${Criterion}`;

export const SELECTIONS = {
  none: 'Keep every variable',
  lasso: 'Lasso',
  rfe: 'Recursive feature elimination',
  ...Object.fromEntries(
    Object.entries(DIRECTIONS).flatMap(([direction, way]) =>
      Object.entries(CRITERIA).map(([criterion, by]) => [`${direction}-${criterion}`, `${way}, by ${by}`]),
    ),
  ),
} as Record<Selection, string>;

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
  /** Columns that look like leaks, and that the user vouches for. */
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
