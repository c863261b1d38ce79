import { unzipSync, type UnzipFileInfo } from 'fflate';
import { whole } from '../text/format';
import { checkSize, limits, refusal } from './limits';

const DAMAGED =
  'is damaged, cut short or protected by a password. Make the archive again, or add the files themselves.';

/** What a zip holds, without unpacking it. Workbooks are zips too. */
export function zipEntries(file: string, bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, { filter: (entry) => !entries.push(entry) });
  } catch {
    throw refusal(file, 'is damaged or cut short. Export it again.');
  }
  const unpacked = entries.reduce((total, { originalSize }) => total + originalSize, 0);
  checkSize(file, unpacked, limits.unpackedBytes, 'unpacks to');
  return entries;
}

/** Folders, and what an operating system adds to an archive. */
const isClutter = (name: string): boolean => /\/$|(^|\/)(__MACOSX\/|\.|Thumbs\.db$)/.test(name);

export function* unzipped(file: string, bytes: Uint8Array, entries: UnzipFileInfo[]): Generator<File> {
  const names = entries.map(({ name }) => name).filter((name) => !isClutter(name));
  if (names.length > limits.filesInArchive) {
    throw refusal(file, `holds ${whole(names.length)} files, and the limit is ${limits.filesInArchive}.`);
  }
  const isEncrypted = bytes[6] & 1;
  if (isEncrypted)
    throw refusal(file, 'is protected by a password. Unpack it, and add the files themselves.');
  for (const name of names) {
    let content: Uint8Array<ArrayBuffer>;
    try {
      content = Object.values(unzipSync(bytes, { filter: (entry) => entry.name === name }))[0];
    } catch {
      throw refusal(file, DAMAGED);
    }
    yield new File([content], `${file}/${name}`);
  }
}

export async function gunzipped(file: File): Promise<File> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: Blob[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(() => Promise.reject(refusal(file.name, DAMAGED)));
    if (!value) return new File(parts, file.name);
    checkSize(file.name, (size += value.length), limits.unpackedBytes, 'unpacks to');
    parts.push(new Blob([value]));
  }
}
