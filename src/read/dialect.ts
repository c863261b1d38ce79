import Papa from 'papaparse';
import { indexOfLeast } from '../numeric/summary';

/** The carriage return of a Windows line end is trimmed from the last cell, so that line ends can be mixed. */
export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
}

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 100_000;
const SAMPLE_ROWS = 100;

/** How many of the first rows a separator cuts into the commonest number of cells, if that is above one. */
function evenRows(sample: string, dialect: Dialect): number {
  const { data, errors } = Papa.parse<string[]>(sample, { ...dialect, preview: SAMPLE_ROWS });
  const tally = new Map<number, number>();
  for (const { length } of data) if (length > 1) tally.set(length, (tally.get(length) ?? 0) + 1);
  const rows = data.filter((row) => row.join('').trim()).length;
  const split = data.filter(({ length }) => length > 1).length;
  return split < rows / 3 ? 0 : split + Math.max(0, ...tally.values()) - errors.length;
}

/** Papa Parse's own guess reads ten rows, and is misled by a title and by decimal commas. */
export function dialectOf(text: string): Dialect {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const newline = sample.split(/\r(?!\n|\r\n)/).length > sample.split('\n').length ? '\r' : '\n';
  const scores = SEPARATORS.map((delimiter) => evenRows(sample, { delimiter, newline }));
  if (Math.max(...scores) > 0)
    return { delimiter: SEPARATORS[indexOfLeast(scores.map((score) => -score))], newline };
  // Moodle offers colons, which otherwise belong to times.
  return { delimiter: /^[^\r\n]*\p{L}"?:"?\p{L}/u.test(sample) ? ':' : '\t', newline };
}
