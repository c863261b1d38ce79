import { ORDERS } from '../../explain/shap';
import type { Source } from '../../features/frame';
import { learners } from '../../learners/registry';
import { extent, mean, standardDeviation } from '../../numeric/summary';
import { append } from '../../roster/columns';
import type { Reason } from '../../explain/reason';
import type { Method } from '../../study/methods';
import type { Study } from '../../study/runner';
import type { Explanation } from '../../study/students/explain';
import { counted, listed, quoted } from '../../text/format';
import type { DataTable, Row, TableColumn } from '../../text/table';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { STUDENTS } from '../columns';
import { axisOf, barChart, guide, layered } from '../forms';
import { colours } from '../palette';

const MOST_SHOWN = 12;
export const NOT_CAUSES =
  'These are associations, not causes: changing a variable need not change the outcome.';

/** What a variable adds to a prediction. More risk is bad news, and more marks are good. */
export type EffectColumn = TableColumn & { isRiseBad: boolean };

export function effectColumn({ roster }: Study, method: Method): EffectColumn {
  const scale = method === 'auto' ? 'log-odds' : learners[method].riskScale;
  return {
    key: 'effect',
    label: roster.outcome.kind === 'mark' ? 'Marks added or taken' : `Risk added or taken (${scale})`,
    digits: 2,
    isRiseBad: roster.outcome.kind === 'risk',
  };
}

export function backgroundSentence(method: Method): string {
  const form = method === 'auto' ? 'both' : learners[method].form;
  const [linear, trees] = [
    'the average of all training students',
    'all the students that each tree was grown on',
  ];
  if (!form)
    return `SHAP values are sampled from ${ORDERS} seeded orders, against one background student: ${linear}.`;
  return `SHAP values are exact. The background is ${{ linear, trees, both: `${linear} for regressions, and ${trees}` }[form]}.`;
}

export interface Effects {
  source: Source;
  size: number;
  reasons: Reason[];
}

/** Sources by the mean size of their contribution, largest first. */
export function rankEffects(explanations: Explanation[]): Effects[] {
  const bySource = new Map<string, Reason[]>();
  for (const { reasons } of explanations)
    for (const reason of reasons) append(bySource, reason.source.name, reason);
  return [...bySource.values()]
    .map((reasons) => ({
      source: reasons[0].source,
      reasons,
      size:
        reasons.reduce((total, { contribution }) => total + Math.abs(contribution), 0) / explanations.length,
    }))
    .sort((a, b) => b.size - a.size);
}

export function rankingBlocks(effects: Effects[], effect: TableColumn, students: number): Block[] {
  if (!effects.length)
    return ['The model gives every student the same prediction, so there is nothing to explain.'];
  const table: DataTable = {
    title: 'What moves predictions most',
    columns: [
      { key: 'name', label: 'Variable' },
      { ...effect, label: `${effect.label}, mean size` },
    ],
    rows: effects.slice(0, MOST_SHOWN).map(({ source, size }) => ({ name: source.label, effect: size })),
  };
  const leaders = listed(effects.slice(0, 3).map(({ source }) => quoted(source.label)));
  return [
    `Across ${counted(students, 'student')}, predictions move most with ${leaders}. ${NOT_CAUSES}`,
    { chart: barChart(table, 'name', 'effect') },
  ];
}

const SWARM_BINS = 60;
const MOST_IN_SWARM = 120;

export function beeswarm(effects: Effects[], effect: TableColumn): Chart {
  const shown = effects.slice(0, MOST_SHOWN);
  const [low, high] = extent(
    shown.flatMap(({ reasons }) => extent(reasons.map(({ contribution }) => contribution))),
  );
  const rows = shown.flatMap(({ source, reasons }) => {
    const stacked = new Int32Array(SWARM_BINS + 1);
    return reasons.slice(0, MOST_IN_SWARM).map(({ contribution, value, standing }): Row => {
      const depth = stacked[Math.round((SWARM_BINS * (contribution - low)) / (high - low || 1))]++;
      const side = Number.isNaN(standing)
        ? 'A category, or blank'
        : standing > 0
          ? 'Above average'
          : 'Below average';
      return {
        name: source.label,
        effect: contribution,
        value,
        side,
        offset: (depth % 2 ? 1 : -1) * Math.tanh(depth / 12),
      };
    });
  });
  const table = {
    title: 'Each student’s contributions',
    columns: [{ key: 'name', label: 'Variable' }, { key: 'value', label: 'Student’s value' }, effect],
    rows,
  };
  const sides = (range: string[]): object => ({
    field: 'side',
    type: 'nominal',
    title: null,
    scale: { domain: ['Above average', 'Below average', 'A category, or blank'], range },
  });
  const encoding = {
    x: axisOf(table, 'effect'),
    y: axisOf(table, 'name', { title: null }),
    yOffset: { field: 'offset', type: 'quantitative', scale: { domain: [-1.3, 1.3] } },
    color: sides([colours.contrast, colours.accent, colours.neutral]),
    shape: sides(['triangle-up', 'triangle-down', 'circle']),
  };
  return layered(table, [{ mark: { type: 'point', filled: true, size: 22 }, encoding }], {
    under: guide('x', 0),
    height: 32 * shown.length,
    caption: `A dot for each of up to ${MOST_IN_SWARM} students.`,
  });
}

export function effectShape({ source, reasons }: Effects, effect: EffectColumn): Chart {
  const title = `The shape of ${source.label}`;
  if (reasons.some(({ number }) => Number.isFinite(number))) {
    const rows = reasons
      .filter(({ number }) => Number.isFinite(number))
      .map(({ number, contribution }) => ({ number, effect: contribution }));
    const table = { title, columns: [{ key: 'number', label: source.label, digits: 2 }, effect], rows };
    return layered(
      table,
      [
        {
          mark: { type: 'circle', opacity: 0.55 },
          encoding: { x: axisOf(table, 'number', { scale: { zero: false } }), y: axisOf(table, 'effect') },
        },
      ],
      { under: guide('y', 0) },
    );
  }
  const byLevel = new Map<string, number[]>();
  for (const { value, contribution } of reasons) append(byLevel, value || 'Not recorded', contribution);
  const rows = [...byLevel]
    .map(([name, all]) => ({ name, effect: mean(all), spread: standardDeviation(all), students: all.length }))
    .sort((a, b) => b.effect - a.effect);
  return barChart(
    {
      title,
      columns: [
        { key: 'name', label: source.label },
        effect,
        { key: 'spread', label: 'Standard deviation', digits: 2 },
        STUDENTS,
      ],
      rows,
    },
    'name',
    'effect',
    { isRiseBad: effect.isRiseBad },
  );
}
