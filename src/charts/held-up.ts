import type { HeldTerm, HeldWeek } from '../results/weeks/held-up';
import { say } from '../text/say';
import { estimateCells, estimateColumn, type DataTable, type Row, type TableColumn } from '../text/table';
import { listName } from '../wording/weeks';

const rowOf = (held: HeldWeek): Row => ({
  name: listName(held),
  by: say(`weeks.held.by.${held.by}`),
  listed: held.listed.students,
  caught: held.listed.atRisk,
  byChance: held.byChance,
  ...estimateCells('precision', held.precision),
  atRisk: held.all.atRisk,
  ...estimateCells('recall', held.recall),
  unknown: held.unknown,
  added: say('weeks.held.someOf', { ...held.added }),
  removed: say('weeks.held.someOf', { ...held.removed }),
});

/** @param happened What befell those at risk: "failed". */
export function heldUpTable({ name, weeks }: HeldTerm, happened: string): DataTable {
  const count = (key: string, label: string): TableColumn => ({ key, label, digits: 0 });
  const ifAny: [(week: HeldWeek) => number, TableColumn][] = [
    [({ unknown }) => unknown, count('unknown', say('weeks.held.unknown'))],
    [({ added }) => added.students, { key: 'added', label: say('weeks.held.added', { happened }) }],
    [({ removed }) => removed.students, { key: 'removed', label: say('weeks.held.removed', { happened }) }],
  ];
  return {
    title: say('weeks.held.title', { term: name }),
    columns: [
      { key: 'name', label: say('weeks.held.list') },
      { key: 'by', label: say('weeks.held.by') },
      count('listed', say('weeks.held.listed')),
      count('caught', say('weeks.held.caught', { happened })),
      { key: 'byChance', label: say('weeks.held.byChance'), digits: 1 },
      estimateColumn('precision', say('weeks.held.precision'), 0, true),
      count('atRisk', say('weeks.held.atRisk', { happened })),
      estimateColumn('recall', say('weeks.held.recall'), 0, true),
      ...ifAny.filter(([countIn]) => weeks.some(countIn)).map(([, column]) => column),
    ],
    rows: weeks.map(rowOf),
  };
}
