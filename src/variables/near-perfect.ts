import { rocArea } from '../evaluate/ranking';
import type { Outcome } from '../numeric/outcome';
import { pick, rowsWhere } from '../numeric/rows';
import { mean, sum } from '../numeric/summary';
import { correlationOf } from './association';

/** What counts as nearly perfect: the share of a mark's variance that is explained, and a risk's ROC AUC. */
export interface Bar {
  mark: number;
  risk: number;
}

/** No single honest figure does this well, however late in the term. */
export const AT_ANY_STAGE: Bar = { mark: 0.95, risk: 0.985 };
/** Nor does a whole honest model do this well before anything has happened. */
export const AT_THE_START: Bar = { mark: 0.9, risk: 0.97 };

export const FEWEST_ROWS = 20;
/** Students, or for a risk those of the rarer outcome: too few to judge by, and enough for the bar to hold as it is. */
const EVIDENCE = { mark: { least: FEWEST_ROWS, enough: 30 }, risk: { least: 10, enough: 50 } };

/** With few students luck goes further, so the bar rises toward perfection. */
export const raisedBar = (bar: number, count: number, enough: number): number =>
  1 - (1 - bar) * Math.min(1, count / enough);

/** A blank prediction counts as the average. */
export function explainedShare(predicted: Float64Array, actual: Float64Array): number {
  const centre = mean(actual);
  let [left, whole] = [0, 0];
  for (let row = 0; row < actual.length; row++) {
    left += (actual[row] - (Number.isNaN(predicted[row]) ? centre : predicted[row])) ** 2;
    whole += (actual[row] - centre) ** 2;
  }
  return 1 - left / whole;
}

const evidenceIn = ({ kind, values }: Outcome): number =>
  kind === 'mark' ? values.length : Math.min(sum(values), values.length - sum(values));

/** The figure that is nearly perfect among these students. None can reach it where they are too few. */
export function barAmong(outcome: Outcome, bar: Bar, least = EVIDENCE[outcome.kind].least): number {
  const [kind, count] = [outcome.kind, evidenceIn(outcome)];
  const { enough } = EVIDENCE[kind];
  return count < least ? Infinity : raisedBar(bar[kind], count, enough);
}

/** How well some predictions do, in the terms of a bar. */
export const figureOf = (predicted: Float64Array, { kind, values }: Outcome): number =>
  kind === 'mark' ? explainedShare(predicted, values) : rocArea(predicted, values).value;

/** Whether some numbers, where there are any, rise or fall with the outcome nearly perfectly. */
export function followsOutcome(numbers: Float64Array, { kind, values }: Outcome, least?: number): boolean {
  const known = rowsWhere(numbers.length, (row) => Number.isFinite(numbers[row]));
  const [own, outcomes] = [pick(numbers, known), pick(values, known)];
  const bar = barAmong({ kind, values: outcomes }, AT_ANY_STAGE, least);
  if (bar > 1) return false;
  if (kind === 'mark') return correlationOf(own, outcomes) ** 2 >= bar;
  const area = rocArea(own, outcomes).value;
  return Math.max(area, 1 - area) >= bar;
}

/** The squared correlation, over the rows that have a number. It takes one pass, for a first look at many columns. */
export function closeness(numbers: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  let count = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0; // prettier-ignore
  for (let row = 0; row < numbers.length; row++) {
    const number = numbers[row], outcome = outcomes[row]; // prettier-ignore
    if (!Number.isFinite(number)) continue;
    count++;
    x += number;
    y += outcome;
    xx += number * number;
    xy += number * outcome;
    yy += outcome * outcome;
  }
  const spreads = (count * xx - x * x) * (count * yy - y * y);
  return spreads > 0 ? (count * xy - x * y) ** 2 / spreads : 0;
}
