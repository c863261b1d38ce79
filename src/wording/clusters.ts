import { MOST_ROWS } from '../features/clusters';
import { mean, sum } from '../numeric/summary';
import type { Stage } from '../roster/roster';
import type { ClusterProfile, Clusters } from '../study/jobs/patterns/clusters';
import { percent } from '../text/format';
import { say } from '../text/say';
import { paragraph } from './figures';
import { stageValues } from './stages';

export const clusterName = (cluster: number): string => say('patterns.clusterName', { number: cluster + 1 });

/** By where its middle student stands in the class, since a few very busy students put most under the mean. */
function levelOf({ students, typical }: ClusterProfile, all: ClusterProfile[]): string {
  const everyone = sum(all.map((each) => each.students));
  if (2 * students > everyone || Math.abs(typical.rank - 0.5) < 0.15) return 'usual';
  if (typical.rank > 0.5) return typical.rank > 0.9 ? 'farMore' : 'more';
  const usual = sum(all.map((each) => each.students * each.typical.events)) / everyone;
  return typical.events < 0.2 * usual ? 'barely' : 'less';
}

/** From the second half of the weeks as a multiple of the first. */
function trendOf(ratio: number): string {
  if (ratio < 0.65) return 'fading';
  return ratio > 1.5 ? 'rising' : 'steady';
}

/** A cluster in words, from its profile beside the whole class's. */
function habitsOf(profile: ClusterProfile, all: ClusterProfile[]): string {
  const { weekly, sundayShare } = profile;
  const filled = all.filter(({ students }) => students);
  const overall = (value: (profile: ClusterProfile) => number): number =>
    sum(filled.map((each) => each.students * (value(each) || 0))) /
    sum(filled.map(({ students }) => students));
  const usual = weekly.map((_, week) => overall((each) => each.weekly[week]));
  const against = (from: number, to?: number): number =>
    (sum(weekly.slice(from, to)) + 0.5) / (sum(usual.slice(from, to)) + 0.5);
  const [level, half] = [against(0), Math.floor(weekly.length / 2)];
  const trend = half ? against(-half) / against(0, half) : 1;
  const peak = weekly.findIndex(
    (events, week) => weekly.length > 2 && events > 2.5 * level * usual[week] && events > 2 * mean(weekly),
  );
  return say('patterns.clusterInWords', {
    level: levelOf(profile, filled),
    trend: peak >= 0 ? 'burst' : trendOf(trend),
    week: peak + 1,
    days: sundayShare > Math.max(0.1, 1.6 * overall((each) => each.sundayShare)) ? 'sundays' : 'any',
  });
}

/** Each cluster in words. Those whose habits are alike are told apart by what they use. */
export function describeClusters(profiles: ClusterProfile[]): string[] {
  const habits = profiles.map((profile) => (profile.students ? habitsOf(profile, profiles) : ''));
  const taken = new Set<string>();
  return habits.map((description, k) => {
    if (habits.filter((each) => each === description).length < 2) return description;
    const fuller = profiles[k].favourites.map((resource) =>
      say('patterns.clusterWithResource', { description, resource }),
    );
    const chosen = fuller.find((each) => !taken.has(each)) ?? description;
    taken.add(chosen);
    return chosen;
  });
}

export function clustersAnswer({ profiles, family, of }: Clusters, stage: Stage): string {
  const when = stageValues(stage);
  if (!family) return say('patterns.tooLittleActivity', when);
  if (profiles.length < 2) return say('patterns.oneCluster', when);
  const isSampled = of.filter((cluster) => cluster >= 0).length > MOST_ROWS;
  return paragraph(
    say('patterns.clustersFound', { ...when, count: profiles.length }),
    isSampled && say('patterns.clustersSampled', { count: MOST_ROWS }),
  );
}

export function clusterOfStudent({ profiles, of, chance }: Clusters, row: number): string[] {
  if (profiles.length < 2 || of[row] < 0) return [];
  return [
    say('patterns.clusterOfStudent', {
      number: of[row] + 1,
      count: profiles.length,
      chance: percent(chance[row]),
      description: describeClusters(profiles)[of[row]],
    }),
  ];
}
