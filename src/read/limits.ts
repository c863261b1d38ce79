import { problem } from '../text/problem';

export const MEGABYTE = 2 ** 20;

export const limits = {
  textBytes: 4000 * MEGABYTE,
  /** A workbook or archive is held in memory whole. */
  packedBytes: 200 * MEGABYTE,
  unpackedBytes: 1500 * MEGABYTE,
  nesting: 2,
  filesInArchive: 500,
  rows: 15_000_000,
  columns: 5000,
  rowCharacters: 4 * MEGABYTE,
};

/** Below this, starting a helper to read part of a file takes longer than it saves. */
export const LEAST_SHARED_BYTES = 16 * MEGABYTE;

export function checkSize(file: string, bytes: number, most: number): void {
  if (bytes > most) throw problem('read.tooLarge', { file, megabytes: most / MEGABYTE });
}

export function checkUnpackedSize(file: string, bytes: number): void {
  const most = limits.unpackedBytes;
  if (bytes > most) throw problem('read.unpacksTooLarge', { file, megabytes: most / MEGABYTE });
}
