import type { Feature } from '../../../features/frame';
import type { Rows } from '../../../numeric/rows';

const FEWEST_BLANKS = 5;
const SHARED = 0.9;

/**
 * The features whose blanks say something of their own, as work that was never handed in does. Blanks that come
 * together, as in a first term, would tie their columns to each other whatever the values.
 */
export function withOwnBlanks(features: Feature[], train: Rows): Set<string> {
  const gappy = features
    .map(({ name, values }) => ({ name, values, blank: train.filter((row) => Number.isNaN(values[row])) }))
    .filter(({ blank }) => blank.length >= FEWEST_BLANKS);
  const areAlike = (a: (typeof gappy)[number], b: (typeof gappy)[number]): boolean =>
    a.blank.filter((row) => Number.isNaN(b.values[row])).length >=
    SHARED * Math.max(a.blank.length, b.blank.length);
  const own = gappy.filter((each) => !gappy.some((other) => other !== each && areAlike(each, other)));
  return new Set(own.map(({ name }) => name));
}
