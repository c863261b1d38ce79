import type { Exclusion } from '../build/excluded';
import type { How } from '../build/join';
import type { TermStudents } from '../build/term';
import type { LeftOut, Role } from '../read/table';
import type { Path } from '../recipe/paths';
import type { SetAside } from '../recipe/set-aside';
import type { History } from '../roster/history-settings';
import type { DataSettings } from '../roster/resolved';
import type { OutcomeSettings, TableDraft } from '../roster/settings';
import type { Message } from '../text/message';
import type { Glance } from './glance';
import type { Choice, Question } from './question';

/** Someone in a file who was not joined to the roster. */
export interface Unmatched {
  /** Their key and name, as the file writes them. */
  who: string;
  rows: number;
  why: 'unknown' | 'namesake' | 'near';
  /** The places in their term of the students whom they might be. */
  candidates: number[];
}

/** What became of one file. Rows read = `joined` + the counts in `leftOut`. */
export interface FileReport {
  file: string;
  sheet?: string;
  /** The workbook's sheets, where it has several. */
  sheets: string[];
  /** The places in the draft of its term, and of its entry in that term. A file of details may have no entry. */
  term: number;
  entry?: number;
  /** "Moodle log", "Student table". */
  label: Message;
  role?: Role | 'details' | 'catalogue';
  /** Whether it says who is in the class. */
  listsStudents: boolean;
  /** Whether any of its headers is a date, a day or a week. */
  hasDatedColumns?: boolean;
  /** Whether it holds a history, whose columns have settings of their own. */
  isHistory?: boolean;
  /** Whether it is a platform's export that was recognised. */
  hasLayout: boolean;
  /** Its entry in the settings, as far as it could be filled in. */
  settings: TableDraft;
  found: Message;
  /** The first and last day of its events, as days since 1970. */
  span?: [number, number];
  columns: string[];
  preview: string[][];
  read: number;
  joined: number;
  matchedBy: { how: How; students: number }[];
  leftOut: LeftOut[];
  /** The busiest first. */
  unmatched: Unmatched[];
  /** The places in their term of the students who have no row here. */
  missing: number[];
  notes: Message[];
}

/** Someone in the logs of a term that has no roster. */
export interface LoggedPerson {
  who: string;
  /** What their key is, or would be, as a student. */
  key: string;
  isStudent: boolean;
}

/** A piece of work, for the form that matches it and gives its points. */
export interface ItemReport {
  /** As its term's files have it. */
  name: string;
  outOf?: number;
  earlier?: { name: string; outOf?: number };
}

/** A section whose files stop before the others'. */
export interface Awaited {
  name: string;
  /** The days of term that they cover; NaN where the term has no first day. */
  days: number;
}

export interface TermReport {
  /** For a running term: the answer that ends it, and what shows that it is not over. */
  finish?: Choice & { against: Message[] };
  /** Its place in the draft. */
  position: number;
  id: number;
  start?: string;
  end?: string;
  /** How far a running term's files reach: in days, and as a date where they have dates. */
  covers?: { days: number; date?: string };
  /** The sections that hold a running term back. */
  awaited?: Awaited[];
  students?: TermStudents;
  items?: ItemReport[];
  /** The earlier terms' pieces of work, or a model's, that none of its own is matched to. */
  freeItems?: string[];
  /** What bears on its list: how far it reaches, and of whom the files cannot tell. These name no student. */
  cautions: Message[];
  /** The places of the students whose activity is unknown. */
  untold?: number[];
  /** Set where its students are the people in its logs. */
  people?: LoggedPerson[];
  /** What students on the roster did on each calendar day that has any activity. */
  days: { date: string; events: number; students: number }[];
}

/** A column of the student tables, for the forms. */
export interface ColumnReport {
  name: string;
  /** Its values, where it has few enough to choose among. */
  levels: { level: string; count: number }[];
  /** Whether most of its cells are numbers. */
  numeric: boolean;
  /** Whether it holds marks in letters or words. */
  hasGrades: boolean;
  glance: Glance;
  /** Whether the students are told apart by it. */
  isKey: boolean;
  /** Whether it is worked out from a history's earlier terms. */
  isWorkedOut: boolean;
  /** Whether it changes from one of a student's rows in a history to the next. */
  varies: boolean;
  /** Whether only its numbers make it an id, so that a stage makes it a variable. */
  mayBeMeasure: boolean;
  /** The stage that the files suggest, and on what grounds. */
  proposed?: { stage: number; from: 'exports' | 'order' | 'grading' | 'handIns' | 'name' };
  /** For a mark: the week after the one in its name. */
  offeredWeek?: number;
}

/** A setting that was worked out from the files. */
export interface Proposal {
  path: Path;
  /** What was taken, and why. */
  evidence: Message;
}

/** What the files say. It is filled in as far as the work got, and it names students. */
export interface Reading {
  files: FileReport[];
  terms: TermReport[];
  columns: ColumnReport[];
  exclusions?: Exclusion[];
  history?: History;
  outcome?: OutcomeSettings;
  proposals: Proposal[];
  questions: Question[];
  setAside: SetAside[];
  /** What the user should know. These name no student. */
  notes: Message[];
  /** With a question open, these go by its likeliest answer. */
  settings?: DataSettings;
  /** What stops the study, with any changes that would get past it. */
  obstacle?: Question;
}
