import type { Message } from '../text/message';
import type { Codes } from './codes';

/** What a platform's layout knows about a column. Columns of an unknown layout have none. */
export type Meaning =
  /** Any key that names a student: a number, username or login. */
  | 'id'
  | 'email'
  | 'name'
  | 'first-name'
  | 'last-name'
  /** The course total, proposed as the outcome. */
  | 'outcome'
  /** The mark for one piece of work. */
  | 'mark'
  /** Known before teaching: section, department, cohort. */
  | 'background'
  /** Never a predictor: other totals, last access, cumulative counts, stamps, feedback. */
  | 'never'
  | 'time'
  | 'resource'
  /** What was done to the resource: viewed, submitted. */
  | 'event'
  | 'count'
  | 'item'
  | 'score'
  | 'due'
  | 'weight';

/**
 * Text cells, dictionary-coded: row `r` holds `values[codes[r]]`, and `values[0]` is always the blank.
 * Numbers and dates are read from `values`, once for each distinct text.
 */
export interface Column {
  /** Trimmed, and distinct within its table. */
  name: string;
  values: string[];
  codes: Codes;
  meaning?: Meaning;
  /** What the rest of its table uses, for numbers such as 1,234 that could be read either way. */
  decimalMark?: '.' | ',';
  /** Whether its numbers were worked out from the file's cells, such as hours from 59:30:00. */
  isConverted?: true;
  /** The points possible, where the export gives them. With 'never', it marks a total that could be the outcome. */
  maximum?: number;
  /** For a mark: whether the export says that it is out of no points, as extra credit is. */
  isOptional?: boolean;
  /** For a mark: the column of the same table that says when each was handed in. */
  datedBy?: string;
  /** For a mark: its name as the platform's activity log would give it. With 'never', work that has no marks, or only letters. */
  item?: string;
  /** From a student's history: whether it changes from term to term, or even from course to course. */
  varies?: 'byTerm' | 'byCourse';
  /** Whether it is known to name the person, among the parts of a key. */
  isPerson?: boolean;
}

export type Role = 'students' | 'activity' | 'marks';

/** Rows that went no further. */
export interface LeftOut {
  /** A label that can stand alone in a table cell or after a colon. */
  reason: Message;
  count: number;
  examples?: string[];
}

/** What a platform's log shows of its people, by their ids, or by their names where it has no ids. */
export interface Accounts {
  /** Those who did what only staff can. */
  staff: string[];
  withStaffRole: string[];
  /** Those who acted on most of the class, or did next to nothing that it does. */
  unlikeStudents: string[];
  /** Each time that someone was put on the course or taken off it. The time is as the log's column writes it. */
  enrolments: { id: string; name: string; time: string; isLeaving: boolean }[];
}

/** The rows of a log in which someone graded a piece of work. They are no student's activity. */
export interface Gradings {
  resource: Column;
  time: Column;
  /** The name of the student whose work it was. */
  affected?: Column;
}

export interface Table {
  /** The file's name; for a file inside an archive, "archive.zip/file.csv". */
  file: string;
  /** Set for a workbook that has several sheets with data. */
  sheet?: string;
  /** The platform's export that was recognised, such as "Moodle log". */
  layout?: {
    id: string;
    label: Message;
    role: Role;
    /** Downloads of it overlap, so a row that an earlier file already had counts once. */
    overlaps?: boolean;
    /** Each download says how things stand, so a later one stands in for an earlier. */
    isReport?: boolean;
    /** It only links one kind of id to another, and never says who is in the class. */
    isBridge?: boolean;
  };
  /** The day of the download, in days since 1970, where a platform's export or its file name gives it. */
  downloadedDay?: number;
  /** The same to the minute or second, in milliseconds, by whatever clock the platform keeps. */
  downloadedAt?: number;
  /** The share of the course's points, from 0 to 1, that nobody has a mark for yet, where the export shows it. */
  unmarkedShare?: number;
  accounts?: Accounts;
  /** For a workbook: when, in milliseconds, and by whom it says that it was last saved. */
  saved?: { savedAt?: number; savedBy?: string };
  gradings?: Gradings;
  /** Rows kept. With the counts in `leftOut`, this adds up to the rows read below the header. */
  rowCount: number;
  columns: Column[];
  leftOut: LeftOut[];
  /** What the user should know about this export, in whole sentences. */
  notes: Message[];
}
