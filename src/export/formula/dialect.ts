import type { Writing } from '../../roster/writing';

/** A cell as a number. `value` never fails, even where the cell is blank. */
export interface NumberCell {
  value: string;
  isBlank: string;
}

export type Branch = [condition: string, then: string];

/** The finished model, with the file's columns in the order that it expects. */
export interface Written {
  columns: string[];
  /** One query; or a sheet's formulas for the cells after its columns, of which the last gives the result. */
  pieces: string[];
}

/**
 * How one language writes the few things that a linear model needs. It notes the columns as they are used, so it
 * serves one model. Users' text goes only through `number` and `is`.
 */
export interface Dialect {
  /** A date is given as days since 1970. */
  number(writing: Writing): NumberCell;
  /** Whether a column holds one of some texts, whatever their case and spacing. */
  is(column: string, texts: string[]): string;
  /** At most one of the conditions may hold. However many there are, they nest no deeper. */
  choose(branches: Branch[], otherwise: string): string;
  /** Never fails, even on a zero. */
  divide(top: string, bottom: string): string;
  all(conditions: string[]): string;
  any(conditions: string[]): string;
  not(condition: string): string;
  clamp(value: string, low: number, high: number): string;
  /** Adds up the terms, and gives the sum to `finish`. */
  whole(terms: string[], finish: (sum: string) => string): Written;
}

export const literal = (value: number): string => (value < 0 ? `(${value})` : String(value));

/** A thing's place in a list, to which it is added if it is new. */
export const placeIn = (list: string[], item: string): number =>
  list.includes(item) ? list.indexOf(item) : list.push(item) - 1;
