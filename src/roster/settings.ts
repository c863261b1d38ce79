import * as v from 'valibot';
import { followUpSchema, historySchema } from './history-settings';
import { byColumn, date, levels, name, wholeNumber } from './schema-parts';

/** The value for a user's text, which may be `constructor` or `__proto__`. */
export function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export const tableSchema = v.strictObject({
  file: name,
  sheet: v.optional(name),
  role: v.optional(v.picklist(['students', 'activity', 'marks'])),
  /** An empty list keys the table by row number. */
  id: v.optional(v.array(name)),
  time: v.optional(name),
  dateOrder: v.optional(v.picklist(['day-first', 'month-first', 'year-first'])),
  /** Null says that the table has no such column, so that none is proposed. */
  resource: v.nullish(name),
  count: v.nullish(name),
  week: v.optional(v.pipe(wholeNumber, v.minValue(1))),
  days: v.optional(v.picklist(['weekday', 'sunday', 'all'])),
  item: v.optional(name),
  score: v.optional(name),
  details: v.nullish(name),
  due: v.nullish(name),
  weight: v.nullish(name),
  /** In a log with a row for each student and time, the columns that each count one kind of activity. */
  counts: v.optional(v.array(name)),
  /** In a log, the column that says whether the student was there. */
  attendance: v.nullish(name),
  /**
   * What the columns headed by a date, day or week hold. Counts run up to their header's time, or from it to the
   * next. Null keeps them as ordinary columns.
   */
  dated: v.nullish(v.picklist(['attendance', 'counts', 'countsFrom', 'marks'])),
  /** The marks of attendance that say that a student was there, and those that do not. The blank is ''. */
  present: v.optional(levels),
  absent: v.optional(levels),
  /** Its name as a section of the class. A term's sections that have like headers are stacked into one list. */
  section: v.optional(name),
  /** Whether its rows are things, such as activities or courses, so that it is set aside. */
  catalogue: v.optional(v.boolean()),
  /** For its card: the older exports that it last took over from, their items' new names, and what it lacks. */
  replaces: v.optional(
    v.strictObject({
      files: v.array(name),
      renamed: v.optional(v.array(v.strictTuple([name, name]))),
      lacking: v.optional(v.array(name)),
    }),
  ),
});

const points = v.pipe(v.number(), v.finite(), v.gtValue(0));

const scaleSchema = v.strictObject({
  /** The points that an item is out of in this term, and in the terms before it or the model. */
  outOf: v.optional(points),
  earlier: v.optional(points),
  /** Its marks are this many times those of the term's first export, as the same students' marks showed. */
  times: v.optional(points),
  /** Its marks can be compared with the earlier ones, however they look. */
  asItIs: v.optional(v.boolean()),
});

export const termSchema = v.strictObject({
  name,
  /** Stays the same when the term is renamed or others are removed. By default, its place from 1. */
  id: v.optional(wholeNumber),
  tables: v.array(tableSchema),
  start: v.optional(date),
  end: v.optional(date),
  /**
   * The last day that a running term's files cover: a date, a day of term, or true to have it proposed.
   * False says that the term has finished, whatever its files suggest.
   */
  asOf: v.optional(v.union([date, v.number(), v.boolean()])),
  /** Beside an `asOf` of false: the work that is known to have no marks. Any other raises the question again. */
  unmarked: v.optional(v.array(name)),
  /** Where a stage has some columns filled and its results empty: that those are to come, or the stage at which they are real. */
  emptyResults: v.optional(v.union([v.literal('toCome'), wholeNumber])),
  /** For a running term: the signs of its end that the user has said are none. Any other raises the question again. */
  runsOn: v.optional(v.array(name)),
  /** For a term that dropped files began: whether the user has said that it is a new one. */
  follows: v.optional(v.picklist(['proposed', 'confirmed'])),
  /** Keeps a term out of the study, as when the next has begun and its final marks are still to come. */
  leftOut: v.optional(v.boolean()),
  /** A column or resource of this term → the name that the settings know it by. Its own name keeps it apart. */
  sameAs: v.optional(byColumn(name)),
  /** By the names in this term's files. */
  scales: v.optional(byColumn(scaleSchema)),
});

const columnSchema = v.strictObject({
  type: v.optional(v.picklist(['number', 'category', 'date'])),
  /** Whether it is a result of the course, and so unknown until it has a stage. */
  isMark: v.optional(v.boolean()),
  /** What it counts so far, for a running term's order by signs and its facts. */
  counts: v.optional(v.picklist(['activity', 'absences'])),
  /** Null holds it back. */
  knownFrom: v.nullish(wholeNumber),
  /** Days from handing this work in until its mark is known, in place of the gradebook's. */
  markingDelay: v.optional(wholeNumber),
  ignored: v.optional(v.boolean()),
  /** Shown beside the list, and never a predictor. */
  shown: v.optional(v.boolean()),
  /** In a model: the points that it was out of, as stated or else as its marks suggested. */
  outOf: v.optional(points),
  likelyOutOf: v.optional(points),
  /** Numbers that stand for a blank, such as 999. */
  blanks: v.optional(v.array(v.number())),
  protected: v.optional(v.boolean()),
  label: v.optional(name),
  /** Level → the name to show. Levels given one name are merged. */
  levelLabels: v.optional(byColumn(name)),
  /** The cohorts in which it could not have happened, so that its values there are blanks. */
  unobserved: v.optional(levels),
  /** Marks an entry that Earlymark wrote in or asked for, which lapses without a word where the column is missing. */
  proposed: v.optional(v.literal(true)),
});

