import type { DatedMarks, Values } from '../roster/roster';

export type Group = 'background' | 'marks' | 'activity';

/** What a user thinks of as one variable. Importance and contributions are added up over its features. */
export interface Source {
  /** A student table's column by its name in the recipe; anything worked out here by a prefixed key. */
  name: string;
  /** A column's name to show, as its file gives it. To name any source, use `sourceLabel`. */
  columnLabel?: string;
  group: Group;
  /** Set where it describes one resource of the course, and so rests on that resource's name. */
  resource?: string;
  /** Set where it is a column of the student tables. */
  isColumn?: true;
  /** Set where it is a student's place in their class: the name of the source that it is a place on. */
  placeOf?: string;
}

export interface Feature extends Values {
  /** Distinct within a frame, and the same for the same thing in any term. */
  name: string;
  source: Source;
  /** 1 where a blank says only that the files cannot tell, and not that the student lacks something. */
  unknown?: Uint8Array;
  /** Whether it is the logarithm of one more than a count. */
  isLogarithm?: boolean;
  /** Whether it is a column that is said to be known before anything has happened. */
  isFromStart?: boolean;
}

/** The dated marks as they stood at a stage. */
export interface Work {
  marks: DatedMarks;
  endDay: number;
}

/** Every student's predictors at one stage, before blanks are filled and categories encoded. */
export interface Frame {
  rowCount: number;
  features: Feature[];
  /** What clusters are fitted on. They are not predictors themselves. */
  counts?: Feature[];
  /** Beside `counts`: 1 for each student whose activity is unknown, and who is in no cluster. */
  uncounted?: Uint8Array;
  /** What its summaries of dated marks were made from. */
  work?: Work;
  /** The places in class on its columns, which stay here where the features are narrowed. */
  places?: Feature[];
}

export const derivedName = (group: Group, key: string): string => `${group}/${key}`;

/** A feature that is its own source. */
export function derivedFeature(group: Group, key: string, values: Float64Array): Feature {
  const name = derivedName(group, key);
  return { name, values, source: { name, group } };
}
