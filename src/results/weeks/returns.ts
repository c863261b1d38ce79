// What a project remembers of the workbooks and contact tables that were merged into its record.
import type { DateOrder } from '../../read/dates';
import type { FormField } from '../../read/layouts/own-workbook';
import type { Person } from '../../roster/person';
import type { ContactDetails } from './contact';

/** What a row says of a contact. What was left blank is left out. */
export interface Typed extends Partial<Pick<ContactDetails, 'date' | 'how' | 'result' | 'lookAgain'>> {
  by: string;
  text: string;
  /** Cells that could not be read in full, or are in columns of someone's own, each after its heading. */
  unread: string;
}

/** A row as one copy of a file has it. */
export interface Version {
  typed: Typed;
  file: string;
  /** When and by whom the file says that it was last saved. */
  savedAt?: number;
  savedBy?: string;
}

export interface Source {
  /** The same for the workbooks of one list. It is `TABLE` for a contact table, and empty where it is unknown. */
  book: string;
  /** The date of an entry that gives none. */
  listDate?: string;
}

export const TABLE = 'table';

/** A date that could be either of two. */
export interface Doubt {
  field: 'date' | 'lookAgain';
  text: string;
  dates: string[];
}

/** How a row names its student: by some cells, and by the digest in its reference. */
export interface Named {
  who: string[];
  digest?: string;
}

export interface ReturnedRow extends Version, Source, Named {
  /** The same for the rows of one sheet, which are all different contacts. */
  sheet: string;
  doubts: Doubt[];
  /** For a row that names nobody. */
  above?: Named;
}

export const CAUSES = [
  'nobody',
  'unnamed',
  'several',
  'otherId',
  'date',
  'noDate',
  'future',
  'tooLong',
] as const;

export interface HeldRow extends ReturnedRow {
  cause: (typeof CAUSES)[number];
}

/** Where an entry came from. */
export interface Origin extends Source {
  /** The entry's. */
  id: string;
  /** Every version that was seen. The entry went by one of them last, and others may be in conflict with it. */
  versions: Version[];
  taken: number;
  open: number[];
  /** Sheets that have it and also had rows held. Those rows, once settled, are other contacts. */
  sheets?: string[];
}

/** Which column of another system's table is which. */
export interface Mapping extends Partial<Record<FormField, string>> {
  /** A digest of the table's headings. */
  headings: string;
  /** Each way in which it names the student: a column, or two for a name in parts. */
  student: string[][];
  order?: DateOrder;
}

export interface Returns {
  /** Rows that were dropped before the class could be read. */
  waiting: ReturnedRow[];
  /** Rows that need the user's word. */
  held: HeldRow[];
  origins: Origin[];
  mappings: Mapping[];
  /** The user's word on such rows, each under a digest of what was asked. */
  people: [string, Person][];
  dates: [string, string][];
  discarded: string[];
}

export const NO_RETURNS: Returns = {
  waiting: [],
  held: [],
  origins: [],
  mappings: [],
  people: [],
  dates: [],
  discarded: [],
};
