// The points that a piece of work is out of, where its export or its header says.
import { extent } from '../numeric/summary';
import { readNumbers } from './numbers';
import type { Column } from './table';

const POINTS = String.raw`(\d{1,4}(?:[.,]\d{1,2})?)`;
const UNIT = String.raw`(?:pts?|points?|marks?|puntos|pontos|punkte|punti|punten)\.?`;
const OPEN = String.raw`\s*[([]\s*`;
const CLOSE = String.raw`\s*[)\]]`;
/** A slash straight after a digit is a date's or a year's, and "(20%)" is a weight. */
const STATED = [
  String.raw`(?:${OPEN}|[\s_]*)(?<!\p{L})out[ _]?of[ _]*${POINTS}(?:\s*${UNIT})?(?:${CLOSE}|$)`,
  String.raw`(?:${OPEN}|\s+)(?:sur|sobre|von|max(?:imum)?[.:]?)\s*${POINTS}(?:\s*${UNIT})?(?:${CLOSE}|$)`,
  String.raw`${OPEN}${POINTS}\s*${UNIT}${CLOSE}`,
  String.raw`(?:${OPEN}|\s+|(?<=\p{L}))/\s*${POINTS}(?:${CLOSE}|$)`,
].map((pattern) => new RegExp(pattern, 'iu'));
const PERCENT =
  /\s*[([]\s*(%|percent(age)?|pourcentage|porcentaje|porcentagem|prozent(satz)?)\s*[)\]]|(?<![\d\s])\s*%$|(?<=\d)\s%$|^(%|percent(age)?)$/i;
/** Extra credit takes a score up to this many times its points. */
export const MOST_OVER = 1.5;

export function pointsInHeader(header: string): number | undefined {
  const written = STATED.map((pattern) => pattern.exec(header)?.[1]).find(Boolean);
  if (written) return Number(written.replace(',', '.')) || undefined;
  return PERCENT.test(header) ? 100 : undefined;
}

/** A header without what it says of its scale. */
export const withoutPoints = (header: string): string =>
  [...STATED, PERCENT].reduce((left, pattern) => left.replace(pattern, ''), header);

/** A header is believed only where the marks fit it. */
export function outOf(column: Column, header = column.item ?? column.name): number | undefined {
  const { numbers, isPercentage } = readNumbers(column);
  if (isPercentage) return 100;
  if (column.maximum) return column.maximum;
  const points = pointsInHeader(header);
  const [, highest] = extent(numbers.filter(Number.isFinite));
  if (!points || highest > MOST_OVER * points) return undefined;
  // A spreadsheet keeps a percentage as a fraction.
  return points === 100 && highest > 0 && highest <= 1 ? undefined : points;
}
