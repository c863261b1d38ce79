import { cached } from './cache';
import type { Column } from './table';

/** Only `number` has a value. None of the others is a zero. */
export type Status = 'number' | 'empty' | 'excused' | 'absent' | 'awaiting' | 'text';

/** One entry for each of a column's distinct texts. */
export interface Numbers {
  numbers: Float64Array;
  statuses: Status[];
  isPercentage: boolean;
  /** A text that could be read as thousands or as decimals, where nothing in the file settles which. */
  doubt?: string;
}

const EMPTY = /^(|[-–—?.]|--|#?n\/?a|nan|null|\\n|#(value|div\/0|ref)!|not (available|attempted))$/i;
const STATUSES: [Status, RegExp][] = [
  ['empty', EMPTY],
  ['excused', /^(ex|exc|excused|exempt(ed)?|exento|dispens[ée]e?|entschuldigt)$/i],
  ['absent', /^(abs?\.?|ab[ij]|absente?|ausente|assente|abwesend|np|no presentado|dns|missing|d[ée]f)$/i],
  [
    'awaiting',
    /^(needs grading|in progress|ready to post|pending|not graded|ungraded|submitted)\s*(\(.*\))?$/i,
  ],
];
/** A sign, digits with their separators, an exponent, a percent sign, and a remark such as "(18/20)". */
const NUMBER = /^([-+−]?)[$€£]?\s?(\d[\d.,'’\s]*|[.,]\d+)(e[-+]?\d+)?\s*(%|[$€£])?\s*(\([\d\s.,/%]*\))?$/i;
const PLAIN = /^-?\d+$/;
const PLAIN_OR_DECIMAL = /^-?\d+(\.\d+)?$/;
const GROUPED = {
  '.': /^(\d*|[1-9]\d{0,2}([,'’\s]\d{3})+)(\.\d*)?$/,
  ',': /^(\d*|[1-9]\d{0,2}([.'’\s]\d{3})+)(,\d*)?$/,
};

export const isEmptyText = (text: string): boolean => EMPTY.test(text);

/** A number as a decimal that no reader could take for thousands. */
export const unambiguous = (value: number): string => String(value).replace(/^-?\d{1,3}\.\d{3}$/, '$&0');

/** East Asian keyboards type digits, signs and brackets in full-width forms. */
export const halfWidth = (text: string): string =>
  text.replace(/[！-～]+/g, (forms) => forms.normalize('NFKC'));

const statusOfWords = (text: string): Status =>
  STATUSES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'text';

const digitsOf = (text: string): string | undefined => NUMBER.exec(halfWidth(text))?.[2].trim();

export const looksNumeric = (text: string): boolean => marksAllowed(digitsOf(text)).length > 0;

/** Whether a text is neither a number nor a known reason for having none. */
export const isWording = (text: string): boolean => !looksNumeric(text) && statusOfWords(text) === 'text';

function marksAllowed(digits: string | undefined): ('.' | ',')[] {
  return digits === undefined ? [] : (['.', ','] as const).filter((mark) => GROUPED[mark].test(digits));
}

/** The decimal mark of most of the texts that can be read in one way only. */
export function decimalMarkOf(texts: string[]): '.' | ',' | undefined {
  let lead = 0;
  for (const text of texts) {
    const marks = PLAIN.test(text) ? [] : marksAllowed(digitsOf(text));
    if (marks.length === 1) lead += marks[0] === '.' ? 1 : -1;
  }
  return lead > 0 ? '.' : lead < 0 ? ',' : undefined;
}

const SAMPLE = 2000;

const numbersIn = cached((values: string[], decimalMark: Column['decimalMark']): Numbers => {
  const settled = decimalMarkOf(values.slice(0, SAMPLE)) ?? decimalMark;
  const simple = settled === ',' ? PLAIN : PLAIN_OR_DECIMAL;
  const found: Numbers = {
    numbers: new Float64Array(values.length).fill(NaN),
    statuses: [],
    isPercentage: false,
  };
  found.statuses = values.map((text, code): Status => {
    if (simple.test(text)) {
      found.numbers[code] = Number(text);
      return Number.isFinite(found.numbers[code]) ? 'number' : 'text';
    }
    const [, sign, spaced, exponent = '', unit] = NUMBER.exec(halfWidth(text)) ?? [];
    const digits = spaced?.trim();
    const marks = marksAllowed(digits);
    if (!marks.length) return statusOfWords(text);
    if (marks.length > 1 && !settled && digits.includes(',')) found.doubt ??= text;
    const mark = marks.length > 1 ? (settled ?? '.') : marks[0];
    const [units, decimals = ''] = digits.split(mark);
    const value = Number(`${units.replace(/\D/g, '') || 0}.${decimals}${exponent}`);
    if (!Number.isFinite(value)) return 'text';
    found.numbers[code] = sign && sign !== '+' ? -value : value;
    found.isPercentage ||= unit === '%';
    return 'number';
  });
  return found;
});

/** A column is copied on its way into the roster, and again at each edit. Its texts are not, so they are read once. */
export const readNumbers = ({ values, decimalMark }: Column): Numbers => numbersIn(values, decimalMark);

export const numberAt = (column: Column, row: number): number =>
  readNumbers(column).numbers[column.codes[row]];
