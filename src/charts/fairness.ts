import type { Audit, ListAudit } from '../decide/audit';
import { FEWEST_OUTCOMES, type Gap } from '../decide/gaps';
import type { Estimate } from '../evaluate/estimate';
import type { GapAtStage } from '../results/audits';
import type { Study } from '../study/study';
import { decimal } from '../text/format';
import { quotedList } from '../text/message';
import { say, worded, wordedList } from '../text/say';
import { estimateCells, estimateColumn, type DataTable, type Row } from '../text/table';
import { auditFootnote, largestGroupSentence } from '../wording/fairness';
import { formatted, negated, paragraph, points } from '../wording/figures';
import { hiddenIn } from '../wording/hidden-groups';
import { hiddenCell } from '../wording/small-counts';
import { spacingOf } from '../wording/stages';
import type { Block } from './block';
import type { Chart } from './chart';
import { stageColumn, studentsColumn } from './columns';
import { dotChart, guide, lineChart } from './forms';
import { stageAxis } from './models/curves';

export const tooFewCell = (): string => say('fairness.tooFewToTell');

/** A figure's cells, ready formatted, or the reason why it is not shown. */
export function figureCells(
  key: string,
  figure: Estimate | undefined,
  show: (value: number) => string,
  isHidden: boolean,
): Row {
  if (!figure) return { [key]: tooFewCell() };
  if (isHidden) return { [key]: hiddenCell() };
  if (Number.isNaN(figure.lower)) return { [key]: say('fairness.about', { figure: show(figure.estimate) }) };
  return estimateCells(key, formatted(figure, show));
}

export const rate = (key: string, label: string): DataTable['columns'][0] =>
  estimateColumn(key, label, 0, true);

export function groupRows(audit: ListAudit, minimum: number): Row[] {
  const hidden = hiddenIn(audit, minimum);
  return audit.groups.map((group, i): Row => {
    const { students, atRisk } = group;
    const name = worded(group.name);
    if (hidden.recall[i]) return { name, students: hiddenCell() };
    const ifEnough = (key: 'recall' | 'falsePositiveRate' | 'precision', count: number): Row =>
      count < FEWEST_OUTCOMES || !group[key] ? { [key]: tooFewCell() } : estimateCells(key, group[key]);
    const open = {
      name,
      students,
      ...estimateCells('outcomeRate', group.outcomeRate),
      ...ifEnough('recall', atRisk),
      ...estimateCells('calibration', group.calibration),
    };
    if (hidden.others[i])
      return { ...open, flagRate: hiddenCell(), falsePositiveRate: hiddenCell(), precision: hiddenCell() };
    return {
      ...open,
      ...estimateCells('flagRate', group.flagRate),
      ...ifEnough('falsePositiveRate', students - atRisk),
      ...ifEnough('precision', group.flagged),
    };
  });
}

function gapsTable(audit: ListAudit, minimum: number): DataTable {
  const { gaps, groups, oddsGap, impactRatio, widening } = audit;
  const hidden = hiddenIn(audit, minimum);
  const row = (
    measure: string,
    figure: Estimate | undefined,
    pair: Gap | undefined,
    show = points,
    isHidden = hidden.others.includes(true),
  ): Row => ({
    measure,
    between:
      pair && !isHidden
        ? wordedList(quotedList([pair.high, pair.low].map((group) => groups[group].name)))
        : '',
    ...figureCells('figure', figure, show, isHidden),
  });
  const gap = (measure: string, found: Gap | undefined, closed = hidden.others): Row =>
    row(measure, found, found, points, !!found && (closed[found.high] || closed[found.low]));
  return {
    title: say('fairness.gapsBetweenGroups'),
    columns: [
      { key: 'measure', label: say('fairness.measure') },
      { key: 'between', label: say('fairness.between') },
      estimateColumn('figure', say('fairness.figureAndInterval'), 0),
    ],
    rows: [
      gap(say('fairness.recallGap'), gaps.recall, hidden.recall),
      gap(say('fairness.falsePositiveGap'), gaps.falsePositiveRate),
      row(say('fairness.equalisedOddsGapInPoints'), oddsGap, undefined),
      gap(say('fairness.precisionGap'), gaps.precision),
      gap(say('fairness.flagRateGap'), gaps.flagRate),
      row(say('fairness.disparateImpactRatio'), impactRatio, gaps.flagRate, (value) => decimal(value, 2)),
      ...(widening ? [gap(say('fairness.widening'), widening)] : []),
    ],
  };
}

export function auditBlocks(audit: Audit, minimum = 0): Block[] {
  const [own] = audit.lists;
  const hidden = hiddenIn(own, minimum).recall;
  if (!hidden.includes(false))
    return [
      paragraph(
        say('fairness.figuresHidden', { column: audit.label, minimum }),
        largestGroupSentence(audit, minimum),
      ),
    ];
  const rows = groupRows(own, minimum);
  const group = { key: 'name', label: worded(audit.label) };
  const [recall, calibration] = [
    rate('recall', say('tables.recall')),
    rate('calibration', say('fairness.riskGivenLessRealRate')),
  ];
  const drawn = (key: string): Row[] => rows.filter((row) => typeof row[key] === 'number');
  const unclear = own.groups
    .filter(({ atRisk }, i) => !hidden[i] && atRisk < FEWEST_OUTCOMES)
    .map(({ name }) => name);
  const by = { column: audit.label };
  const charts = [
    dotChart(
      { title: say('fairness.recallBy', by), columns: [group, recall], rows: drawn('recall') },
      'name',
      'recall',
      {
        x: { scale: { domain: [0, 1] } },
        caption: unclear.length ? say('fairness.tooFewIn', { groups: quotedList(unclear) }) : undefined,
      },
    ),
    dotChart(
      { title: say('fairness.calibrationBy', by), columns: [group, calibration], rows: drawn('calibration') },
      'name',
      'calibration',
      { under: guide('x', 0), caption: say('fairness.calibrationCaption') },
    ),
  ];
  const columns = [
    group,
    studentsColumn(),
    rate('outcomeRate', say('fairness.outcomeRate')),
    rate('flagRate', say('fairness.flagRate')),
    rate('recall', say('fairness.recall')),
    rate('falsePositiveRate', say('fairness.falsePositiveRate')),
    rate('precision', say('fairness.precision')),
  ];
  return [
    ...charts.filter((chart) => chart.rows.length).map((chart) => ({ chart })),
    { table: { title: say('fairness.listBy', by), columns, rows } },
    { table: gapsTable(own, minimum) },
    auditFootnote(audit, minimum),
  ];
}

export function gapChart(study: Study, found: GapAtStage[]): Chart {
  const reference = found.findLast(({ gap }) => gap);
  const isPair = reference?.groups.length === 2;
  const rows = found.flatMap(({ stage, gap, groups }) => {
    if (!gap) return [];
    const isTurned = isPair && gap.high !== reference!.gap!.high;
    const signed = isTurned ? negated(gap) : gap;
    return [{ stage: stage.number, behind: worded(groups[gap.low]), ...estimateCells('gap', signed) }];
  });
  const label = isPair
    ? say('fairness.recallDifference', {
        high: reference!.groups[reference!.gap!.high],
        low: reference!.groups[reference!.gap!.low],
      })
    : say('fairness.widestRecallGap');
  const columns = [
    stageColumn(study),
    rate('gap', label),
    { key: 'behind', label: say('fairness.missedMost') },
  ];
  return lineChart(
    { title: say('fairness.gapByStage', { spacing: spacingOf(study) }), columns, rows },
    'stage',
    'gap',
    { x: stageAxis(study), under: guide('y', 0) },
  );
}
