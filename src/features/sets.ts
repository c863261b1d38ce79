import type { Snapshot } from '../roster/as-of';
import type { Activity } from '../roster/roster';
import { habits, resourceUse } from './behaviour';
import { cumulativeCounts, detailedCounts, weeklyCounts } from './counts';
import { coursework } from './coursework';
import type { Feature, Frame } from './frame';
import { standing } from './standing';

interface FeatureSet {
  label: string;
  summary: string;
  /** What the set adds to background and marks. */
  fromActivity: ((snapshot: Snapshot, activity: Activity) => Feature[])[];
}

export const featureSets = {
  'no-activity': { label: 'No activity', summary: 'Background and marks only.', fromActivity: [] },
  weekly: {
    label: 'Weekly counts',
    summary: 'A count for each resource in each week.',
    fromActivity: [weeklyCounts],
  },
  cumulative: {
    label: 'Running totals',
    summary: 'The running total for each resource, Sundays apart.',
    fromActivity: [cumulativeCounts],
  },
  clusters: {
    label: 'Clusters',
    summary: 'Running totals, with each student’s membership of the engagement clusters.',
    fromActivity: [cumulativeCounts],
  },
  behaviour: {
    label: 'Behaviour',
    summary: 'How much, how regularly, how recently and how early students worked.',
    fromActivity: [habits, resourceUse],
  },
  habits: {
    label: 'Habits',
    summary: 'Behaviour over the course as a whole, for terms whose resources have other names.',
    fromActivity: [habits],
  },
} satisfies Record<string, FeatureSet>;

export type FeatureSetName = keyof typeof featureSets;

export function buildFrame(snapshot: Snapshot, set: FeatureSetName): Frame {
  const { size, variables, marks, activity } = snapshot;
  const { fromActivity }: FeatureSet = featureSets[set];
  return {
    rowCount: size,
    counts: set === 'clusters' && activity ? detailedCounts(snapshot, activity) : undefined,
    features: [
      ...variables.map(({ name, label, group, values, levels }) => ({
        name,
        values,
        levels,
        source: { name, label, group, isColumn: true as const },
      })),
      ...(marks ? [...coursework(snapshot, marks), ...standing(marks, size)] : []),
      ...(activity ? fromActivity.flatMap((build) => build(snapshot, activity)) : []),
    ],
  };
}
