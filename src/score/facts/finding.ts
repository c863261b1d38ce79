import type { Fact } from '../../explain/fact';

/** What can be put right this week, such as missed work or unpaid fees; and what is past changing, such as an entrance mark. */
export type Reach = 'mendable' | 'fixed';

/** A fact that could be given. */
export interface Finding {
  fact: Fact;
  /** Whether it stands out from the class. One that does not is given only where a listed student has little else. */
  isClear: boolean;
  /** The columns and resources that it speaks of, by their names as a model's sources. */
  sources?: string[];
  /** Unset for what the student can do better from now on, such as marks. */
  reach?: Reach;
}

/** How far one of a model's sources moves a student's prediction the bad way; below zero for the good way. */
export type Pull = [source: string, size: number];
