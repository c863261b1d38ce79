// Courses mark and pace their work differently, and a place in the class means the same in all of them.
import { placesAmong } from '../numeric/percentiles';
import type { Classes } from '../roster/as-of';
import { message } from '../text/message';
import { derivedFeature, derivedName, type Feature, type Frame } from './frame';

export const PLACES = { meanPlace: message('features.meanPlace') };
const MEAN_PLACE = derivedName('marks', 'meanPlace');

/** The habits that follow a course's pace. */
const PACED = ['total', 'lastWeek', 'activeDays', 'breadth', 'idleDays'].map((key) =>
  derivedName('activity', key),
);

export const isPaced = ({ name }: Feature): boolean => PACED.includes(name);

/** Each student's place in their class on a feature, from 0 to 100. */
export function placeOn(
  { name, values, source, unknown, isFromStart }: Feature,
  { of, members }: Classes,
): Feature {
  const own = `place/${name}`;
  return {
    name: own,
    values: placesAmong(values, of, members),
    unknown,
    isFromStart,
    source: { name: own, group: source.group, columnLabel: source.columnLabel, placeOf: name },
  };
}

/** A result of the course itself, and not one from before it. */
export const isAveraged = ({ source, isFromStart }: Feature): boolean =>
  source.group === 'marks' && !isFromStart;

/** Each course may have columns of its own, and this is the same thing in all of them. */
export function meanPlace(places: Feature[]): Feature {
  const [totals, counts] = [0, 0].map(() => new Float64Array(places[0].values.length));
  for (const { values } of places) {
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) continue;
      totals[row] += values[row];
      counts[row]++;
    }
  }
  const means = totals.map((total, row) => total / counts[row]);
  const feature = derivedFeature('marks', 'meanPlace', means);
  if (!places.some(({ unknown }) => unknown)) return feature;
  const isUnknown = (row: number): boolean => !counts[row] && places.every(({ unknown }) => unknown?.[row]);
  return { ...feature, unknown: Uint8Array.from(means, (_, row) => Number(isUnknown(row))) };
}

/** The frame with no place that rests on a column left out. */
export function withoutPlacesOf(frame: Frame, leftOut: string[]): Frame {
  const stays = ({ source }: Feature): boolean => !source.placeOf || !leftOut.includes(source.placeOf);
  if (!frame.places || frame.places.every(stays)) return frame;
  const places = frame.places.filter(stays);
  const averaged = places.filter(isAveraged);
  const features = frame.features.filter(stays).flatMap((feature) => {
    if (feature.name !== MEAN_PLACE) return [feature];
    return averaged.length ? [meanPlace(averaged)] : [];
  });
  return { ...frame, places, features };
}

export const isPlace = ({ name, source }: Feature): boolean => !!source.placeOf || name === MEAN_PLACE;
