import { pick, rowsWhere } from '../numeric/rows';
import type { DatedMarks } from '../roster/roster';
import { coursework } from './coursework';
import { derivedName, type Feature, type Frame, type Work } from './frame';
import { withoutPlacesOf } from './places';
import { standing } from './standing';

/** How an item of the dated marks is named among the sources that a fit leaves out. */
export const itemKey = (name: string): string => derivedName('marks', `item/${name}`);

export function summariesOf({ marks, endDay }: Work, size: number): Feature[] {
  const summaries = [...coursework({ size, endDay }, marks), ...standing(marks, size)];
  const { unknown } = marks;
  if (!unknown) return summaries;
  return summaries.map((feature) => ({
    ...feature,
    unknown,
    values: feature.values.map((value, row) => (unknown[row] ? NaN : value)),
  }));
}

function withItems(marks: DatedMarks, kept: Int32Array): DatedMarks {
  const places = new Map(Array.from(kept, (item, place) => [item, place]));
  const entries = rowsWhere(marks.item.length, (entry) => places.has(marks.item[entry]));
  const keptBefore = new Uint32Array(marks.item.length + 1);
  marks.item.forEach((item, entry) => (keptBefore[entry + 1] = keptBefore[entry] + Number(places.has(item))));
  return {
    ...marks,
    start: marks.start.map((first) => keptBefore[first]),
    score: pick(marks.score, entries),
    day: pick(marks.day, entries),
    items: Array.from(kept, (item) => marks.items[item]),
    item: Uint32Array.from(entries, (entry) => places.get(marks.item[entry])!),
  };
}

/** The folds of a stage nearly always leave out the same items. */
const latest = new WeakMap<Work, { key: string; work: Work; summaries: Map<string, Feature> }>();

/** The frame as it would be had some items never been set, and with no place on a column among `leftOut`. */
export function withoutItems(whole: Frame, leftOut: string[] = []): Frame {
  const frame = withoutPlacesOf(whole, leftOut);
  const { work, rowCount } = frame;
  if (!work || !leftOut.length) return frame;
  const { items } = work.marks;
  const kept = rowsWhere(items.length, (item) => !leftOut.includes(itemKey(items[item].name)));
  if (kept.length === items.length) return frame;
  const key = kept.join();
  if (latest.get(work)?.key !== key) {
    const rest = { ...work, marks: withItems(work.marks, kept) };
    const summaries = new Map(summariesOf(rest, rowCount).map((feature) => [feature.name, feature]));
    latest.set(work, { key, work: rest, summaries });
  }
  const made = latest.get(work)!;
  return {
    ...frame,
    work: made.work,
    features: frame.features.map((feature) => made.summaries.get(feature.name) ?? feature),
  };
}
