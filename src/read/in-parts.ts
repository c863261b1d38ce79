import Papa from 'papaparse';
import { OPENING_ROWS, type RawRows, type TableBuilder } from './builder';
import { readDelimited, type Delimited } from './delimited';
import { cleanCell } from './dictionary';
import { isFiller } from './row-kinds';

/** Reads part of a file in another worker. */
export type Helper = (part: Delimited) => Promise<RawRows>;

const SEARCHED_BYTES = 2 ** 17;

export const readPart: Helper = async (part) => (await readDelimited(part)).rows();

/** Where the next line starts; NaN if none does soon. */
async function lineAfter({ bytes, dialect }: Delimited, start: number): Promise<number> {
  const searched = new Uint8Array(await bytes.slice(start, start + SEARCHED_BYTES).arrayBuffer());
  return start + (searched.indexOf(dialect.newline.charCodeAt(0)) + 1 || NaN);
}

/**
 * Reads a large file in as many parts as there are workers, cut at line ends. Gives nothing where that cannot be
 * done, as when a cut falls inside quotes, which leaves the part before it unclosed. Nor does it report damage,
 * since a part does not know the numbers of its rows.
 * @param start The text with which the file begins.
 */
export async function readInParts(
  file: Delimited,
  start: string,
  helpers: Helper[],
  onProgress?: (share: number) => void,
): Promise<TableBuilder | undefined> {
  const { data } = Papa.parse<string[]>(start, { ...file.dialect, preview: 4 * OPENING_ROWS });
  const rows = data.filter((row) => !isFiller(row));
  // In UTF-16, the byte of a line end can be half of any character.
  if (rows.length <= OPENING_ROWS || file.encoding.startsWith('utf-16')) return undefined;
  const opening = rows.slice(0, OPENING_ROWS).map((row) => row.map(cleanCell));
  const { bytes } = file;
  const cuts = await Promise.all(
    helpers.map((_, k) => lineAfter(file, Math.floor(((k + 1) * bytes.size) / (helpers.length + 1)))),
  );
  if (cuts.some(Number.isNaN)) return undefined;
  const later = helpers.map((helper, k) =>
    helper({ ...file, opening, bytes: bytes.slice(cuts[k], cuts[k + 1]) }).catch(() => undefined),
  );
  const builder = await readDelimited({ ...file, bytes: bytes.slice(0, cuts[0]) }, onProgress).catch(
    () => undefined,
  );
  const parts = await Promise.all(later);
  if (!builder || parts.includes(undefined)) return undefined;
  for (const part of parts) builder.append(part!);
  return builder;
}
