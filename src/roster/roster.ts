import type { Outcome } from '../numeric/outcome';
import type { Codes } from '../read/codes';
import type { TermUnit } from './history-settings';
import type { Naming } from './person';
import type { Writing } from './writing';

/** One value for each student; NaN is a blank. */
export interface Values {
  /** Numbers as they are; a date as days since 1970; a category as positions in `levels`. */
  values: Float64Array;
  /** Set for a category, ordered by name. */
  levels?: string[];
}

/** Why a column is, or is not, offered to the learners. */
export type Use =
  | 'predictor'
  /** Audited, and kept from the learners. */
  | 'protected'
  /** Shown beside the list. */
  | 'shown'
  /** Held back, since it has no stage. */
  | 'undated'
  /** A calendar date, which would mean something else in any other year. Columns can be derived from it. */
  | 'date'
  /** Left out by the user, or by what the export's layout says of it. */
  | 'ignored'
  /** Says who was contacted or drawn, or is derived from a column that does. */
  | 'outreach'
  /** Sets folds, cohorts or the day of leaving. */
  | 'design';

/** A column of the student tables. Names, ids, e-mail and IP addresses are variables only to be shown. */
export interface Variable extends Values {
  /** Distinct within the roster, and as the recipe spells it. */
  name: string;
  /** The name to show. */
  label: string;
  type: 'number' | 'category' | 'date';
  group: 'background' | 'marks';
  use: Use;
  /** Whether it is a mark or score, so that which way is bad is known without a model. */
  isScore?: boolean;
  /** The points that it is out of, where the export or its header says. A percentage is out of 100. */
  outOf?: number;
  /** Set where it has been rescaled to a model's points: what gives the export's marks back, and its own points. */
  asExported?: { times: number; outOf?: number };
  /** Whether the audit covers it. It may be a predictor too. */
  isProtected: boolean;
  /** The first stage at which it was known, marking delay included; Infinity if none was given. */
  knownFrom: number;
  /** For a mark with hand-in dates: a student's value is blank at any stage that ends on or before their day. */
  knownDay?: Float64Array;
  /** For a mark: 1 where the cell has no number and yet nothing is owed, as with "Excused" or "Needs grading". */
  notOwed?: Uint8Array;
  /** For work marked in letters or words, which is a category to any model: each student's place in `scale`, from the worst. */
  graded?: { scale: string[]; ranks: Float64Array; notOwed?: Uint8Array };
  /** Set once such work has been made a mark: the grade that each whole value stands for. */
  grades?: string[];
  /** Its place among the files' columns. It only orders undated work in facts, so no fit depends on it. */
  place?: number;
  /** What a column of a teacher's own sheet counts so far. */
  counts?: 'activity' | 'absences';
  /** For a mark: 1 where it is blank only because the file of the student's section does not cover it. */
  unknown?: Uint8Array;
}

/**
 * Counts of what students did: one entry for each student, day and resource, sorted in that order.
 * Student `s` owns the entries from `start[s]` up to `start[s + 1]`.
 */
export interface Activity {
  /** Ordered by name. */
  resources: string[];
  start: Uint32Array;
  /** Days from the start of the student's term, which is day 0. A weekly count sits on its week's last day. */
  day: Int16Array;
  resource: Codes;
  count: Codes | Float32Array<ArrayBuffer>;
  /** 1 where the entry fell on a Sunday, or came from a table of Sunday counts. */
  sunday: Uint8Array;
  /** False where any counts came by the week, so that days within a week mean nothing. */
  byDay: boolean;
  /**
   * Parallel to the roster: 1 for a student whose activity the files cannot tell, such as a namesake, or one of a
   * section with no log. Their entries are not all that they did, so nothing may be counted from them.
   */
  unknown: Uint8Array;
  /** Parallel to the roster: the day on which a late joiner came, where the files show it. Otherwise 0. */
  joinedDay: Int16Array;
}

/** A piece of work in a table of dated marks. Days count from the start of term. */
export interface Item {
  name: string;
  /** The name as the file writes it. */
  label: string;
  /** The class it was set for, as in `DatedMarks.classOf`. */
  classIndex: number;
  /** NaN where unknown. */
  dueDay: number;
  weight: number;
  /** As `Variable.outOf`. */
  outOf?: number;
}

