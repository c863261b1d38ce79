import type { Search } from '../../../features/clusters';
import { fitClustering, membershipsOf } from '../../../features/clusters';
import { frameAt } from '../../../features/frames';
import { weekOf } from '../../../features/resources';
import { zeroVectors } from '../../../numeric/products';
import { Random } from '../../../numeric/random';
import { ones, pick } from '../../../numeric/rows';
import { standardOutcome } from '../../../numeric/scaling';
import { mean, quantile, sortedQuantile, sum } from '../../../numeric/summary';
import type { Roster, Stage } from '../../../roster/roster';
import { presentRows } from '../../../score/rows';

export interface ClusterProfile {
  students: number;
  /** The mean probability with which its students belong to it. */
  sureness: number;
  /** Mean events in week 1, 2, and on. */
  weekly: number[];
  /** Its middle student's events so far, and the share of the class with fewer, counting equals as half. */
  typical: { events: number; rank: number };
  /** The resources that take a larger share of its events than of the others', by the widest margin first. */
  favourites: string[];
  sundayShare: number;
  meanOutcome: number;
  /** Least, quartiles and greatest, in standard deviations from the class's mean. */
  boxes: Record<'weekdays' | 'sundays' | 'outcome', number[]>;
}

export interface Clusters extends Pick<Search, 'tried'> {
  family?: string;
  profiles: ClusterProfile[];
  /** Each student's likeliest cluster, or −1, and its probability. */
  of: Int8Array;
  chance: Float32Array;
  seconds: number;
}

function typicalOf(own: Float64Array, all: Float64Array): ClusterProfile['typical'] {
  const events = quantile(own, 0.5);
  return { events, rank: mean(all.map((each) => (1 + Math.sign(events - each)) / 2)) };
}

const MOST_FAVOURITES = 10;

function favouritesOf(resources: string[], byCluster: Float64Array[], cluster: number): string[] {
  const own = byCluster[cluster];
  const others = own.map((events, resource) => sum(byCluster.map((each) => each[resource])) - events);
  const [ownTotal, othersTotal] = [sum(own), sum(others)];
  return resources
    .map((name, resource) => ({ name, margin: own[resource] / ownTotal - others[resource] / othersTotal }))
    .filter(({ margin }) => margin > 0)
    .sort((a, b) => b.margin - a.margin)
    .slice(0, MOST_FAVOURITES)
    .map(({ name }) => name);
}

/** Clusters of everyone still there at a stage. They rest on activity alone, and read no outcome. */
export function findClusters(roster: Roster, { stage, seed }: { stage: Stage; seed: number }): Clusters {
  const size = roster.ids.length;
  const frame = frameAt(roster, stage, 'clusters');
  const rows = presentRows(roster, stage).filter((row) => !frame.uncounted?.[row]);
  const started = performance.now();
  const clustering = fitClustering(frame, rows, new Random(seed, 'clusters'));
  const seconds = (performance.now() - started) / 1000;
  const memberships = membershipsOf(clustering, frame, rows);
  const [of, chance] = [new Int8Array(size).fill(-1), new Float32Array(size)];
  for (const [cluster, own] of memberships.entries()) {
    rows.forEach((row, i) => {
      if (!(own[i] > chance[row])) return;
      of[row] = cluster;
      chance[row] = own[i];
    });
  }

  const { start, day, count, sunday, resource, resources } = roster.activity!;
  const byResource = zeroVectors(memberships.length, resources.length);
  const [weekly, byKind] = [zeroVectors(weekOf(stage.endDay - 1) + 1, size), zeroVectors(2, size)];
  for (const row of rows) {
    for (let entry = start[row]; entry < start[row + 1] && day[entry] < stage.endDay; entry++) {
      weekly[weekOf(day[entry])][row] += count[entry];
      byKind[sunday[entry]][row] += count[entry];
      if (of[row] >= 0) byResource[of[row]][resource[entry]] += count[entry];
    }
  }
  const totals = byKind[0].map((events, row) => events + byKind[1][row]);
  const boxer = (values: Float64Array): ((own: Int32Array) => number[]) => {
    const known = pick(values, rows).filter(Number.isFinite);
    const { centre, spread } = standardOutcome(known, ones(known.length), 1);
    return (own) => {
      const sorted = pick(values, own).filter(Number.isFinite).sort();
      return [0, 0.25, 0.5, 0.75, 1].map((share) => (sortedQuantile(sorted, share) - centre) / (spread || 1));
    };
  };
  const [weekdays, sundays, outcome] = [...byKind, roster.outcome.values].map(boxer);
  const profiles = memberships.map((_, k): ClusterProfile => {
    const own = rows.filter((row) => of[row] === k);
    const [onWeekdays, onSundays] = byKind.map((values) => mean(pick(values, own)));
    return {
      students: own.length,
      sureness: mean(pick(chance, own)),
      weekly: weekly.slice(1).map((values) => mean(pick(values, own))),
      typical: typicalOf(pick(totals, own), pick(totals, rows)),
      favourites: favouritesOf(resources, byResource, k),
      sundayShare: onSundays / (onWeekdays + onSundays),
      meanOutcome: mean(pick(roster.outcome.values, own).filter(Number.isFinite)),
      boxes: { weekdays: weekdays(own), sundays: sundays(own), outcome: outcome(own) },
    };
  });
  return { tried: clustering.tried, family: clustering.best?.family, profiles, of, chance, seconds };
}
