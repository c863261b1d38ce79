import type { Source } from '../features/frame';

/** One source variable's part in one student's prediction. */
export interface Reason {
  source: Source;
  /** On the model's raw scale. */
  contribution: number;
  /** Whether it moves the prediction the bad way: a mark toward failing, or a risk up. */
  isConcern: boolean;
  /** The student's own value. A number's `standing` is in standard deviations from the training mean. */
  value: string;
  number: number;
  standing: number;
  /** Set where the value is a 1 or a 0 that stands for yes or no. */
  answer?: boolean;
}

export const TOP = 5;

/** What a note may speak of, and what it may not. */
export interface NoteFacts {
  /** The student's five largest contributions, less any that are protected. */
  top: Reason[];
  /** Every variable that the model knows, so that a note cannot name another. */
  sources: { name: string; label: string }[];
  /** The names and levels of the protected columns. */
  protectedWords: string[];
  /** By source name. */
  wordings: Map<string, { wording?: string; action?: string }>;
}
