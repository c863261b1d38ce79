import type { Estimate } from '../evaluate/estimate';
import type { Assessment } from '../outreach/effect/effect';
import type { Bin, Finding } from '../outreach/effect/finding';
import { TARGET, type Plan } from '../outreach/effect/plan';
import { percent } from '../text/format';
import { say } from '../text/say';
import { estimateCells, estimateColumn, type DataTable, type TableColumn } from '../text/table';
import { describedSentences, effectDetails, findingSentence } from '../wording/effect';
import type { Block } from './block';
import type { Chart } from './chart';
import { studentsColumn } from './columns';
import { dotChart, guide, lineChart } from './forms';

const groupColumn = (): TableColumn => ({ key: 'group', label: say('effect.chart.group') });

const rateColumn = (outcome: string): TableColumn =>
  estimateColumn('rate', say('tables.shareWho', { outcome }), 0, true);

const PAIR_HEIGHT = 80;

function pairChart(
  title: string,
  caption: string,
  happened: string,
  groups: [string, number, Estimate][],
): Chart {
  const rows = groups
    .filter(([, students]) => students)
    .map(([group, students, rate]) => ({ group, students, ...estimateCells('rate', rate) }));
  const table = { title, columns: [groupColumn(), studentsColumn(), rateColumn(happened)], rows };
  return dotChart(table, 'group', 'rate', { caption, height: PAIR_HEIGHT });
}

function cutoffChart(bins: Bin[], happened: string): Chart {
  const table = {
    title: say('effect.chart.cutoff', { happened }),
    columns: [
      { key: 'distance', label: say('effect.chart.distance'), digits: 1 },
      groupColumn(),
      studentsColumn(),
      rateColumn(happened),
    ],
    rows: bins.map(({ distance, isOn, students, rate }) => ({
      distance: 100 * distance,
      group: say(isOn ? 'effect.chart.listed' : 'effect.chart.unlisted'),
      students,
      ...estimateCells('rate', rate),
    })),
  };
  return lineChart(table, 'distance', 'rate', {
    series: 'group',
    under: guide('x', 0, say('effect.chart.cut')),
    caption: say('effect.chart.cutoffCaption'),
  });
}

/** The one chart of an assessment: of its effect, or else of what happened. */
export function effectChart(
  { findings: [first], described }: Assessment,
  happened: string,
): Chart | undefined {
  if (first?.effect && first.bins) return cutoffChart(first.bins, happened);
  if (first?.effect)
    return pairChart(say('effect.chart.arms', { happened }), say('effect.chart.armsCaption'), happened, [
      [say('effect.chart.drawn'), first.on.students, first.effect.rates.on],
      [say('effect.chart.undrawn'), first.off.students, first.effect.rates.off],
    ]);
  if (!described) return undefined;
  const { contacted, others } = described;
  return pairChart(
    say('effect.chart.described', { happened }),
    say('effect.chart.describedCaption'),
    happened,
    [
      [say('effect.chart.contacted'), contacted.students, contacted.rate],
      [say('effect.chart.others'), others.students, others.rate],
    ],
  );
}

export const checksTable = ({ design, checks }: Finding): DataTable => ({
  title: say('effect.checksOf', { design }),
  columns: [
    { key: 'check', label: say('effect.checkColumn') },
    { key: 'result', label: say('effect.resultColumn') },
  ],
  rows: checks.map(({ name, holds }) => ({
    check: say(`effect.check.${name}`),
    result: say('effect.result', { holds: String(holds) }),
    marked: holds === false,
  })),
});

/** The answer first. None where no past student was contacted, drawn or near a cutoff. */
export function effectBlocks({ findings, described }: Assessment, happened: string, minimum = 0): Block[] {
  const [first] = findings;
  const sentences = findings.map((finding) => findingSentence(finding, happened, minimum));
  if (first?.effect)
    return [
      sentences[0],
      { items: effectDetails(first, first.effect, happened, minimum) },
      ...sentences.slice(1),
    ];
  return [...(described ? describedSentences(described, happened, minimum) : []), ...sentences];
}

const TERMS_DRAWN = 12;

export function planChart({ detectable, periods, rate }: Plan): Chart {
  const rows = Array.from({ length: TERMS_DRAWN }, (_, further) => ({
    terms: periods + further,
    points: 100 * Math.min(1, detectable * Math.sqrt(periods / (periods + further))),
  }));
  const columns = [
    { key: 'terms', label: say('effect.plan.terms'), digits: 0 },
    { key: 'points', label: say('effect.plan.points'), digits: 0 },
  ];
  return lineChart({ title: say('effect.plan.chart'), columns, rows }, 'terms', 'points', {
    x: { scale: { zero: false, nice: false } },
    y: { scale: { zero: true } },
    under: guide('y', 100 * TARGET),
    caption: say('effect.plan.caption', { rate: percent(rate) }),
    height: 160,
  });
}
