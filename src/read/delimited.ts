import Papa from 'papaparse';
import { indexOfLeast } from '../numeric/summary';
import { whole } from '../text/format';
import { TableBuilder } from './builder';
import { limits, refusal } from './limits';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 100_000;
const SAMPLE_ROWS = 100;

type Newline = '\n' | '\r';

/** How many of the first rows a separator cuts into the commonest number of cells, if that is above one. */
function evenRows(sample: string, delimiter: string, newline: Newline): number {
  const { data, errors } = Papa.parse<string[]>(sample, { delimiter, newline, preview: SAMPLE_ROWS });
  const tally = new Map<number, number>();
  for (const { length } of data) if (length > 1) tally.set(length, (tally.get(length) ?? 0) + 1);
  const rows = data.filter((row) => row.join('').trim()).length;
  const split = data.filter(({ length }) => length > 1).length;
  return split < rows / 3 ? 0 : split + Math.max(0, ...tally.values()) - errors.length;
}

/** Papa Parse's own guess reads ten rows, and is misled by a title and by decimal commas. */
function dialectOf(text: string): { delimiter: string; newline: Newline } {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  // The carriage return of a Windows line end is trimmed from the cell.
  const newline = sample.split(/\r(?!\n|\r\n)/).length > sample.split('\n').length ? '\r' : '\n';
  const scores = SEPARATORS.map((delimiter) => evenRows(sample, delimiter, newline));
  // Moodle offers colons, which otherwise belong to times.
  const fallback = Math.max(...scores) <= 0 && /^[^\r\n]*\p{L}"?:"?\p{L}/u.test(sample) ? ':' : undefined;
  const best = Math.max(...scores) > 0 ? SEPARATORS[indexOfLeast(scores.map((score) => -score))] : '\t';
  return { delimiter: fallback ?? best, newline };
}

export async function readDelimited(
  file: string,
  chunks: AsyncIterable<[text: string, share: number]>,
  onProgress?: (share: number) => void,
): Promise<TableBuilder> {
  const builder = new TableBuilder(file);
  let dialect: ReturnType<typeof dialectOf> | undefined;
  let [rest, line] = ['', 0];
  let [last, alike, isShort]: [string[], number, boolean] = [[], 0, false];
  const unclosed = (): Error =>
    refusal(
      file,
      `has a quotation mark in row ${whole(line + 1)} that is never closed, so it is damaged or cut short. Export it again.`,
    );
  // Row by row, so that none outlives the garbage collector's cheapest pass. The bare parser gives each in a list.
  const step = ({ data: [row], errors }: Papa.ParseStepResult<string[][]>): void => {
    if (errors.length) throw unclosed();
    builder.add(row);
    // A short row is a sign of damage only at the end of a long run of full ones.
    isShort = row.length < last.length && alike >= Math.min(20, Math.max(3, line - 1));
    alike = row.length === last.length ? alike + 1 : 0;
    last = row;
    line++;
  };
  for await (const [chunk, share] of chunks) {
    const text = rest + chunk;
    dialect ??= dialectOf(text);
    const { meta }: Papa.ParseResult<string[]> = new Papa.Parser({ ...dialect, step }).parse(
      text,
      0,
      share < 1,
    );
    rest = text.slice(meta.cursor);
    if (rest.length > limits.rowCharacters) throw unclosed();
    onProgress?.(share);
  }
  if (isShort && last.length > 1 && last.at(-1)!.trim())
    throw refusal(file, `ends in the middle of row ${whole(line)}, so it was cut short. Export it again.`);
  return builder;
}
