/** Which of the point and the comma, if either, parts thousands. Any other of the two marks the decimals. */
export type Thousands = 'none' | 'comma' | 'point';

export interface NumberWriting {
  kind: 'number';
  thousands: Thousands;
  /** What to replace in a cell, in turn, to leave a plain number. Points between thousands go first. */
  replacements: [from: string, to: string][];
  /** How many of its numbers have a percent sign. */
  percentages: 'all' | 'some' | 'none';
  /** Numbers that stand for a blank. */
  blanks: number[];
}

/** As YYYY-MM-DD, with or without a time. */
export interface DateWriting {
  kind: 'date';
}

/** Every cell is among the `exceptions`. */
export interface CategoryWriting {
  kind: 'category';
}

/** How a column's cells stand in the user's file, so that a formula can read them as the page did. */
export type Writing = (NumberWriting | DateWriting | CategoryWriting) & {
  column: string;
  /** The texts that its kind's rule would misread, each with its value, which is NaN for a blank. */
  exceptions: [text: string, value: number][];
  /** The cells of another column that say that this one could not have happened. */
  unobserved?: { column: string; texts: string[] };
  /** Why the cells cannot be read from a file by any short rule. */
  obstacle?: 'inNoFile' | 'converted' | 'irregular' | 'cohortInNoFile';
};
