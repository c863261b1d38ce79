// The data settings once nothing is left open. With the tables, they decide the roster.
import type { FollowUp, History } from './history-settings';
import type { KeyKind } from './person';
import type {
  ColumnDraft,
  DataDraft,
  Derivation,
  OutcomeSettings,
  TableDraft,
  TermDraft,
  Validation,
} from './settings';

export interface KeySettings {
  kind: KeyKind;
  /** None for the row number. */
  columns: string[];
}

/** How a table's cells become the rows of a log, or of a table of marks. */
export interface Cells {
  /** Each with the resource or piece of work that it is, and the time in its header. */
  columns: { name: string; what: string; time?: string }[];
  /** The columns that are repeated on each row. */
  kept: string[];
  /** Where the headers give the times, the name of the column that they make. */
  timeColumn?: string;
  /** For a register, the marks that count as an event. */
  present?: string[];
  areMarks?: boolean;
  /** Whether a count covers several days, and how long after its header's date it is complete. */
  spansDays?: boolean;
  daysLater?: number;
  /** The last columns, in which nothing has been entered. */
  toCome?: string[];
}

/** How a list of students is made from the people in some logs. */
export interface OfLogs {
  logs: Pick<TableDraft, 'file' | 'sheet'>[];
  /** Each with its header in the logs. */
  columns: { name: string; from: string; meaning: KeyKind | 'first-name' | 'last-name' }[];
  /** The places among all those people of the ones who are no students. */
  without: number[];
}

/** How a log fits the later downloads of it. */
export interface Download {
  /** Its resources that have been renamed since. */
  renamed: Record<string, string>;
  /** The day, since 1970, of which it has the first part and the next download the rest. */
  endsWithin?: number;
  /** The first and last of its days that a later download has too. */
  repeated?: [number, number];
}

export interface TableSettings extends TableDraft {
  role: NonNullable<TableDraft['role']>;
  id: string[];
  /** What follows is worked out again from each export, so no recipe file holds it. */
  found: {
    idKind: KeyKind;
    /** Every way in which the table names people. */
    keys: KeySettings[];
    /** Of a compound `id`, the part that names the person. */
    person?: string;
    /** Rows with one key are different students if they differ on one of these columns. */
    telling?: string[];
    /** In the list of students, the columns that may name their section, group or course. */
    sectionColumns?: string[];
    /** In a list of students, the column that seems to give the day on which each joined. */
    joinedAt?: string;
    /** The columns of times that number weeks. */
    inWeeks?: string[];
    /** In a table of one week's counts, the columns that hold them. */
    counts?: string[];
    /** A log's names for handing work in. */
    handInEvents?: string[];
    /** The further sections, whose rows are stacked below its own. */
    sections?: { draft: TableDraft; folded?: string[] }[];
    /** A list's dated columns. Settings of their own follow, with `cells`. */
    folded?: string[];
    cells?: Cells;
    ofLogs?: OfLogs;
    download?: Download;
    /** Where terms share a file, the rows that are this term's: from one day since 1970, and before another. */
    dates?: { from?: number; until?: number };
  };
}

/** How far a running term's gradebook has got. No recipe file holds it. */
export interface Marking {
  /** The pieces of work that nobody has a mark for. */
  unmarked: number;
  /** The day of its download, as YYYY-MM-DD, where it says. */
  downloaded?: string;
}

/** A piece of work's scale in one term. */
export interface Scaled {
  /** What its marks are multiplied by, to be on the roster's scale. */
  times: number;
  /** Its points in this term. */
  outOf?: number;
  /** Numbers that are no marks, such as 999. */
  codes: number[];
}

export interface TermSettings {
  name: string;
  id: number;
  /** The first lists the students. */
  tables: TableSettings[];
  start?: string;
  end?: string;
  /** Its days with teaching or marks in them; 0 where nothing is dated. No recipe file holds it. */
  length: number;
  /** For a running term: how many days its files cover, and the `asOf` that it was worked out from. */
  running?: { days: number; idleDays: number; asOf: string | number | true };
  /** Set where a running term is held back for a section's newer files. No recipe file holds it. */
  awaitsSection?: true;
  marking?: Marking;
  /** A running term's earlier gradebooks: the days that each covered, and the marks that it had. No recipe file holds it. */
  exported?: { days: number; marked: string[] }[];
  emptyResults?: TermDraft['emptyResults'];
  /** Set where the user has said that it is over. */
  saidFinished?: { unmarked?: string[] };
  /** As the draft has them. */
  items: Pick<TermDraft, 'sameAs' | 'scales'>;
  /** This term's names for what earlier terms, or a model, know by another. */
  renamed: { columns: Record<string, string>; resources: Record<string, string> };
  /** By this term's names. */
  scaled: Record<string, Scaled>;
}

export interface ColumnSettings extends Omit<ColumnDraft, 'knownFrom'> {
  /** Null where it has no stage. */
  knownFrom: number | null;
  /** Whether it is a mark or score. No recipe file holds this. */
  isScore?: boolean;
  /** For a column of grades, in letters or words: whether it is a piece of work. No recipe file holds this. */
  isGraded?: boolean;
  /** Why no setting can make it a predictor: it shapes the test, restates the outcome, or tells of contact. */
  barred?: 'design' | 'layout' | 'outreach';
}

/** A stage that current students have not reached if they have nothing but zeros and blanks in these columns. */
export interface ResultsToCome {
  stage: number;
  columns: string[];
}

export interface DataSettings {
  terms: TermSettings[];
  /** Whether there is neither a finished term nor a model. The outcome then need name no column. No recipe file holds it. */
  isBySigns: boolean;
  lowMarksAreBest?: boolean;
  history?: History;
  followUp: FollowUp;
  sameAs?: DataDraft['sameAs'];
  /** The resources that a model from a file knows, which then count in place of earlier terms'. */
  knownResources?: string[];
  where: NonNullable<DataDraft['where']>;
  outcome: OutcomeSettings & Required<Pick<OutcomeSettings, 'event'>>;
  /** The column that says which year or run a student is in, and its levels from the earliest. */
  cohorts?: { column: string; order: string[]; isInTime: boolean; areTerms?: true };
  /** The students' own cohorts, where `cohorts` are the times of their stays. */
  intakes?: DataSettings['cohorts'];
  /** The outcome's values by which a running term's student has already left. No recipe file holds them. */
  valuesOfLeaving: string[];
  locked: string[];
  validation: Validation;
  leftAt: string | null;
  isLeftAtProposed: boolean;
  outreach?: DataDraft['outreach'];
  /** An entry for each column that is a variable, and for each derived one. */
  columns: Record<string, ColumnSettings>;
  otherColumns: Required<NonNullable<DataDraft['otherColumns']>>;
  takeProposals?: boolean;
  /** The column that names each row's course. */
  course: string | null;
  derived: Derivation[];
  predictWithProtected: boolean;
  markingDelay: Required<NonNullable<DataDraft['markingDelay']>>;
  stages: NonNullable<DataDraft['stages']>;
  stageUnit: NonNullable<DataDraft['stageUnit']>;
  /** The days of the longest term; 0 where nothing is dated. No recipe file holds it. */
  termDays: number;
  /** No recipe file holds it. */
  resultsToCome?: ResultsToCome[];
  /** What stage 0 is. */
  opening: 'enrolment' | 'beforeTeaching';
}
