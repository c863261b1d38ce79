import * as v from 'valibot';

const name = v.pipe(v.string(), v.nonEmpty());
const names = v.array(name);
const stage = v.pipe(v.number(), v.integer(), v.minValue(0));
const date = v.pipe(v.string(), v.isoDate());
/** A recipe may write a level such as 1 with or without quotes. */
const levels = v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));

const table = v.strictObject({
  file: name,
  sheet: v.optional(name),
  role: v.optional(v.picklist(['students', 'activity', 'marks'])),
  id: v.optional(names),
  time: v.optional(name),
  resource: v.optional(name),
  count: v.optional(name),
  week: v.optional(v.pipe(stage, v.minValue(1))),
  days: v.optional(v.picklist(['weekday', 'sunday'])),
  item: v.optional(name),
  score: v.optional(name),
  details: v.optional(name),
  due: v.optional(name),
  weight: v.optional(name),
});

/** The keys of a recipe that decide the roster. What is left out is proposed from the files. */
export const dataEntries = {
  tables: v.optional(v.array(table)),
  terms: v.optional(
    v.array(
      v.strictObject({ name, tables: v.array(table), start: v.optional(date), asOf: v.optional(date) }),
    ),
  ),
  where: v.optional(v.record(name, levels)),
  outcome: v.optional(
    v.strictObject({
      column: name,
      passMark: v.optional(v.number()),
      atRisk: v.optional(levels),
      notAtRisk: v.optional(levels),
      /** What happened to those at risk, as in "students who dropped out". */
      name: v.optional(name),
    }),
  ),
  start: v.optional(date),
  stages: v.optional(v.array(v.union([stage, v.strictObject({ name, endDay: v.number() })]))),
  knownFrom: v.optional(v.record(name, stage)),
  leftAt: v.optional(name),
  ignore: v.optional(names),
  categories: v.optional(names),
  protected: v.optional(names),
  predictWithProtected: v.optional(v.boolean()),
  validation: v.optional(
    v.strictObject({
      folds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(50))),
      foldColumn: v.optional(name),
      cohortColumn: v.optional(name),
      test: v.optional(levels),
    }),
  ),
};

export type DataDraft = v.InferOutput<v.StrictObjectSchema<typeof dataEntries, undefined>>;

/** A draft after the proposals have filled it in. */
export type DataSettings = DataDraft & Required<Pick<DataDraft, 'outcome' | 'stages' | 'validation'>>;
