// The column of a workbook that says which list and student a row is of, and which columns it was sent out with.
import { hashText } from '../../numeric/random';
import { looksLikeDate } from '../../read/dates';
import { REFERENCE } from '../../read/layouts/own-workbook';
import type { Register } from '../../results/weeks/memory';
import { plain } from '../../text/spelling';

const hashed = (text: string): string => (hashText(text) >>> 0).toString(36).padStart(7, '0');

/** 64 bits, so that no two of 200,000 rows are likely to share one. */
export const digestOf = (text: string): string => hashed(text) + hashed([...text].reverse().join('') + '.');

const SHORT = 4;

/** Of words, however they are cased or spaced. */
export const shortDigest = (text: string): string =>
  hashed(plain(text.toLowerCase()).replaceAll(' ', '')).slice(-SHORT);

export const studentDigest = ({ term, keys, classes }: Register, row: number): string =>
  digestOf(`${term[row]}|${keys[row]}|${classes[row]}`);

export interface Reference {
  listDate: string;
  /** Digests. */
  list: string;
  student: string;
  by: string;
}

export const referenceText = ({ listDate, list, student, by }: Reference): string =>
  `EM1-${listDate.replaceAll('-', '')}-${list}-${student}-${by}`;

export function referenceIn(text: string): Reference | undefined {
  const [found, year, month, day, list, student, by] = REFERENCE.exec(text.toLowerCase()) ?? [];
  const listDate = `${year}-${month}-${day}`;
  return found && looksLikeDate(listDate) ? { listDate, list, student, by } : undefined;
}

/** The end of the column's heading: digests of the headings that name the student, and of the others that are given. */
export const givenMark = (naming: string[], others: string[]): string =>
  `[EM0 ${naming.map(shortDigest).join('')}.${others.map(shortDigest).join('')}]`;

export function givenIn(heading: string): { naming: string[]; others: string[] } | undefined {
  const found = /\[em0 ([\da-z]*)\.([\da-z]*)\]/.exec(heading.toLowerCase());
  const parted = (digests: string): string[] => digests.match(new RegExp(`.{${SHORT}}`, 'g')) ?? [];
  return found ? { naming: parted(found[1]), others: parted(found[2]) } : undefined;
}
