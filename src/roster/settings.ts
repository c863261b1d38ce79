import * as v from 'valibot';

const name = v.pipe(v.string(), v.nonEmpty());
const names = v.array(name);
const stage = v.pipe(v.number(), v.integer(), v.minValue(0));
const date = v.pipe(v.string(), v.isoDate());
/** A recipe may write a level such as 1 with or without quotes. */
export const levels = v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));

/** Like `v.record`, which would drop columns called `constructor` or `__proto__`. */
export const byColumn = <Value extends v.GenericSchema>(
  value: Value,
): v.GenericSchema<Record<string, unknown>, Record<string, v.InferOutput<Value>>> =>
  v.pipe(
    v.custom<Record<string, unknown>>(
      (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
      'Expected an object with a key for each column',
    ),
    v.transform((input) => new Map(Object.entries(input))),
    v.map(name, value),
    v.transform((entries) => Object.fromEntries(entries)),
  );

const table = v.strictObject({
  file: name,
  sheet: v.optional(name),
  role: v.optional(v.picklist(['students', 'activity', 'marks'])),
  /** An empty list keys the table by row number. */
  id: v.optional(names),
  time: v.optional(name),
  dateOrder: v.optional(v.picklist(['day-first', 'month-first', 'year-first'])),
  /** Null says that the table has no such column, so that none is proposed. */
  resource: v.nullish(name),
  count: v.nullish(name),
  week: v.optional(v.pipe(stage, v.minValue(1))),
  days: v.optional(v.picklist(['weekday', 'sunday', 'all'])),
  item: v.optional(name),
  score: v.optional(name),
  details: v.nullish(name),
  due: v.nullish(name),
  weight: v.nullish(name),
});

const term = v.strictObject({
  name,
  tables: v.array(table),
  start: v.optional(date),
  end: v.optional(date),
  /** The last day that a running term's files cover: a date, a day of term, or true to have it proposed. */
  asOf: v.optional(v.union([date, v.number(), v.literal(true)])),
});

const DERIVATIONS = [
  'difference',
  'ratio',
  'days-between',
  'within-days',
  'interaction',
  'bands',
  'level-map',
  'first-filled',
] as const;

const derivation = v.strictObject({
  name,
  kind: v.picklist(DERIVATIONS),
  of: v.pipe(names, v.minLength(1)),
  days: v.optional(v.number()),
  cuts: v.optional(v.array(v.number())),
  map: v.optional(byColumn(name)),
});

/** The keys of a recipe that decide the roster. What is left out is proposed from the files. */
export const dataEntries = {
  tables: v.optional(v.array(table)),
  terms: v.optional(v.array(term)),
  /** A resource, mark or column of a later term → its name in an earlier one. Its own name keeps it apart. */
  sameAs: v.optional(byColumn(name)),
  where: v.optional(byColumn(levels)),
  outcome: v.optional(
    v.strictObject({
      column: name,
      passMark: v.optional(v.number()),
      scale: v.optional(v.strictTuple([v.number(), v.number()])),
      atRisk: v.optional(levels),
      notAtRisk: v.optional(levels),
      /** What happened to those at risk, as in "students who dropped out". */
      name: v.optional(name),
    }),
  ),
  start: v.optional(date),
  end: v.optional(date),
  stages: v.optional(
    v.array(v.union([stage, v.strictObject({ name, endDay: v.number(), number: v.optional(stage) })])),
  ),
  knownFrom: v.optional(byColumn(stage)),
  /** Days from handing work in until its mark is known. */
  markingDelay: v.optional(stage),
  /** Null says that no column holds the day of leaving. */
  leftAt: v.nullish(name),
  ignore: v.optional(names),
  categories: v.optional(names),
  /** Column → the name to show. */
  labels: v.optional(byColumn(name)),
  /** Column → level → the name to show. Levels given one name are merged. */
  levelLabels: v.optional(byColumn(byColumn(name))),
  derived: v.optional(v.array(derivation)),
  /** Column → the cohorts in which it could not have happened, so that its values there are blanks. */
  unobserved: v.optional(byColumn(levels)),
  /** Cohorts whose outcomes are hidden until one final test. */
  locked: v.optional(levels),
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
export type TableDraft = v.InferOutput<typeof table>;
export type Derivation = v.InferOutput<typeof derivation>;
export type TermDraft = v.InferOutput<typeof term>;
export type OutcomeSettings = NonNullable<DataDraft['outcome']>;
export type Validation = NonNullable<DataDraft['validation']>;

/** A draft after the proposals have filled it in. */
export type DataSettings = DataDraft & Required<Pick<DataDraft, 'outcome' | 'stages' | 'validation'>>;

/** Decisions about named students. A project file holds them; a recipe never does. */
export interface ByHand {
  /** Someone in `file`, as the ledger calls them, is the student with this id; null for nobody on the roster. */
  matches: { file: string; who: string; student: string | null }[];
  /** Ids of students to leave out. */
  excluded: string[];
}

/** The value for a user's text, which may be `constructor` or `__proto__`. */
export function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** What a saved model knew of its own roster, so that a new term is read in the same way. */
export interface TrainedOn {
  resources: string[];
  bySemester: boolean;
  /** The columns by which the study was narrowed, and the values kept. */
  where?: Record<string, string[]>;
  variables: { name: string; type: 'number' | 'category' | 'date' }[];
}

/** What a recipe's one term is called once another joins it. */
export const ONLY_TERM = 'Finished term';
