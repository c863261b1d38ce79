import type { Table } from '../table';

/** The header and the first rows of a table. */
export interface Head {
  names: string[];
  /** The names through `plain`. */
  words: string[];
  /** The first rows below the header. */
  rows: string[][];
  /** A column's first cells that are not empty. */
  cells(column: number): string[];
}

/** Keeps only what is needed of a cell, as it is read. */
export type Narrow = (text: string) => string;

/** One platform's export. */
export interface Layout {
  about: NonNullable<Table['layout']>;
  /** Every row is kept, even one that looks like a footnote or a row of units. */
  isVerbatim?: boolean;
  recognises(head: Head): boolean;
  /** By column position. */
  narrow?(head: Head): Map<number, Narrow>;
  /** Says what each column means, and leaves out rows that are no student's. The columns match `head`. */
  shape(table: Table, head: Head): Table;
}
