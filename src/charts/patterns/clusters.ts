import { MOST_ROWS } from '../../features/clusters';
import { mean, sum } from '../../numeric/summary';
import type { Stage } from '../../roster/roster';
import type { ClusterProfile, Clusters } from '../../study/patterns/clusters';
import type { Study } from '../../study/runner';
import { capitalised, counted, listed, percent, uncapitalised } from '../../text/format';
import type { DataTable, Row } from '../../text/table';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { outcomeColumn, shareColumn, STUDENTS } from '../columns';
import { axisOf, gridChart, guide, layered, lineChart } from '../forms';
import { colours } from '../palette';
import { hiddenMeans } from '../small-counts';
import { atStage } from '../words';

const clusterName = (cluster: number): string => `Cluster ${cluster + 1}`;

/** A cluster in words, from its profile beside the whole class's. */
function describeCluster({ weekly, sundayShare }: ClusterProfile, all: ClusterProfile[]): string {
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
  const words = [
    level < 0.25
      ? 'barely active'
      : level < 0.75
        ? 'less active than most'
        : level < 1.3
          ? 'about as active as most'
          : level < 2
            ? 'more active than most'
            : 'far more active than most',
    ...(peak >= 0
      ? [`with a burst in week ${peak + 1}`]
      : trend < 0.65
        ? ['fading']
        : trend > 1.5
          ? ['picking up']
          : []),
    ...(sundayShare > Math.max(0.1, 1.6 * overall((each) => each.sundayShare)) ? ['often on Sundays'] : []),
  ];
  return capitalised(listed(words));
}

export function clustersAnswer({ profiles, family, of }: Clusters, stage: Stage): string {
  const when = capitalised(atStage(stage));
  if (!family) return `${when} there is too little activity to cluster.`;
  const sampled =
    of.filter((cluster) => cluster >= 0).length > MOST_ROWS
      ? ` They were fitted on a sample of ${counted(MOST_ROWS, 'student')}.`
      : '';
  if (profiles.length < 2)
    return `${when}, students do not fall into separate ways of using the course: one cluster fits best.`;
  return `${when}, students fall into ${profiles.length} ways of using the course.${sampled}`;
}

const CLUSTER = { key: 'name', label: 'Cluster' };
const BOXES = { weekdays: 'Weekday activity', sundays: 'Sunday activity', outcome: 'Outcome' };

function boxPlots(shown: (ClusterProfile & { name: string })[]): Chart {
  const parts = {
    least: 'Least',
    lower: 'Lower quartile',
    median: 'Standard deviations from the mean',
    upper: 'Upper quartile',
    most: 'Greatest',
  };
  const rows = Object.entries(BOXES).flatMap(([key, what]) =>
    shown.map(({ name, boxes }): Row => ({
      name: `${what}: ${name}`,
      ...Object.fromEntries(Object.keys(parts).map((part, i) => [part, boxes[key as keyof typeof BOXES][i]])),
    })),
  );
  const table = {
    title: 'Activity and outcome in each cluster',
    columns: [CLUSTER, ...Object.entries(parts).map(([key, label]) => ({ key, label, digits: 2 }))],
    rows,
  };
  const [x, y] = [axisOf(table, 'median'), axisOf(table, 'name', { title: null })];
  const span = (from: string, to: string): object => ({ y, x: { ...x, field: from }, x2: { field: to } });
  const layers = [
    { mark: 'rule', encoding: span('least', 'most') },
    { mark: { type: 'bar', size: 11, opacity: 0.7 }, encoding: span('lower', 'upper') },
    {
      mark: { type: 'tick', color: colours.contrast, thickness: 2, size: 14, opacity: 1 },
      encoding: { x, y },
    },
  ];
  return layered(table, layers, {
    under: guide('x', 0),
    height: 18 * rows.length,
    caption: 'Each box holds the middle half of a cluster, and its line runs from the least to the greatest.',
  });
}

export function clusterBlocks(study: Study, { profiles, tried, family }: Clusters, minimum = 0): Block[] {
  const means = profiles.map(({ students, meanOutcome }) => ({ students, mean: meanOutcome }));
  const hidden = hiddenMeans(study.roster.outcome, means, minimum);
  const shown = profiles
    .map((profile, k) => ({ ...profile, name: clusterName(k) }))
    .filter(({ students }, k) => students && !hidden[k]);
  if (!shown.length) return [];
  const table: DataTable = {
    title: hidden.includes(true) ? 'The clusters large enough to show' : 'The clusters',
    columns: [
      CLUSTER,
      { key: 'words', label: 'In words' },
      STUDENTS,
      shareColumn('sureness', 'Mean membership', 0),
      { ...outcomeColumn(study, 'meanOutcome'), interval: undefined },
    ],
    rows: shown.map((profile) => ({
      name: profile.name,
      words: describeCluster(profile, profiles),
      students: profile.students,
      sureness: profile.sureness,
      meanOutcome: profile.meanOutcome,
    })),
  };
  const weekly = {
    title: 'Each cluster week by week',
    columns: [
      CLUSTER,
      { key: 'week', label: 'Week', digits: 0 },
      { key: 'events', label: 'Events for each student', digits: 1 },
    ],
    rows: shown.flatMap(({ name, weekly }) =>
      weekly.map((events, week) => ({ name, week: week + 1, events })),
    ),
  };
  const curves = {
    title: 'How the clusters were chosen',
    columns: [
      { key: 'family', label: 'Family' },
      { key: 'count', label: 'Clusters', digits: 0 },
      { key: 'bic', label: 'BIC', digits: 0 },
    ],
    rows: tried,
  };
  return [
    { table },
    ...(weekly.rows.length
      ? [
          {
            chart: lineChart(weekly, 'week', 'events', {
              series: 'name',
              x: { scale: { zero: false } },
              y: { scale: { zero: true } },
            }),
          },
        ]
      : []),
    // A whisker's end is one student's value.
    ...(minimum ? [] : [{ chart: boxPlots(shown) }]),
    {
      chart: lineChart(curves, 'count', 'bic', {
        series: 'family',
        x: { scale: { zero: false } },
        caption: `Higher is better, so ${family} was chosen. In a family’s name, volume, shape and orientation are each Equal, Variable or the Identity. A family is missing where the counts are too sparse for it.`,
      }),
    },
  ];
}

export function movesChart(before: Clusters, after: Clusters, from: Stage, to: Stage): Chart {
  const rows = before.profiles.flatMap((_, a) =>
    after.profiles.map((_, b) => ({
      from: `${from.name}: ${clusterName(a).toLowerCase()}`,
      to: String(b + 1),
      students: before.of.filter((cluster, row) => cluster === a && after.of[row] === b).length,
    })),
  );
  const columns = [{ key: 'from', label: 'From' }, { key: 'to', label: `Cluster, ${atStage(to)}` }, STUDENTS];
  return gridChart(
    { title: `Moves from ${from.name.toLowerCase()} to ${to.name.toLowerCase()}`, columns, rows },
    'to',
    'from',
    'students',
    {
      caption: `Across: the cluster ${atStage(to)}. At each stage, clusters are numbered from the least active up.`,
    },
  );
}

export function clusterOfStudent({ profiles, of, chance }: Clusters, row: number): Block[] {
  if (profiles.length < 2 || of[row] < 0) return [];
  return [
    `Engagement: ${clusterName(of[row]).toLowerCase()} of ${profiles.length}, with a probability of ${percent(chance[row])}. The cluster as a whole: ${uncapitalised(describeCluster(profiles[of[row]], profiles))}.`,
  ];
}