/** One entry for each student and item, laid out by student as in `Activity`. */
export interface DatedMarks {
  items: Item[];
  /** For each student, the class (course run) whose items they were set. */
  classOf: Int32Array;
  start: Uint32Array;
  item: Uint32Array;
  /** NaN where work was handed in but has no mark. */
  score: Float64Array;
  /** The day it was handed in. */
  day: Float64Array;
  /** Where there are any: 1 for a student whose rows cannot be told from a namesake's, and who has missed nothing. */
  unknown?: Uint8Array;
  /** Days from handing in until the mark is known. */
  markingDelay: number;
}

/** Which course each row is in, where a column says. */
export interface Courses {
  column: string;
  names: string[];
  /** Positions in `names`; −1 for a blank. */
  of: Int32Array;
  /** The same number, from 0, for classmates: those of one course in one term and cohort. */
  classOf: Int32Array;
}

export interface Term {
  /** What the project knows it by, whatever its name and place. */
  id: number;
  name: string;
  /** The first day of week 1, as YYYY-MM-DD, where the files have dates. */
  start?: string;
  /** For a running term, the number of days that its files cover; Infinity for a finished one. */
  daysCovered: number;
  /** How many of those lie past its files' last day, and only complete a week in which nothing more is expected. */
  idleDays?: number;
  /** For a finished term that a running one has outlasted, its days. Later stages see it as it stood at its end. */
  endDay?: number;
  /** What its own log calls the resources that go by an earlier term's names. */
  resourceNames?: Record<string, string>;
}

/** A point at which predictions are made. It knows the days below `endDay`. */
export interface Stage {
  number: number;
  kind: 'enrolment' | 'beforeTeaching' | 'week' | 'semester' | 'named' | 'stay' | 'latest';
  /** The user's own, for the kind 'named'. */
  name?: string;
  /** For the kind 'stay': what its number counts, and the most of those that it takes in. The last stage has no most. */
  stay?: { unit: TermUnit; most?: number };
  endDay: number;
}

/** Of one cohort, those who were enrolled so many terms after its entry. */
export interface Retained {
  cohort: string;
  terms: number;
  students: number;
  share: number;
}

/** How far each student has come. Its lists run parallel to the roster. */
export interface Progress {
  /** The latest stage that each row has completed; −1 for none. */
  stage: Int32Array;
  /** Set where a student has a row for each term that they stayed, which is present at its own stage alone. */
  byTerm?: { termsAgo: Int32Array; termsInYear: number };
  /** All those in the records, some of whom may have no row. */
  students: number;
  /** 1 for a current student whom the records can place in the order, but give no percentage. */
  isOrderOnly: Uint8Array;
  /** Of those like a current student who leave, the share who would have gone by now. */
  outlasted: Float64Array;
  retention: Retained[];
}

/** One row for each student in each term. Every list runs parallel to `ids`. */
export interface Roster {
  /** Labels for the rows, as the platform writes them. A term and the parts of a compound key are joined by "|". */
  ids: string[];
  /** Each person's key for life, by which whatever is remembered about them is found. */
  keys: string[];
  /** For showing and for mail merges only. */
  identity: Naming[];
  /** The same number for every row of one person, numbered in the order of their ids. */
  person: Int32Array;
  /** The same number for rows that no random fold may part: one person's, and near-copies. */
  foldGroup: Int32Array;
  /** How many students have a record that is a copy or near-copy of another person's. */
  twins: number;
  /** The variable that says which year or run a student belongs to, and its levels from the earliest. */
  cohorts?: { column: string; names: string[]; of: Int32Array; isInTime: boolean };
  courses?: Courses;
  /** Of the latest term's activity, the share that is on resources known from earlier terms. */
  matchedShare: number;
  terms: Term[];
  /** Positions in `terms`. */
  term: Int32Array;
  /** NaN for a student with no outcome. */
  outcome: Outcome;
  /** For a mark: whether the high ones fail. `direction.ts` says what follows from it. */
  lowerIsBetter: boolean;
  /** The lowest and highest mark possible, where the export or the user gives them. */
  scale?: [number, number];
  /** The day each student left; NaN if they did not, and −Infinity if they are to have no result. */
  leftDay: Float64Array;
  /** The column of days of leaving, where the page chose it and the user has not. */
  proposedLeftAt?: string;
  /** Ordered by name. */
  variables: Variable[];
  /** For each predictor that is a column, and each part of a derived one. */
  writings: Writing[];
  activity?: Activity;
  marks?: DatedMarks;
  /** Whether its rows are those of a history, so that most people have one in several terms. */
  isOfEnrolments?: boolean;
  /** Where students of several intakes are at different stages. */
  progress?: Progress;
  /** The stages to study, earliest first. */
  stages: Stage[];
}
