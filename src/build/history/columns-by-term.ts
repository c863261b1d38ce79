import { atRows } from '../../read/dictionary';
import type { Column } from '../../read/table';
import type { DataSettings } from '../../roster/resolved';
import { own } from '../../roster/settings';
import { useOf } from '../../roster/use';
import type { Population } from '../population';
import type { RosterColumn } from '../stack';
import { latestEntries, trendsOf, type Panel } from './panel';
import { populationOfStays, TERMS_COLUMN, type Stays } from './stays';
import type { TermStay } from './stays-by-term';
import { columnOfNumbers, workedOut } from './worked-out';

// Recipes name these columns, so they are the same in every language.
const MISSED_COLUMN = 'Terms missed';
const EARLIER_COLUMN = 'Enrolled when the records begin';

/** The students' columns as they stood at each stay, with what their terms so far come to. */
export function populationByTerm(
  students: Population,
  panel: Panel,
  { all: stays, isMidway }: Stays<TermStay>,
  { columns: settings, predictWithProtected }: Pick<DataSettings, 'columns' | 'predictWithProtected'>,
): Population {
  const each = (valueOf: (stay: TermStay) => number): Int32Array => Int32Array.from(stays, valueOf);
  const [through, entries] = [each((stay) => stay.through), each(({ entry }) => entry)];

  function columnsFrom(column: Column): RosterColumn[] {
    const ofStudents = students.columns.find(({ name }) => name === column.name);
    const entry = own(settings, column.name);
    if (!ofStudents || !entry || entry.barred) return [];
    const use = useOf(entry, predictWithProtected);
    // What is known at the start of its term, or only shown, is that of the term itself.
    const isOfTerm = entry.knownFrom === 0 || use === 'shown';
    const latest = latestEntries(panel, column);
    const rows = (isOfTerm ? entries : through).map((last) => latest[last] ?? -1);
    const trends = use === 'predictor' && entry.type === 'number' ? trendsOf(panel, column, through) : [];
    return [
      { ...ofStudents, ...atRows(column, rows), varies: ofStudents.varies },
      ...trends.map((trend) => workedOut(trend, Math.max(2, entry.knownFrom!))),
    ];
  }

  const counted = (name: string, knownFrom: number, valueOf: (stay: TermStay) => number): RosterColumn[] => {
    const column = columnOfNumbers(name, each(valueOf));
    return column.values.length > 2 ? [workedOut(column, knownFrom)] : [];
  };
  return populationOfStays(students, stays, [
    ...panel.columns.flatMap(columnsFrom),
    ...counted(TERMS_COLUMN, 1, ({ terms }) => terms),
    ...counted(MISSED_COLUMN, 1, ({ missed }) => missed),
    ...(isMidway ? counted(EARLIER_COLUMN, 0, ({ first }) => Number(first === 0)) : []),
  ]);
}
