import { HEAD_ROWS, type RawRows, type TableBuilder } from './builder';
import { readDelimited } from './delimited';
import { textChunks } from './text';

/** Reads part of a file in another worker. */
export type Helper = (part: Blob) => Promise<RawRows>;

const OPENING_BYTES = 2 ** 19;
const LINE_FEED = 10;

export const readPart: Helper = async (part) => (await readDelimited('', textChunks(part))).rows();

/**
 * Reads a large file in as many parts as there are workers, cut at line ends. Each later part goes behind a
 * copy of the file's opening, so that it finds the same header. Gives nothing where that cannot be done, as
 * when a cut falls inside quotes, which leaves the part before it unclosed.
 */
export async function readInParts(
  file: File,
  helpers: Helper[],
  onProgress?: (share: number) => void,
): Promise<TableBuilder | undefined> {
  const bytesAt = async (start: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(start, start + OPENING_BYTES).arrayBuffer());
  const first = await bytesAt(0);
  // In UTF-16, the byte of a line feed can be half of any character.
  if (first.includes(0)) return undefined;
  const starts = helpers.map((_, k) => Math.floor(((k + 1) * file.size) / (helpers.length + 1)));
  const cuts = await Promise.all(
    starts.map(async (start) => start + ((await bytesAt(start)).indexOf(LINE_FEED) + 1 || NaN)),
  );
  const opening = file.slice(0, first.lastIndexOf(LINE_FEED) + 1);
  const shared = await readPart(opening).catch(() => undefined);
  if (!shared || shared.rowCount < HEAD_ROWS || cuts.some(Number.isNaN)) return undefined;
  const [builder, ...parts] = await Promise.all([
    readDelimited(file.name, textChunks(file.slice(0, cuts[0])), onProgress).catch(() => undefined),
    ...helpers.map((helper, k) =>
      helper(new Blob([opening, file.slice(cuts[k], cuts[k + 1])])).catch(() => undefined),
    ),
  ]);
  if (!builder || parts.includes(undefined)) return undefined;
  for (const part of parts) builder.append(part!, shared);
  return builder;
}
