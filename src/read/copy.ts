import { limits, MEGABYTE } from './limits';

const PART_BYTES = 16 * MEGABYTE;

/**
 * A browser reads a chosen file from disk each time, and fails once it has been renamed or saved again. A copy
 * stays as it was read. A file too large for any project is not copied.
 */
export async function copyOf(file: File): Promise<File> {
  if (file.size > limits.unpackedBytes) return file;
  const parts: Blob[] = [];
  for (let from = 0; from < file.size; from += PART_BYTES)
    parts.push(new Blob([await file.slice(from, from + PART_BYTES).arrayBuffer()]));
  return new File(parts, file.name);
}
