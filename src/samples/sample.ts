import Papa from 'papaparse';
import type { Draft } from '../recipe/schema';
import type { Results } from '../results/results';
import type { ThisWeek } from '../results/this-week';
import type { Remembering } from '../results/weeks/occasion';
import type { Message } from '../text/message';
import type { StepId } from '../text/step-name';

/** The finished study that is on screen. */
export interface Scene {
  results: Results;
  inputs: Remembering;
  list: ThisWeek;
  /** A student's name, as it may be shown. */
  nameOf(row: number): string;
  signal?: AbortSignal;
}

export type Answer = (scene: Scene) => Promise<string>;

/** A question of a guided path. */
export interface Stop {
  step: StepId;
  text: Message;
  answer: Answer;
}

/** Simulated data that opens with one click, and a short path through it for a workshop. */
export interface Sample {
  name: Message;
  summary: Message;
  files(): File[];
  draft: Partial<Draft>;
  tour: Stop[];
  /** The exports that are yet to be added, in turn. */
  rounds?: Round[];
}

export interface Round extends Pick<Sample, 'files' | 'tour'> {
  label: Message;
}

export type Cells = (string | number)[];

const ROWS_IN_PART = 20_000;

export function csvOf(name: string, rows: Iterable<Cells>): File {
  const parts: Blob[] = [];
  let waiting: Cells[] = [];
  const flush = (): void => {
    parts.push(new Blob([Papa.unparse(waiting), '\r\n']));
    waiting = [];
  };
  for (const row of rows) if (waiting.push(row) === ROWS_IN_PART) flush();
  flush();
  return new File(parts, name);
}

export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));
