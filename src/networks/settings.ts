import * as v from 'valibot';
import { byColumn } from '../roster/schema-parts';
import { message, type Message } from '../text/message';

export const SEARCHES = {
  naive: message('methods.searchNaive'),
  tan: message('methods.searchTan'),
  k2: message('methods.searchK2'),
  'hill-climbing': message('methods.searchHillClimbing'),
  tabu: message('methods.searchTabu'),
  pc: message('methods.searchPc'),
  latent: message('methods.searchLatent'),
};
export const SCORES = {
  bic: message('methods.scoreBic'),
  bdeu: message('methods.scoreBdeu'),
  k2: message('methods.scoreK2'),
};
export const BINNINGS = {
  frequency: message('methods.binningFrequency'),
  width: message('methods.binningWidth'),
  'k-means': message('methods.binningKMeans'),
  mdl: message('methods.binningMdl'),
};

export type Search = keyof typeof SEARCHES;
export type ScoreName = keyof typeof SCORES;
export type Binning = keyof typeof BINNINGS;

export const MOST_VARIABLES = 80;
export const MOST_LEVELS = 20;

const keyOf = <Key extends string>(labels: Record<Key, Message>): v.GenericSchema<Key> =>
  v.picklist(Object.keys(labels) as Key[]);
const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const arcs = v.optional(v.array(v.strictTuple([v.string(), v.string()])));

export const networkSchema = v.strictObject({
  /** Whether the study fits the network, and does not wait for the Patterns step. */
  inResults: v.optional(v.boolean()),
  search: v.optional(keyOf(SEARCHES)),
  score: v.optional(keyOf(SCORES)),
  maxParents: v.optional(between(1, 10)),
  constraints: v.optional(v.picklist(['default', 'none'])),
  stage: v.optional(between(0, 10_000)),
  variables: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_VARIABLES - 1))),
  /** For K2: parents come before their children. */
  order: v.optional(v.array(v.string())),
  require: arcs,
  forbid: arcs,
  /** For latent classes. Null lets BIC pick. */
  classes: v.nullish(between(2, 10)),
  /** Whether a blank is a value of its own, or is taken to hide one of the others. */
  blanks: v.optional(v.picklist(['level', 'fill'])),
  binning: v.optional(keyOf(BINNINGS)),
  bins: v.optional(between(2, MOST_LEVELS)),
  /** Variable → the user's own cut points, and names for the runs between them. */
  cuts: v.optional(
    byColumn(
      v.strictObject({
        at: v.pipe(v.array(v.number()), v.maxLength(MOST_LEVELS - 1)),
        labels: v.optional(v.array(v.string())),
      }),
    ),
  ),
});

export const USUAL_NETWORK = {
  search: 'tabu',
  score: 'bic',
  maxParents: 5,
  constraints: 'default',
  classes: 2,
  blanks: 'level',
  binning: 'frequency',
  bins: 3,
} as const;

export type NetworkSettings = v.InferOutput<typeof networkSchema>;
export type ResolvedNetwork = NetworkSettings & Required<Pick<NetworkSettings, keyof typeof USUAL_NETWORK>>;
