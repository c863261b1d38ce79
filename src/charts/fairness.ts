import { FEWEST_OUTCOMES, type Audit, type Gap, type GroupFigures, type ListAudit } from '../decide/audit';
import type { Estimate } from '../evaluate/estimate';
import { sum } from '../numeric/summary';
import type { GapAtStage } from '../study/decision/audits';
import type { Study } from '../study/runner';
import { capitalised, counted, decimal, listed, percent, quoted, withInterval } from '../text/format';
import { estimateCells, estimateColumn, type DataTable, type Row } from '../text/table';
import type { Block } from './block';
import type { Chart } from './chart';
import { STUDENTS } from './columns';
import { dotChart, guide, lineChart } from './forms';
import { stageAxis } from './models/curves';
import { HIDDEN, hiddenGroups, isSmall } from './small-counts';
import { outcomeWords, stageUnit } from './words';

export const TOO_FEW = 'Too few to tell';
const TENTHS = 'none one two three four five six seven eight nine ten'.split(' ');
export const points = (share: number): string => decimal(100 * share, 0);

/** A list's audit, with those of the other lists that one report shows for the same groups. */
type ShownAudit = ListAudit & { shownWith?: ListAudit[] };

/** Group sizes are the same for every list, so a report must hide the same groups in all of its audits. */
export function shownTogether(audits: Audit[], all: Audit[]): Audit[] {
  return audits.map((audit) => {
    const shownWith = all.filter(({ label }) => label === audit.label).flatMap(({ lists }) => lists);
    return { ...audit, lists: audit.lists.map((own): ShownAudit => ({ ...own, shownWith })) };
  });
}

/**
 * The groups whose recall must be hidden, and those whose other rates must be. A good list contacts few
 * without need, so that count is often the only small one, and recall does not give it away.
 */
export function hiddenIn(audit: ShownAudit, minimum: number): Record<'recall' | 'others', boolean[]> {
  const lists = [audit, ...(audit.shownWith ?? [])].map(({ groups }) =>
    groups.map(({ students, atRisk, flagged, caught }) => [
      caught,
      atRisk - caught,
      flagged - caught,
      students - atRisk - flagged + caught,
    ]),
  );
  const hiddenBy = (cells: (counts: number[]) => number[]): boolean[] =>
    hiddenGroups(
      audit.groups.map((_, group) => lists.flatMap((counts) => cells(counts[group]))),
      minimum,
    );
  const any = hiddenBy((counts) => counts);
  // With the list's length, every group's recall would give the total contacted without need.
  const totals = lists.flatMap((counts) => [2, 3].map((cell) => sum(counts.map((own) => own[cell]))));
  const recall = isSmall(minimum, ...totals)
    ? any
    : hiddenBy(([caught, missed, needless, cleared]) => [caught, missed, needless + cleared]);
  return { recall, others: any.map((isHidden, group) => isHidden || recall[group]) };
}

/** "Female", or "Gender 0" where the level says nothing alone. */
const groupName = ({ label }: Audit, { name }: GroupFigures): string =>
  quoted(
    /^\p{Lu}\p{Ll}{3,}$/u.test(name) && !/^(None|Other|True|False)$/.test(name) ? name : `${label}: ${name}`,
  );

function inTen(a: number, b: number): [string, string] {
  const [x, y] = [a, b].map((share) => Math.round(10 * share));
  return x === y || [x, y].some((tenths) => tenths % 10 === 0)
    ? [`${percent(a)} of the`, percent(b)]
    : [`${TENTHS[x]} in ten`, `${TENTHS[y]} in ten`];
}

/** The verdict rests on error rates, and first on who is missed. */
export function verdictOf(study: Study, audit: Audit, list = 0, minimum = 0): string {
  const { groups, verdicts } = audit.lists[list];
  const { recall, falsePositiveRate: needless } = verdicts;
  const hidden = hiddenIn(audit.lists[list], minimum).recall;
  const name = (group: number): string => groupName(audit, groups[group]);
  const isShown = ({ high, low }: Gap): boolean => !hidden[high] && !hidden[low];
  const by = quoted(audit.label);
  if (groups.length < 2) return `Every student has the same ${by}, so there are no groups to compare.`;
  if (!recall)
    return `By ${by} there are too few to tell: fewer than two groups have ${FEWEST_OUTCOMES} students who ${outcomeWords(study)}.`;
  const more = needless?.isClear
    ? ` Among those not at risk, ${name(needless.high)} students are flagged more often than ${name(needless.low)} students.`
    : '';
  if (!recall.isClear) {
    const allowed = isShown(recall)
      ? ` The data still allow a gap of up to ${points(recall.largest)} points.`
      : '';
    return `By ${by}, the gap in who is missed cannot be told from zero.${allowed}${more}`;
  }
  if (!isShown(recall))
    return `The list misses more of the ${name(recall.low)} students who ${outcomeWords(study)} than of the ${name(recall.high)} students.${more}`;
  const [worse, better] = inTen(
    1 - groups[recall.low].recall!.estimate,
    1 - groups[recall.high].recall!.estimate,
  );
  return `${capitalised(worse)} ${name(recall.low)} students who ${outcomeWords(study)} are never flagged, against ${better} for ${name(recall.high)}.${more}`;
}

/** The audit with the largest clear gap, or failing that the first. */
export function worstAudit(audits: Audit[]): Audit {
  const size = ({ lists: [{ verdicts }] }: Audit): number =>
    verdicts.recall?.isClear ? 2 + verdicts.recall.lower : verdicts.recall ? 1 : 0;
  return audits.reduce((a, b) => (size(b) > size(a) ? b : a));
}

