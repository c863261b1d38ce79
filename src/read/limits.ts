import { problem } from '../text/problem';

export const MEGABYTE = 2 ** 20;

export const limits = {
  textBytes: 4000 * MEGABYTE,
  /** A workbook or archive is held in memory whole. */
  packedBytes: 200 * MEGABYTE,
  unpackedBytes: 1500 * MEGABYTE,
  /** A recipe or a model. */
  savedBytes: 400 * MEGABYTE,
  /** A project's files, and the longest text that could hold the rest of it. */
  projectBytes: 2040 * MEGABYTE,
  nesting: 2,
  filesInArchive: 500,
  rows: 15_000_000,
  columns: 5000,
  rowCharacters: 4 * MEGABYTE,
  /** The terms of all students who are followed over time. Each is a row of the roster. */
  stays: 3_000_000,
};

/** Below this, starting a helper to read part of a file takes longer than it saves. */
export const LEAST_SHARED_BYTES = 8 * MEGABYTE;

const REFUSALS = {
  textBytes: 'read.tooLarge',
  packedBytes: 'read.packedTooLarge',
  unpackedBytes: 'read.unpacksTooLarge',
  savedBytes: 'saved.tooLarge',
  projectBytes: 'saved.tooLargeToOpen',
} as const;

export function checkSize(file: string, bytes: number, limit: keyof typeof REFUSALS): void {
  if (bytes > limits[limit]) throw problem(REFUSALS[limit], { file, megabytes: limits[limit] / MEGABYTE });
}
