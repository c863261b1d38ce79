import type { Classes, Snapshot } from '../roster/as-of';
import type { Activity, Roster, Variable } from '../roster/roster';
import { message, type Message } from '../text/message';
import { habits, resourceUse } from './behaviour';
import { cumulativeCounts, detailedCounts, weeklyCounts } from './counts';
import type { Feature, Frame } from './frame';
import { isAveraged, isPaced, meanPlace, placeOn } from './places';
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

const columnFeature = ({ name, label, group, values, levels, unknown, knownFrom }: Variable): Feature => ({
  name,
  values,
  levels,
  unknown,
  isFromStart: knownFrom === 0,
  source: { name, columnLabel: label, group, isColumn: true },
});

/** A number that a course has a hand in: a result, or whatever else came after the start. */
export const takesPlace = ({ levels, group, knownFrom, isProtected }: Variable): boolean =>
  !levels && !isProtected && (group === 'marks' || knownFrom > 0);

/** The frame with each student's places in their class. */
function withPlaces(frame: Frame, snapshot: Snapshot, classes: Classes, set: FeatureSet): Frame {
  const { variables, activity } = snapshot;
  const places = variables.filter(takesPlace).map((each) => placeOn(columnFeature(each), classes));
  const averaged = places.filter(isAveraged);
  const lacksHabits = activity && set.fromActivity.length && !set.fromActivity.includes(habits);
  const paced = (lacksHabits ? habits(snapshot, activity) : frame.features).filter(isPaced);
  return {
    ...frame,
    places,
    features: [
      ...frame.features,
      ...places,
      ...(averaged.length > 1 ? [meanPlace(averaged)] : []),
      ...paced.map((habit) => placeOn(habit, classes)),
    ],
  };
}

export function buildFrame(snapshot: Snapshot, set: FeatureSetName): Frame {
  const { size, variables, marks, activity, endDay, classes } = snapshot;
  const work = marks && { marks, endDay };
  const { fromActivity }: FeatureSet = featureSets[set];
  const frame = {
    rowCount: size,
    work,
    counts: set === 'clusters' && activity ? detailedCounts(snapshot, activity) : undefined,
    uncounted: set === 'clusters' ? activity?.unknown : undefined,
    features: [
      ...variables.map(columnFeature),
      ...(work ? summariesOf(work, size) : []),
      ...(activity ? fromActivity.flatMap((build) => build(snapshot, activity)) : []),
    ],
  };
  return classes ? withPlaces(frame, snapshot, classes, featureSets[set]) : frame;
}

/** Where under half of the latest term's activity is on known resources, their names are no use. */
export const usableSet = ({ matchedShare }: Roster, wanted: FeatureSetName): FeatureSetName =>
  matchedShare < 0.5 ? 'habits' : wanted;
