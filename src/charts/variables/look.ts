import type { Study } from '../../study/runner';
import type { GroupMean, Relation, Screened } from '../../study/variables/look';
import type { Structure } from '../../study/variables/structure';
import { counted, decimal, listed, quoted, whole } from '../../text/format';
import { estimateCells, type DataTable, type Row } from '../../text/table';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { outcomeColumn, shareColumn, STUDENTS } from '../columns';
import { axisOf, barChart, dotChart, gridChart, layered, seriesOf } from '../forms';
import { hiddenMeans } from '../small-counts';

export const pText = (p: number): string => (p < 0.001 ? '<0.001' : decimal(p, 3));

export function screenAnswer(tests: Screened[], leaks: string[]): string {
  const usable = tests.filter(({ name }) => !leaks.includes(name));
  if (!usable.length)
    return 'The student tables have no variable to look at, so predictions rest on activity or dated marks alone.';
  const clear = usable.filter(({ adjustedP }) => adjustedP < 0.05);
  if (!clear.length)
    return `None of the ${counted(usable.length, 'variable')} goes with the outcome beyond what chance would give.`;
  return `${whole(clear.length)} of ${counted(usable.length, 'variable')} ${clear.length > 1 ? 'go' : 'goes'} with the outcome beyond chance, most of all ${listed(clear.slice(0, 3).map(({ label }) => quoted(label)))}.`;
}

export function screenTable(tests: Screened[], title = 'Each variable against the outcome'): DataTable {
  return {
    title,
    columns: [
      { key: 'label', label: 'Variable' },
      { key: 'test', label: 'Test' },
      { key: 'size', label: 'Effect size', digits: 2 },
      { key: 'information', label: 'Information (bits)', digits: 3 },
      { key: 'raw', label: 'p-value', digits: 3 },
      { key: 'fair', label: 'Adjusted p-value', digits: 3 },
    ],
    rows: tests.map(({ label, test, effect, effectName, information, p, adjustedP }) => ({
      label,
      test,
      information,
      size: `${effectName} ${decimal(effect, 2)}`,
      raw: pText(p),
      fair: pText(adjustedP),
    })),
  };
}

/** The groups that may be shown, as rows. */
export function meanRows(study: Study, groups: GroupMean[], minimum = 0): Row[] {
  const means = groups.map(({ students, mean }) => ({ students, mean: mean.estimate }));
  const hidden = hiddenMeans(study.roster.outcome, means, minimum);
  return groups
    .filter((_, i) => !hidden[i])
    .map(({ name, students, mean }) => ({ name, students, ...estimateCells('mean', mean) }));
}

export function relationChart(study: Study, label: string, relations: Relation[]): Chart {
  const title = `The outcome by ${label}`;
  const [split, series] = [{ key: 'split', label: 'Students' }, relations.length > 1 ? 'split' : undefined];
  if (relations[0]?.levels) {
    const rows = relations.flatMap(({ split, levels }) =>
      meanRows(study, levels!).map((row) => ({ ...row, split })),
    );
    return dotChart(
      {
        title,
        columns: [{ key: 'name', label }, split, outcomeColumn(study), { ...STUDENTS, label: 'Count' }],
        rows,
      },
      'name',
      'mean',
      { series },
    );
  }
  const rows = relations.flatMap(({ split, points, curve }) => [
    ...points!.map((point) => ({ ...point, split, what: 'Observed' })),
    ...curve!.map((point) => ({ ...point, split, what: 'Fitted' })),
  ]);
  const table = {
    title,
    columns: [
      split,
      { key: 'what', label: 'Figure' },
      { key: 'x', label, digits: 2 },
      { ...outcomeColumn(study, 'y'), interval: undefined },
      { ...STUDENTS, label: 'Count' },
    ],
    rows,
  };
  const { color, shape } = seriesOf(table, series);
  const encoding = {
    x: axisOf(table, 'x', { scale: { zero: false } }),
    y: axisOf(table, 'y', { scale: { zero: false } }),
    color,
  };
  const only = (what: string): object => ({ transform: [{ filter: { field: 'what', equal: what } }] });
  return layered(
    table,
    [
      { ...only('Fitted'), mark: 'line', encoding },
      {
        ...only('Observed'),
        mark: { type: 'point', filled: true, size: 45 },
        encoding: { ...encoding, shape },
      },
    ],
    { caption: 'Each point is the mean of a run of students with like values.' },
  );
}

export function protectedChart(
  study: Study,
  found: { label: string; groups: GroupMean[] }[],
  minimum = 0,
): Block[] {
  const rows = found.flatMap(({ label, groups }) =>
    meanRows(study, groups, minimum).map((row) => ({ ...row, name: `${label}: ${row.name}` })),
  );
  return rows.length
    ? [
        {
          chart: dotChart(
            {
              title: 'The outcome by protected group, before any model',
              columns: [{ key: 'name', label: 'Group' }, outcomeColumn(study), STUDENTS],
              rows,
            },
            'name',
            'mean',
          ),
        },
      ]
    : [];
}

export function overlapBlocks({ labels, correlations, inflation, components }: Structure): Block[] {
  if (labels.length < 2) return ['There are too few predictors to overlap.'];
  const inflated = labels
    .map((label, j) => ({ label, inflation: inflation[j] }))
    .filter((row) => row.inflation)
    .sort((a, b) => b.inflation - a.inflation)
    .slice(0, 12);
  let total = 0;
  const shares = components.map(({ share, leaders }, k) => ({
    name: `${k + 1}: ${leaders[0]}`,
    leaders: listed(leaders),
    share,
    total: (total += share),
  }));
  return [
    {
      chart: gridChart(
        {
          title: 'Correlations among the most closely tied predictors',
          columns: [
            { key: 'a', label: 'One' },
            { key: 'b', label: 'Other' },
            { key: 'r', label: 'Correlation', digits: 2 },
          ],
          rows: correlations,
        },
        'a',
        'b',
        'r',
        { diverges: true },
      ),
    },
    {
      chart: barChart(
        {
          title: 'Variance inflation',
          columns: [
            { key: 'label', label: 'Column' },
            { key: 'inflation', label: 'Variance inflation', digits: 1 },
          ],
          rows: inflated,
        },
        'label',
        'inflation',
      ),
    },
    {
      chart: barChart(
        {
          title: 'Principal components',
          columns: [
            { key: 'name', label: 'Component' },
            { key: 'leaders', label: 'Mostly' },
            shareColumn('share', 'Variance explained'),
            shareColumn('total', 'With those before'),
          ],
          rows: shares,
        },
        'name',
        'share',
      ),
    },
  ];
}
