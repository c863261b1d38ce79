import * as v from 'valibot';
import { byColumn, name, wholeNumber } from '../roster/schema-parts';

export const REMEDIES = ['none', 'group-cutoffs', 'reduction'] as const;
export type Remedy = (typeof REMEDIES)[number];

/** Equal recall, or equal recall and equal false-positive rates. */
export type Aim = 'recall' | 'odds';

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));

/** How the list's places are shared among the parts that have no capacity of their own. */
export const SHARES = ['size', 'even', 'need'] as const;

const splitSchema = v.strictObject({
  column: name,
  share: v.optional(v.picklist(SHARES)),
  /** A part, as `keyOfPart` calls it → its own capacity. */
  places: v.optional(byColumn(wholeNumber)),
  /** The capacity for those with a blank. */
  blank: v.optional(wholeNumber),
});

export type Split = v.InferOutput<typeof splitSchema>;

export const LOTTERY_LIMITS = { leastSure: 0.1, mostReach: 10 };
/** Half of the places are drawn among twice as many students: an even chance tells most about the effect. */
export const USUAL_LOTTERY = { sure: 0.5, reach: 1.5 };

const lotterySchema = v.strictObject({
  /** The share of the places that goes to those most in need, with no draw. */
  sure: v.optional(
    v.pipe(v.number(), v.minValue(LOTTERY_LIMITS.leastSure), v.maxValue(1)),
    USUAL_LOTTERY.sure,
  ),
  /** How far down the order the pool goes, as a multiple of the places. */
  reach: v.optional(
    v.pipe(v.number(), v.minValue(1), v.maxValue(LOTTERY_LIMITS.mostReach)),
    USUAL_LOTTERY.reach,
  ),
});

export type LotterySettings = v.InferOutput<typeof lotterySchema>;

/** They are about one office's staff and one term's contacts, so a model holds none of them. */
export const NO_ALLOTMENT = { split: undefined, deal: undefined, skipReached: undefined, lottery: undefined };

export const decisionEntries = {
  stage: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Orders the list by signs in place of the model's risks, unless there is a remedy. */
  bySigns: v.optional(v.boolean()),
  /** How far the files reached when the stage was chosen. With newer files, the list goes to the latest stage. */
  chosenAt: v.optional(v.number()),
  cutoff: v.optional(v.picklist(['capacity', 'value'])),
  capacity: v.optional(amount),
  /** Left out, a capacity up to 1 is a share and a larger one is a number of students. */
  capacityIn: v.optional(v.picklist(['share', 'students'])),
  split: v.optional(splitSchema),
  /** Deals a list that is not split among the project's staff. */
  deal: v.optional(v.boolean()),
  /** Has students who were reached earlier in the term give their places to the next in order. */
  skipReached: v.optional(v.boolean()),
  lottery: v.optional(lotterySchema),
  benefit: v.optional(amount),
  successRate: v.optional(v.pipe(amount, v.maxValue(1))),
  contactCost: v.optional(amount),
  currency: v.optional(v.pipe(v.string(), v.maxLength(8))),
  /** Null says that no column is to be equalised. Left out, remedies are compared on the one with the surest gap. */
  equalise: v.nullish(v.string()),
  remedy: v.optional(v.picklist(REMEDIES)),
  aim: v.optional(v.picklist(['recall', 'odds'])),
  /** Two protected columns that are also audited together. */
  crossed: v.optional(v.strictTuple([v.string(), v.string()])),
  /** A protected column of numbers → where its bands begin. */
  bands: v.optional(byColumn(v.array(v.number()))),
};

type Given = v.InferOutput<v.ObjectSchema<typeof decisionEntries, undefined>>;

export const PRICES = ['benefit', 'successRate', 'contactCost'] as const;

type Open = 'equalise' | 'crossed' | 'bySigns' | 'chosenAt' | keyof typeof NO_ALLOTMENT;

export interface ListSettings extends Required<Omit<Given, Open>>, Pick<Given, Open> {
  /** The prices that the user gave. The others stand at zero. */
  givenPrices: (typeof PRICES)[number][];
}

/** No money is shown, and no list is sized by value, until the user has given every price. */
export const isPriced = ({ givenPrices }: Pick<ListSettings, 'givenPrices'>): boolean =>
  givenPrices.length === PRICES.length;
