import type { Model } from '../model/model';
import type { Messages } from '../outreach/messages/kept';
import { FORMAT, type Draft } from '../recipe/schema';
import { NO_MEMORY, type Memory } from '../results/weeks/memory';
import type { Note } from '../roster/notes';
import type { ByHand } from '../roster/person';

export interface OpenFile {
  /** Tells it from any other file opened before or since, whatever their names. */
  id: number;
  /** A copy of the bytes as they were read. */
  file: File;
  /** The names that the settings know its tables by: its own, or those of the files inside an archive. */
  tables: string[];
}

/** All that the user has given. Everything else is worked out from it. */
export interface Inputs {
  files: OpenFile[];
  draft: Draft;
  /** The file that the draft came from, until the draft has once fitted the files. Until then, what it names in vain is a slip. */
  recipeFile?: string;
  byHand: ByHand;
  notes: Note[];
  /** The lists that were shown, and the changes made to them by hand. */
  memory: Memory;
  /** Templates, and what was typed about single students' messages. None until the user changes any. */
  messages?: Messages;
  /** A model from a file, which scores the latest term in place of a study. */
  model?: Model;
}

export const NO_INPUTS: Inputs = {
  files: [],
  draft: { earlymark: FORMAT, terms: [] },
  byHand: { matches: [], excluded: [] },
  notes: [],
  memory: NO_MEMORY,
};
