import type { Snapshot } from '../roster/as-of';
import type { Activity } from '../roster/roster';
import type { Feature } from './frame';
import { resourceFeatures, weekOf } from './resources';

/** A count for each resource in each week. */
export function weeklyCounts(snapshot: Snapshot, activity: Activity): Feature[] {
  const weeks = Array.from({ length: weekOf(snapshot.endDay - 1) + 1 }, (_, week) => `week ${week}`);
  return resourceFeatures(snapshot, activity, weeks, (columns, student, entry) => {
    columns[weekOf(activity.day[entry])][student] += activity.count[entry];
  });
}

/** Each resource's running total, Monday to Saturday and Sunday apart. */
export function cumulativeCounts(snapshot: Snapshot, activity: Activity): Feature[] {
  return resourceFeatures(snapshot, activity, ['weekdays', 'Sundays'], (columns, student, entry) => {
    columns[activity.sunday[entry]][student] += activity.count[entry];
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
