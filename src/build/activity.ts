import { sum } from '../numeric/summary';
import { asCodes, codesBelow } from '../read/codes';
import { byName } from '../text/format';
import { problem } from '../text/problem';
import { eventsByStudent, knownResources, type Events } from './events';
import { kindOfLog, type Dropped, type SourceInRoster } from './source';
import type { Activity } from '../roster/roster';

/** Writes a student's events to `order` by day and then slot. Each key ends in its event's place, so a plain sort serves. */
function sortEvents(events: Events, student: number, slots: number, order: Float64Array): number {
  const { day, slot } = events;
  const first = events.start[student];
  const length = events.end[student] - first;
  const places = 2 ** (32 - Math.clz32(length));
  for (let i = 0; i < length; i++) order[i] = (day[first + i] * slots + slot[first + i]) * places + i;
  order.subarray(0, length).sort();
  if (length && !Number.isSafeInteger(Math.max(-order[0], order[length - 1])))
    throw problem('data.tooManyEvents');
  for (let i = 0; i < length; i++) order[i] = first + (order[i] & (places - 1));
  return length;
}

/** A log's kind, and any day of term in the middle of which it hands over to the next download. */
interface Joint {
  kind: string;
  endsWithin: number;
}

const jointOf = (source: SourceInRoster): Joint => ({
  kind: kindOfLog(source),
  endsWithin: (source.settings.found.download?.endsWithin ?? NaN) - source.startDay,
});

const overlap = (a: Joint, b: Joint, day: number): boolean =>
  a.kind === b.kind && a.endsWithin !== day && b.endsWithin !== day;

/** Adds up the events of one student, day and resource. Where downloads overlap, the fullest counts alone. */
function merged(
  events: Events,
  order: Float64Array,
  from: number,
  to: number,
  logs: Joint[],
  dropped: Dropped[],
): number {
  let total = 0, kept = 0, keptRows = 0, keptSource = -1; // prettier-ignore
  for (let i = from; i < to;) {
    const source = events.source[order[i]];
    let count = 0, rows = 0; // prettier-ignore
    for (; i < to && events.source[order[i]] === source; i++, rows++) count += events.count[order[i]];
    if (keptSource < 0 || !overlap(logs[source], logs[keptSource], events.day[order[from]])) total += kept;
    else if (count > kept) dropped[keptSource].repeated += keptRows;
    else {
      dropped[source].repeated += rows;
      continue;
    }
    kept = count;
    keptRows = rows;
    keptSource = source;
  }
  return total + kept;
}

/** Counts are nearly always small and whole, and every worker holds a copy. */
function narrowest(counts: Float32Array): Activity['count'] {
  let most = 0;
  for (let i = 0; i < counts.length; i++) {
    if (counts[i] !== (counts[i] & 0xffff)) return counts.slice();
    if (counts[i] > most) most = counts[i];
  }
  return asCodes(counts, most + 1);
}

/** Sources of one kind must be next to each other. */
export function buildActivity(
  sources: SourceInRoster[],
  size: number,
): { activity: Omit<Activity, 'unknown' | 'joinedDay'>; dropped: Dropped[] } {
  const resources = [...new Set(sources.flatMap(knownResources))].sort(byName);
  const events = eventsByStudent(sources, resources, size);
  const { dropped } = events;
  const logs = sources.map(jointOf);
  const lengths = events.end.map((end, student) => end - events.start[student]);
  const order = new Float64Array(lengths.reduce((a, b) => Math.max(a, b), 0));
  const room = sum(lengths);
  const start = new Uint32Array(size + 1);
  const day = new Int16Array(room);
  const resource = codesBelow(resources.length, room);
  const count = new Float32Array(room);
  const sunday = new Uint8Array(room);
  let entries = 0;
  for (let student = 0; student < size; student++) {
    const length = sortEvents(events, student, 2 * resources.length, order);
    for (let from = 0, to = 0; from < length; from = to, entries++) {
      const when = events.day[order[from]];
      const slot = events.slot[order[from]];
      do to++;
      while (to < length && events.slot[order[to]] === slot && events.day[order[to]] === when);
      day[entries] = when;
      resource[entries] = slot >> 1;
      sunday[entries] = slot & 1;
      count[entries] = merged(events, order, from, to, logs, dropped);
    }
    start[student + 1] = entries;
  }
  const activity = {
    resources,
    start,
    day: day.slice(0, entries),
    resource: resource.slice(0, entries),
    count: narrowest(count.subarray(0, entries)),
    sunday: sunday.slice(0, entries),
    byDay: sources.every(
      ({ settings: { time, found } }) => time && !found.inWeeks?.includes(time) && !found.cells?.spansDays,
    ),
  };
  return { activity, dropped };
}
