import type { Outcome } from '../../numeric/outcome';
import { pick, type Rows } from '../../numeric/rows';
import { mean } from '../../numeric/summary';
import { barAmong, AT_ANY_STAGE, closeness, followsOutcome } from '../../variables/near-perfect';
import type { Feature } from '../frame';
import { sampled } from './screen';

export type PairSign = 'difference' | 'ratio' | 'equality';

export interface Pair {
  names: string[];
  sign: PairSign;
}

interface Form {
  sign: PairSign;
  /** Writes the two columns' combination for each row. */
  write(a: Float64Array, b: Float64Array, into: Float64Array): void;
}

function divide(a: Float64Array, b: Float64Array, into: Float64Array): void {
  for (let row = 0; row < into.length; row++) into[row] = a[row] / b[row];
}

const EQUALITY: Form = {
  sign: 'equality',
  write(a, b, into) {
    for (let row = 0; row < into.length; row++) into[row] = Math.abs(Math.sign(a[row] - b[row]));
  },
};

const OF_NUMBERS: Form[] = [
  EQUALITY,
  {
    sign: 'difference',
    write(a, b, into) {
      for (let row = 0; row < into.length; row++) into[row] = a[row] - b[row];
    },
  },
  { sign: 'ratio', write: divide },
  { sign: 'ratio', write: (a, b, into) => divide(b, a, into) },
];

const SAMPLE = 64;
/** Up to 32 columns, this takes in every pair. */
const PAIRS_IN_ALL = 1000;
const FEWEST_NEIGHBOURS = 3;
/** How much more of the sample's outcomes a pair must explain than either of its columns does. */
const LEAST_GAIN = 0.2;
const MOST_JUDGED = 6;

interface Column {
  name: string;
  /** At some rows. A level has the same number in every category. */
  at(rows: Rows): Float64Array;
}

function columnsOf(features: Feature[]): Column[] {
  const texts = [...new Set(features.flatMap(({ levels = [] }) => levels))].sort();
  const codes = new Map(texts.map((text, code) => [text, code]));
  return features.map(({ name, values, levels }) => {
    const shared = levels?.map((text) => codes.get(text)!);
    const at = (rows: Rows): Float64Array =>
      shared ? pick(values, rows).map((level) => shared[level] ?? NaN) : pick(values, rows);
    return { name, at };
  });
}

const isMostlyKnown = (values: Float64Array): boolean =>
  values.filter(Number.isFinite).length >= values.length / 2;

interface Candidate {
  columns: [Column, Column];
  form: Form;
  gain: number;
}

/** Like columns are of like size, or share their levels, so each is tried with its neighbours in order of the mean. */
function candidatesAmong(columns: Column[], forms: Form[], rows: Rows, outcomes: Float64Array): Candidate[] {
  const ordered = columns
    .map((column) => {
      const values = column.at(rows);
      return {
        column,
        values,
        size: mean(values.filter(Number.isFinite)),
        alone: closeness(values, outcomes),
      };
    })
    .filter(({ values }) => isMostlyKnown(values))
    .sort((a, b) => a.size - b.size);
  const neighbours = Math.max(FEWEST_NEIGHBOURS, Math.floor(PAIRS_IN_ALL / ordered.length));
  const combined = new Float64Array(rows.length);
  const candidates: Candidate[] = [];
  ordered.forEach((a, place) => {
    for (const b of ordered.slice(place + 1, place + 1 + neighbours)) {
      for (const form of forms) {
        form.write(a.values, b.values, combined);
        const gain = closeness(combined, outcomes) - Math.max(a.alone, b.alone);
        if (gain >= LEAST_GAIN && isMostlyKnown(combined))
          candidates.push({ columns: [a.column, b.column], form, gain });
      }
    }
  });
  return candidates;
}

/** A pair of columns whose difference, ratio or equality all but gives the outcome away, if there is one. */
export function leakingPair(features: Feature[], rows: Rows, outcome: Outcome): Pair | undefined {
  if (features.length < 2 || barAmong(outcome, AT_ANY_STAGE) > 1) return undefined;
  const places = sampled(outcome, SAMPLE);
  const sample = [places.map((place) => rows[place]), pick(outcome.values, places)] as const;
  const candidates = [
    ...candidatesAmong(columnsOf(features.filter(({ levels }) => !levels)), OF_NUMBERS, ...sample),
    ...candidatesAmong(columnsOf(features.filter(({ levels }) => levels)), [EQUALITY], ...sample),
  ];
  const combined = new Float64Array(rows.length);
  for (const { columns, form } of candidates.sort((a, b) => b.gain - a.gain).slice(0, MOST_JUDGED)) {
    form.write(columns[0].at(rows), columns[1].at(rows), combined);
    if (followsOutcome(combined, outcome)) return { names: columns.map(({ name }) => name), sign: form.sign };
  }
  return undefined;
}
