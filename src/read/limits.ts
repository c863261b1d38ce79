import { quoted, whole } from '../text/format';
import { Problem } from '../text/problem';

const MEGABYTE = 2 ** 20;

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

export const NOT_A_TABLE = 'Add CSV files, workbooks, or a zip of them.';

export const refusal = (file: string, cause: string): Problem => new Problem(`${quoted(file)} ${cause}`);

export function checkSize(file: string, bytes: number, most: number, state = 'is'): void {
  if (bytes <= most) return;
  throw refusal(
    file,
    `${state} over the limit of ${whole(most / MEGABYTE)} MB. Export it as several smaller CSV files.`,
  );
}
