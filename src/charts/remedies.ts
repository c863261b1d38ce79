import type { Audit, ListAudit } from '../decide/audit';
import type { Estimate } from '../evaluate/estimate';
import type { Remedies } from '../study/decision/audits';
import { decimal, percent, quoted, withInterval } from '../text/format';
import type { DataTable, Row } from '../text/table';
import type { Block } from './block';
import { hasSmallCounts, money, REMEDY_NAMES } from './decision';
import { groupRows, hiddenIn, points, rate, TOO_FEW } from './fairness';
import { dotChart } from './forms';
import { HIDDEN } from './small-counts';

export function remedyBlocks({ lists, audits }: Remedies, minimum = 0): Block[] {
  const [equalised, ...others] = audits;
  const { currency } = lists[0].settings;

  const isShown = (audit: Audit, list: number, rates: 'recall' | 'others' = 'recall'): boolean =>
    !hiddenIn(audit.lists[list], minimum)[rates].includes(true);
  const text = (figure: Estimate | undefined, show: (value: number) => string, isOpen = true): string =>
    !figure ? TOO_FEW : isOpen ? withInterval(figure, show) : HIDDEN;
  const across = (measure: string, cell: (list: number) => string): Row => ({
    measure,
    ...Object.fromEntries(lists.map(({ remedy }, list) => [remedy, cell(list)])),
  });
  const hasTotals = (list: number): boolean =>
    !hasSmallCounts(lists[0], minimum) && !hasSmallCounts(lists[list], minimum);
  const level = (measure: string, key: 'recall' | 'precision'): Row =>
    across(measure, (list) => text(equalised.lists[list].overall[key], percent, hasTotals(list)));
  const change = (measure: string, key: keyof ListAudit['change'], show = points): Row =>
    across(measure, (list) =>
      list
        ? text(
            equalised.lists[list].change[key],
            show,
            key === 'gap' ? isShown(equalised, 0) && isShown(equalised, list) : hasTotals(list),
          )
        : '',
    );
  const gaps = (audit: Audit): Row =>
    across(`Recall gap by ${audit.label}, in points`, (list) =>
      text(audit.lists[list].gaps.recall, points, isShown(audit, list)),
    );
  const table: DataTable = {
    title: 'Remedies, at the same size of list',
    columns: [
      { key: 'measure', label: 'Measure (95% interval)' },
      ...lists.map(({ remedy }) => ({ key: remedy, label: REMEDY_NAMES[remedy], digits: 0 })),
    ],
    rows: [
      { ...gaps(equalised), marked: true },
      change('Change in that gap, in points', 'gap'),
      across('Equalised-odds gap, in points', (list) =>
        text(equalised.lists[list].oddsGap, points, isShown(equalised, list, 'others')),
      ),
      level('Recall', 'recall'),
      change('Change in recall, in points', 'recall', (share) => decimal(100 * share)),
      level('Precision', 'precision'),
      change('Change in precision, in points', 'precision', (share) => decimal(100 * share)),
      change('Money gained or lost', 'value', (amount) => money(amount, currency)),
      ...others.map(gaps),
    ],
  };
  const rows = lists.flatMap(({ remedy }, list) =>
    groupRows(equalised.lists[list], minimum)
      .filter(({ recall }) => typeof recall === 'number')
      .map((row) => ({ ...row, remedy: REMEDY_NAMES[remedy] })),
  );
  const chart = dotChart(
    {
      title: 'Recall under each remedy',
      columns: [
        { key: 'remedy', label: 'Remedy' },
        { key: 'name', label: equalised.label },
        rate('recall', 'Recall'),
      ],
      rows,
    },
    'remedy',
    'recall',
    { series: 'name', height: 24 * rows.length, x: { scale: { domain: [0, 1] } } },
  );
  return [
    ...(rows.length ? [{ chart }] : []),
    { table },
    `A cutoff for each group uses ${quoted(equalised.label)} at the moment of decision, which some laws forbid. Retraining (exponentiated gradient) needs it only in training, unless you have made it a predictor. Changes are paired with no remedy, student by student.`,
  ];
}
