import type { Snapshot } from '../roster/as-of';
import type { Activity, Roster } from '../roster/roster';
import { message, type Message } from '../text/message';
import { habits, resourceUse } from './behaviour';
import { cumulativeCounts, detailedCounts, weeklyCounts } from './counts';
import type { Feature, Frame } from './frame';
import { summariesOf } from './without-items';

interface FeatureSet {
  label: Message;
  summary: Message;
  /** What the set adds to background and marks. */
  fromActivity: ((snapshot: Snapshot, activity: Activity) => Feature[])[];
}

export const featureSets = {
  'no-activity': {
    label: message('features.setNoActivity'),
    summary: message('features.setNoActivitySummary'),
    fromActivity: [],
  },
  weekly: {
    label: message('features.setWeekly'),
    summary: message('features.setWeeklySummary'),
    fromActivity: [weeklyCounts],
  },
  cumulative: {
    label: message('features.setCumulative'),
    summary: message('features.setCumulativeSummary'),
    fromActivity: [cumulativeCounts],
  },
  clusters: {
    label: message('features.setClusters'),
    summary: message('features.setClustersSummary'),
    fromActivity: [cumulativeCounts],
  },
  behaviour: {
    label: message('features.setBehaviour'),
    summary: message('features.setBehaviourSummary'),
    fromActivity: [habits, resourceUse],
  },
  habits: {
    label: message('features.setHabits'),
    summary: message('features.setHabitsSummary'),
    fromActivity: [habits],
  },
} satisfies Record<string, FeatureSet>;

export type FeatureSetName = keyof typeof featureSets;

export function buildFrame(snapshot: Snapshot, set: FeatureSetName): Frame {
  const { size, variables, marks, activity, endDay } = snapshot;
  const work = marks && { marks, endDay };
  const { fromActivity }: FeatureSet = featureSets[set];
  return {
    rowCount: size,
    work,
    counts: set === 'clusters' && activity ? detailedCounts(snapshot, activity) : undefined,
    features: [
      ...variables.map(({ name, label, group, values, levels, knownFrom }) => ({
        name,
        values,
        levels,
        isFromStart: knownFrom === 0,
        source: { name, columnLabel: label, group, isColumn: true as const },
      })),
      ...(work ? summariesOf(work, size) : []),
      ...(activity ? fromActivity.flatMap((build) => build(snapshot, activity)) : []),
    ],
  };
}

/** Where under half of the latest term's activity is on known resources, their names are no use. */
export const usableSet = ({ matchedShare }: Roster, wanted: FeatureSetName): FeatureSetName =>
  matchedShare < 0.5 ? 'habits' : wanted;
