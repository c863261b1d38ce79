import type { LeftOut, Meaning, Role } from '../read/table';
import type { Roster, Use, Variable } from './roster';
import type { DataSettings, OutcomeSettings, TableDraft, TermDraft } from './settings';

/** Someone in a file who was not joined to the roster. */
export interface Unmatched {
  /** Their key and name, as the file writes them. */
  who: string;
  rows: number;
  why: 'unknown' | 'namesake' | 'near';
  /** Ids of the students whom they might be. */
  candidates: string[];
}

/** What became of one file. Rows read = `joined` + the counts in `leftOut`. */
export interface FileReport {
  file: string;
  sheet?: string;
  /** The workbook's sheets, where it has several. */
  sheets: string[];
  /** The position of its term; undefined for a file that the settings do not name. */
  term?: number;
  /** "Moodle log", "Student table". */
  label: string;
  role?: Role | 'details';
  /** Its entry in the settings, as far as it could be filled in. */
  settings?: TableDraft;
  /** "26,574 events, 140 students, 8 Nov to 28 Dec". */
  found: string;
  columns: { name: string; meaning?: Meaning }[];
  preview: string[][];
  read: number;
  joined: number;
  /** How many students were matched, by what: "id", "name, in another order". */
  matchedBy: { how: string; students: number }[];
  leftOut: (Omit<LeftOut, 'reason'> & { reason: string })[];
  /** The busiest first. */
  unmatched: Unmatched[];
  /** Ids of students on the roster who have no row here. */
  missing: string[];
  notes: string[];
}

export interface TermReport {
  settings: TermDraft;
  /** Students in roster order, with a name to show where there is one. */
  students: { id: string; name: string }[];
  /** What students on the roster did on each calendar day that has any activity. */
  days: { date: string; events: number; students: number }[];
}

/** A column of the student tables, for the forms. */
export interface ColumnReport {
  name: string;
  /** Its commonest values, where it has few enough to choose among. */
  levels: { level: string; count: number }[];
  /** Whether most of its cells are numbers. */
  numeric: boolean;
  /** These are set once the outcome is known. */
  use?: Use | 'outcome';
  type?: Variable['type'];
  knownFrom?: number;
  group?: Variable['group'];
  /** The stage that the files suggest, and on what grounds. */
  proposed?: { stage: number; from: string };
  /** The week in a mark's name. It is offered and never assumed: work is often marked later. */
  namedWeek?: number;
}

/** Something that only the user can settle. A question that stops the study is in `problem` too. */
export type Question = { text: string } & (
  | { kind: 'date-order'; file: string; sheet?: string }
  | { kind: 'start'; term: number }
  | { kind: 'pass-mark' | 'at-risk' | 'semesters' | 'terms' }
  | { kind: 'match'; file: string; who: string; candidates: string[]; term: number }
  | { kind: 'same-name'; name: string; candidate: string }
);

/** What the forms show. It is filled in as far as the work got, and it names students. */
export interface Findings {
  files: FileReport[];
  terms: TermReport[];
  columns: ColumnReport[];
  outcome?: OutcomeSettings;
  questions: Question[];
  /** What the user should know, in whole sentences that name no student. */
  notes: string[];
}

/** It has either `settings` and `roster`, or a `problem`. */
export interface PreparedData extends Findings {
  settings?: DataSettings;
  roster?: Roster;
  problem?: string;
}
