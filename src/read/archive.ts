import { unzipSync, type UnzipFileInfo } from 'fflate';
import { problem } from '../text/problem';
import { checkUnpackedSize, limits } from './limits';

/** What a zip holds, without unpacking it. Workbooks are zips too. */
export function zipEntries(file: string, bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, { filter: (entry) => !entries.push(entry) });
  } catch {
    throw problem('read.damaged', { file });
  }
  const unpacked = entries.reduce((total, { originalSize }) => total + originalSize, 0);
  checkUnpackedSize(file, unpacked);
  return entries;
}

/** Folders, and what an operating system adds to an archive. */
const isClutter = (name: string): boolean => /\/$|(^|\/)(__MACOSX\/|\.|Thumbs\.db$)/.test(name);

export function* unzipped(file: string, bytes: Uint8Array, entries: UnzipFileInfo[]): Generator<File> {
  const names = entries.map(({ name }) => name).filter((name) => !isClutter(name));
  if (names.length > limits.filesInArchive) {
    throw problem('read.tooManyFiles', { file, count: names.length, most: limits.filesInArchive });
  }
  const isEncrypted = bytes[6] & 1;
  if (isEncrypted) throw problem('read.lockedArchive', { file });
  for (const name of names) {
    let content: Uint8Array<ArrayBuffer>;
    try {
      content = Object.values(unzipSync(bytes, { filter: (entry) => entry.name === name }))[0];
    } catch {
      throw problem('read.damagedArchive', { file });
    }
    yield new File([content], `${file}/${name}`);
  }
}

export async function gunzipped(file: File): Promise<File> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: Blob[] = [];
  for (let size = 0; ;) {
    const { value } = await reader
      .read()
      .catch(() => Promise.reject(problem('read.damagedArchive', { file: file.name })));
    if (!value) return new File(parts, file.name);
    size += value.length;
    checkUnpackedSize(file.name, size);
    parts.push(new Blob([value]));
  }
}
