import { quantileCuts } from '../numeric/cells';
import { allRows, pick } from '../numeric/rows';
import { extent, mean } from '../numeric/summary';
import type { Binning } from './settings';

const MOST_ROUNDS = 50;

function kMeans(sorted: Float64Array, start: number[]): number[] {
  let cuts = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const edges = [0, ...cuts.map((cut) => sorted.findIndex((value) => value >= cut)), sorted.length];
    const centres = edges
      .slice(1)
      .map((end, k) => mean(sorted.subarray(edges[k], end)))
      .filter(Number.isFinite);
    const next = centres.slice(1).map((centre, k) => (centre + centres[k]) / 2);
    if (next.join() === cuts.join()) break;
    cuts = next;
  }
  return cuts;
}

/** Fayyad and Irani (1993): splits where the outcome's entropy falls most, while that pays for describing the cut. */
function byDescriptionLength(sorted: Float64Array, hits: Float64Array, from: number, to: number): number[] {
  const part = (start: number, end: number): { entropy: number; classes: number } => {
    const share = (hits[end] - hits[start]) / (end - start);
    return share % 1
      ? { entropy: -share * Math.log2(share) - (1 - share) * Math.log2(1 - share), classes: 2 }
      : { entropy: 0, classes: 1 };
  };
  const [whole, size] = [part(from, to), to - from];
  let best = { at: 0, gain: 0 };
  for (let at = from + 1; at < to; at++) {
    const gain =
      sorted[at] > sorted[at - 1]
        ? whole.entropy - ((at - from) * part(from, at).entropy + (to - at) * part(at, to).entropy) / size
        : 0;
    if (gain > best.gain) best = { at, gain };
  }
  if (!best.at) return [];
  const [below, above] = [part(from, best.at), part(best.at, to)];
  const cost =
    Math.log2(size - 1) +
    Math.log2(3 ** whole.classes - 2) -
    whole.classes * whole.entropy +
    below.classes * below.entropy +
    above.classes * above.entropy;
  if (best.gain * size <= cost) return [];
  return [
    ...byDescriptionLength(sorted, hits, from, best.at),
    (sorted[best.at - 1] + sorted[best.at]) / 2,
    ...byDescriptionLength(sorted, hits, best.at, to),
  ];
}

/** A cut with as few digits, from three on, as part the values in the same way. */
function shortened(cut: number, sorted: Float64Array): number {
  const above = sorted.findIndex((value) => value >= cut);
  const tries = Array.from({ length: 12 }, (_, more) => Number(cut.toPrecision(3 + more)));
  return tries.find((each) => each > sorted[above - 1] && each <= sorted[above]) ?? cut;
}

/** Cut points for a column of numbers. `atRisk` runs parallel to it, and only the supervised method reads it. */
export function cutPoints(
  values: Float64Array,
  atRisk: Float64Array,
  binning: Binning,
  bins: number,
): number[] {
  const order = allRows(values.length)
    .filter((row) => !Number.isNaN(values[row]))
    .sort((a, b) => values[a] - values[b]);
  const sorted = pick(values, order);
  const [low, high] = extent(sorted);
  const hits = new Float64Array(order.length + 1);
  order.forEach((row, i) => (hits[i + 1] = hits[i] + atRisk[row]));
  const ways: Record<Binning, () => number[]> = {
    width: () => Array.from({ length: bins - 1 }, (_, k) => low + ((k + 1) * (high - low)) / bins),
    frequency: () => quantileCuts(sorted, bins).cuts,
    'k-means': () => kMeans(sorted, quantileCuts(sorted, bins).cuts),
    mdl: () => byDescriptionLength(sorted, hits, 0, sorted.length),
  };
  if (!(high > low)) return [];
  return [...new Set(ways[binning]().map((cut) => shortened(cut, sorted)))];
}
