// The settings for records that follow students over terms and years.
import * as v from 'valibot';
import { byColumn, date, levels, name, wholeNumber } from './schema-parts';

const count = v.pipe(wholeNumber, v.minValue(1));

export const RESULTS = ['passed', 'failed', 'withdrew', 'noResult'] as const;
export type CourseResult = (typeof RESULTS)[number];

/** How a course's mark is judged. The lists name what is no number. */
const resultsSchema = v.strictObject({
  passMark: v.optional(v.number()),
  lowerIsBetter: v.optional(v.boolean()),
  passed: v.optional(levels),
  failed: v.optional(levels),
  withdrew: v.optional(levels),
  noResult: v.optional(levels),
});

/** A table with a row for each student and term, or course. It goes by columns, so it holds for any later export. */
export const historySchema = v.strictObject({
  student: name,
  /** Several columns name a term together, as a year and a season do. */
  term: v.array(name),
  course: v.array(name),
  mark: v.nullish(name),
  /** A column that says in words whether the course was passed. */
  result: v.nullish(name),
  credits: v.nullish(name),
  /** The terms, from the earliest. */
  order: v.optional(levels),
  /** A term → whether missing it means nothing, as with a summer school. */
  optional: v.optional(byColumn(v.boolean())),
  latest: v.optional(v.strictObject({ term: name, isUnderWay: v.boolean() })),
  results: v.optional(resultsSchema),
});

/** By a column's values, by its being filled where none is listed, or after so many terms. */
const finishedSchema = v.union([
  v.strictObject({ column: name, values: v.optional(levels) }),
  v.strictObject({ after: count }),
]);

export const followUpSchema = v.strictObject({
  /** The terms within which leaving is predicted. Null predicts the final status. */
  horizon: v.nullish(count),
  /** The terms in a row that a student may miss without having left. */
  breaks: v.optional(wholeNumber),
  /** Null says that nobody in the records has finished. */
  finished: v.nullish(finishedSchema),
  /** The column of dates of entry, from which cohorts are made. Null says that there is none. */
  enteredAt: v.nullish(name),
  /** The month in which a year's first intake starts. */
  firstMonth: v.optional(v.pipe(count, v.maxValue(12))),
  /** The last day that the dates of leaving cover. */
  asOf: v.optional(date),
  /** With no day of leaving, whether a leaver counts as gone after their last activity or result. */
  infersLeaving: v.optional(v.boolean()),
});

export type HistoryDraft = v.InferOutput<typeof historySchema>;
export type FollowUpDraft = v.InferOutput<typeof followUpSchema>;
export type Finished = v.InferOutput<typeof finishedSchema>;
export type CourseResults = v.InferOutput<typeof resultsSchema>;

export const TERM_UNITS = ['year', 'semester', 'term'] as const;
export type TermUnit = (typeof TERM_UNITS)[number];

/** What decides how a history's tables are reshaped. */
export interface Shape extends Pick<HistoryDraft, 'student' | 'term' | 'course'> {
  /** The titles of its tables, whose rows are taken together. */
  files: string[];
  order: string[];
  optional: string[];
  /** Columns that only number the rows, or name their files. */
  serials: string[];
  /** Whether the roster has a row for each of its rows, or one for each student. */
  isOfEachRow: boolean;
}

export interface History {
  /** As the user has it. What is worked out from each export is in the other parts. */
  given: HistoryDraft;
  shape: Shape;
  /** Its tables after the first, which no term joins. */
  furtherTables: { file: string; sheet?: string }[];
  unit: TermUnit;
  termsInYear: number;
  /** Whether its terms count each student's own, and not the calendar's. */
  isOwnCount: boolean;
  /** Whether the latest term has its enrolments, and not yet its results. */
  isUnderWay: boolean;
  /** How a transcript's marks are judged, with the points of those that are letters. */
  results?: CourseResults & { points: Record<string, number> };
}

/** For a row for each student: when cohorts and terms begin, in months since the start of year 0. */
export interface Calendar {
  entries: Record<string, number>;
  /** When each text of the column of leaving means that a student had gone. */
  exits: Record<string, number>;
  now: number;
  firstMonth: number;
  /** Whether the column has a date for those still there too, which is then that of their status. */
  datesEveryone: boolean;
}

export interface FollowUp {
  given: FollowUpDraft;
  enteredAt?: string;
  /** Set where a student has a row for each term that they stayed. */
  stays?: { unit: TermUnit; termsInYear: number };
  /** The terms within which leaving is predicted. */
  horizon?: number;
  /** Set where the records allow a horizon, with whether one is proposed. */
  horizons?: { unit: TermUnit; termsInYear: number; isUsual: boolean };
  breaks: number;
  finished: Finished | null;
  calendar?: Calendar;
  /** Where finishing has no date: the terms after which a student who stayed is taken to be done. */
  length?: number;
  /** The outcome's values whose day of leaving is inferred. */
  inferredFor: string[];
}
