import * as v from 'valibot';
import { byColumn } from '../roster/schema-parts';

export const REMEDIES = ['none', 'group-cutoffs', 'reduction'] as const;
export type Remedy = (typeof REMEDIES)[number];

/** Equal recall, or equal recall and equal false-positive rates. */
export type Aim = 'recall' | 'odds';

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));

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

type Open = 'equalise' | 'crossed' | 'bySigns' | 'chosenAt';

export interface ListSettings extends Required<Omit<Given, Open>>, Pick<Given, Open> {
  /** The prices that the user gave. The others stand at zero. */
  givenPrices: (typeof PRICES)[number][];
}

/** No money is shown, and no list is sized by value, until the user has given every price. */
export const isPriced = ({ givenPrices }: Pick<ListSettings, 'givenPrices'>): boolean =>
  givenPrices.length === PRICES.length;