const derivationSchema = v.strictObject({
  name,
  kind: v.picklist([
    'difference',
    'ratio',
    'days-between',
    'within-days',
    'interaction',
    'bands',
    'level-map',
    'first-filled',
  ]),
  of: v.pipe(v.array(name), v.minLength(1)),
  days: v.optional(v.number()),
  cuts: v.optional(v.array(v.number())),
  map: v.optional(byColumn(name)),
});

export const SIDES = ['atRisk', 'notAtRisk', 'unsettled', 'withoutResult'] as const;
export type Side = (typeof SIDES)[number];

const outcomeSchema = v.strictObject({
  column: name,
  /** In a history: whether each row has an outcome of its own, or only each student. */
  isOfEachRow: v.optional(v.boolean()),
  passMark: v.optional(v.number()),
  /** A student then fails with a mark above the pass mark, as in Germany. */
  lowerIsBetter: v.optional(v.boolean()),
  scale: v.optional(v.strictTuple([v.number(), v.number()])),
  /** Beside a pass mark, these four list what stands in place of a mark. The blank is ''. */
  atRisk: v.optional(levels),
  notAtRisk: v.optional(levels),
  /** The values of students who are still to get an outcome, and so get a prediction. */
  unsettled: v.optional(levels),
  /** The values of students who never will, and are neither learned from nor listed. */
  withoutResult: v.optional(levels),
  /** What happened to those at risk, in the user's own words, as in "students who left early". */
  name: v.optional(name),
  /** The same as an id, for the page to word. */
  event: v.optional(
    v.picklist(['failed', 'droppedOut', 'failedOrDroppedOut', 'notEnrolled', 'left', 'atRisk']),
  ),
});

const validationSchema = v.strictObject({
  folds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(50))),
  foldColumn: v.optional(name),
  cohortColumn: v.optional(name),
  test: v.optional(levels),
});

export const OUTREACH_KEYS = ['contacted', 'lottery'] as const;

const outreachSchema = v.strictObject(v.entriesFromList(OUTREACH_KEYS, v.optional(name)));

/** The keys of a recipe that decide the roster. What is left out is proposed from the files. */
export const dataEntries = {
  terms: v.array(termSchema),
  /** A resource, mark or column of a later term → its name in an earlier one. Its own name keeps it apart. */
  sameAs: v.optional(byColumn(name)),
  where: v.optional(byColumn(levels)),
  /** Null says that no table has a row for each student and term, or course. */
  history: v.nullish(historySchema),
  followUp: v.optional(followUpSchema),
  outcome: v.optional(outcomeSchema),
  /** For the order by signs, while there is no outcome to say which way is bad. */
  lowMarksAreBest: v.optional(v.boolean()),
  stages: v.optional(
    v.array(
      v.union([wholeNumber, v.strictObject({ name, endDay: v.number(), number: v.optional(wholeNumber) })]),
    ),
  ),
  stageUnit: v.optional(v.picklist(['week', 'semester'])),
  /** Days from handing work in until its mark is known. */
  markingDelay: v.optional(
    v.strictObject({ gradebook: v.optional(wholeNumber), marksTable: v.optional(wholeNumber) }),
  ),
  /** Null says that no column holds the day of leaving. */
  leftAt: v.nullish(name),
  /** The yes/no columns that say who was contacted, and who was drawn in an office's own lottery. */
  outreach: v.optional(outreachSchema),
  columns: v.optional(byColumn(columnSchema)),
  /** What holds of a column whose own entry does not say. */
  otherColumns: v.optional(
    v.strictObject({
      /** For one that is no mark, and that its name does not place. Null holds it back. Left out, it is asked. */
      knownFrom: v.nullish(wholeNumber),
      findProtected: v.optional(v.boolean()),
      findCodes: v.optional(v.boolean()),
    }),
  ),
  /** The groups of columns that the user has chosen to be asked about one at a time. */
  singly: v.optional(v.array(name)),
  /** Takes the likeliest sheet, kind of row and order of cohorts, and asks about no code among the marks. */
  takeProposals: v.optional(v.boolean()),
  /** Null says that no column gives the cohort, and a null order that the cohorts have none in time. */
  cohorts: v.nullish(v.strictObject({ column: name, order: v.nullish(levels) })),
  /** The column that names each row's course. Null says that none does. */
  course: v.nullish(name),
  derived: v.optional(v.array(derivationSchema)),
  /** Cohorts whose outcomes are hidden until one final test. */
  locked: v.optional(levels),
  predictWithProtected: v.optional(v.boolean()),
  validation: v.optional(validationSchema),
};

export type DataDraft = v.InferOutput<v.StrictObjectSchema<typeof dataEntries, undefined>>;
export type TableDraft = v.InferOutput<typeof tableSchema>;
export type TermDraft = v.InferOutput<typeof termSchema>;
export type ScaleDraft = v.InferOutput<typeof scaleSchema>;
export type ColumnDraft = v.InferOutput<typeof columnSchema>;
export type Derivation = v.InferOutput<typeof derivationSchema>;
export type OutcomeSettings = v.InferOutput<typeof outcomeSchema>;
export type OutreachSettings = v.InferOutput<typeof outreachSchema>;
export type Validation = v.InferOutput<typeof validationSchema>;

export const termId = ({ id }: TermDraft, position: number): number => id ?? position + 1;

export const isRunning = (term?: TermDraft): boolean => term?.asOf !== undefined && term.asOf !== false;

/** Gives each term its id, which would otherwise follow its place. */
export const withIds = (terms: TermDraft[]): TermDraft[] =>
  terms.map((term, t) => ({ ...term, id: termId(term, t) }));