export const rate = (key: string, label: string): DataTable['columns'][0] =>
  estimateColumn(key, label, 0, true);

export function groupRows(audit: ListAudit, minimum: number): Row[] {
  const hidden = hiddenIn(audit, minimum);
  return audit.groups.map((group, i): Row => {
    const { name, students, atRisk } = group;
    if (hidden.recall[i]) return { name, students: HIDDEN };
    const ifEnough = (key: 'recall' | 'falsePositiveRate' | 'precision', count: number): Row =>
      count < FEWEST_OUTCOMES ? { [key]: TOO_FEW } : estimateCells(key, group[key]);
    const open = {
      name,
      students,
      ...estimateCells('outcomeRate', group.outcomeRate),
      ...ifEnough('recall', atRisk),
      ...estimateCells('calibration', group.calibration),
    };
    if (hidden.others[i]) return { ...open, flagRate: HIDDEN, falsePositiveRate: HIDDEN, precision: HIDDEN };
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
    between: pair && listed([pair.high, pair.low].map((group) => quoted(groups[group].name))),
    figure: !figure ? TOO_FEW : isHidden ? HIDDEN : withInterval(figure, show),
  });
  const gap = (measure: string, found: Gap | undefined, closed = hidden.others): Row =>
    row(`${measure}, in points`, found, found, points, !!found && (closed[found.high] || closed[found.low]));
  return {
    title: 'Gaps between groups',
    columns: [
      { key: 'measure', label: 'Measure' },
      { key: 'between', label: 'Between' },
      { key: 'figure', label: 'Figure (95% interval)', digits: 0 },
    ],
    rows: [
      gap('Recall gap', gaps.recall, hidden.recall),
      gap('False-positive gap', gaps.falsePositiveRate),
      row('Equalised-odds gap, in points', oddsGap, undefined),
      gap('Precision gap', gaps.precision),
      gap('Flag-rate gap', gaps.flagRate),
      row('Disparate-impact ratio', impactRatio, gaps.flagRate, (value) => decimal(value, 2)),
      gap('Flag-rate gap beyond the gap in outcomes', widening),
    ],
  };
}

export function auditBlocks(audit: Audit, minimum = 0): Block[] {
  const [own] = audit.lists;
  if (!hiddenIn(own, minimum).recall.includes(false))
    return [
      `The figures by ${quoted(audit.label)} are hidden, because they would give away counts under ${minimum}. The Fairness step shows them.`,
    ];
  const rows = groupRows(own, minimum);
  const group = { key: 'name', label: audit.label };
  const [recall, calibration] = [
    rate('recall', 'At-risk students caught (recall)'),
    rate('calibration', 'Risk given less real rate'),
  ];
  const drawn = (key: string): Row[] => rows.filter((row) => typeof row[key] === 'number');
  const unclear = rows.filter((row) => row.recall === TOO_FEW).map(({ name }) => quoted(String(name)));
  const { widening } = own;
  const widens =
    widening &&
    (widening.lower > 0 ? 'widens' : widening.upper < 0 ? 'narrows' : 'neither clearly widens nor narrows');
  const charts = [
    dotChart(
      { title: `Recall by ${audit.label}`, columns: [group, recall], rows: drawn('recall') },
      'name',
      'recall',
      {
        x: { scale: { domain: [0, 1] } },
        caption: unclear.length ? `Too few to tell: ${listed(unclear)}.` : undefined,
      },
    ),
    dotChart(
      { title: `Calibration by ${audit.label}`, columns: [group, calibration], rows: drawn('calibration') },
      'name',
      'calibration',
      { under: guide('x', 0), caption: 'Right of the line, the group’s risks are too high on average.' },
    ),
  ];
  const columns = [
    group,
    STUDENTS,
    rate('outcomeRate', 'Outcome rate'),
    rate('flagRate', 'Flag rate'),
    rate('recall', 'Recall'),
    rate('falsePositiveRate', 'False-positive rate'),
    rate('precision', 'Precision'),
  ];
  return [
    ...charts.filter((chart) => chart.rows.length).map((chart) => ({ chart })),
    { table: { title: `The list by ${audit.label}`, columns, rows } },
    { table: gapsTable(own, minimum) },
    `${widens ? `The list ${widens} the gap that is already in the outcomes. ` : ''}Flag rates are reported, but are not the verdict: groups whose outcomes differ should be flagged at different rates. The verdict allows for ${counted(audit.comparisons, 'comparison')}; each interval stands alone.`,
  ];
}

export function gapChart(study: Study, found: GapAtStage[]): Chart {
  const reference = found.findLast(({ gap }) => gap);
  const isPair = reference?.groups.length === 2;
  const rows = found.flatMap(({ stage, gap, groups }) => {
    if (!gap) return [];
    const isTurned = isPair && gap.high !== reference!.gap!.high;
    const signed = isTurned ? { estimate: -gap.estimate, lower: -gap.upper, upper: -gap.lower } : gap;
    return [{ stage: stage.number, behind: groups[gap.low], ...estimateCells('gap', signed) }];
  });
  const label = isPair
    ? `Recall: ${reference!.groups[reference!.gap!.high]} less ${reference!.groups[reference!.gap!.low]}`
    : 'Widest recall gap';
  const columns = [
    { key: 'stage', label: capitalised(stageUnit(study)), digits: 0 },
    rate('gap', label),
    { key: 'behind', label: 'Missed most' },
  ];
  return lineChart(
    { title: `The recall gap by ${stageUnit(study)}, with no remedy`, columns, rows },
    'stage',
    'gap',
    { x: stageAxis(study), under: guide('y', 0) },
  );
}
