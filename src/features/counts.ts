import type { Snapshot } from '../roster/as-of';
import type { Activity } from '../roster/roster';
import type { Feature } from './frame';
import { resourceFeatures, weekOf } from './resources';
import { spanOf } from './span';

/** A count for each resource in each week. It is blank for the weeks before a student joined. */
export function weeklyCounts(snapshot: Snapshot, activity: Activity): Feature[] {
  const weeks = Array.from({ length: weekOf(snapshot.endDay - 1) + 1 }, (_, week) => `week ${week}`);
  const features = resourceFeatures(snapshot, activity, weeks, (columns, student, entry) => {
    columns[weekOf(activity.day[entry])][student] += activity.count[entry];
  });
  activity.joinedDay.forEach((day, student) => {
    if (!day) return;
    features.forEach(({ values }, i) => {
      if (i % weeks.length < weekOf(day)) values[student] = NaN;
    });
  });
  return features;
}

/** Each resource's running total, Monday to Saturday and Sunday apart, at the pace of the student's own days. */
export function cumulativeCounts(snapshot: Snapshot, activity: Activity): Feature[] {
  return resourceFeatures(snapshot, activity, ['weekdays', 'Sundays'], (columns, student, entry) => {
    const scale = activity.day[entry] < 0 ? 1 : spanOf(snapshot, activity, student).scale;
    columns[activity.sunday[entry]][student] += scale * activity.count[entry];
  });
}

/** A count for each resource in each week, Sundays apart. */
export function detailedCounts(snapshot: Snapshot, activity: Activity): Feature[] {
  const parts = Array.from({ length: weekOf(snapshot.endDay - 1) + 1 }, (_, week) => [
    `week ${week}`,
    `Sunday ${week}`,
  ]).flat();
  return resourceFeatures(snapshot, activity, parts, (columns, student, entry) => {
    columns[2 * weekOf(activity.day[entry]) + activity.sunday[entry]][student] += activity.count[entry];
  });
}
