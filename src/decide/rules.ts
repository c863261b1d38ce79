import * as v from 'valibot';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const limit = v.pipe(v.number(), v.finite());

export const MOST_RULES = 20;

/** A rule of the user's own. Whoever meets one is listed, besides those whom the order puts on the list. */
const ruleSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('silent'), days: count }),
  /** So many pieces of work that most of the class has. */
  v.strictObject({ kind: v.literal('missing'), count }),
  v.strictObject({ kind: v.literal('lacks'), item: v.string() }),
  /** A mark that is worse than the limit. */
  v.strictObject({ kind: v.literal('mark'), item: v.string(), limit, isPercent: v.optional(v.boolean()) }),
  /** The same for work in letters or words. */
  v.strictObject({ kind: v.literal('grade'), item: v.string(), grade: v.string() }),
  v.strictObject({ kind: v.picklist(['under', 'over']), column: v.string(), limit }),
  v.strictObject({ kind: v.literal('level'), column: v.string(), level: v.string() }),
]);

export const rulesSchema = v.pipe(v.array(ruleSchema), v.maxLength(MOST_RULES));

export type Rule = v.InferOutput<typeof ruleSchema>;
