import { extent } from '../../numeric/summary';
import { cached } from '../../read/cache';
import { dateText } from '../../read/dates';
import type { Use, Variable } from '../../roster/roster';
import { counted, listed } from '../../text/format';
import type { DataTable } from '../../text/table';
import { shareColumn } from '../columns';

export const USES: Record<Use, string> = {
  predictor: 'Predictor',
  protected: 'Protected: audited only',
  undated: 'Unused: a result with no stage',
  date: 'Unused: a date; derive days from it',
  ignored: 'Left out: by you, or as a total or stamp',
  design: 'Sets the folds, cohorts or day of leaving',
};

export const TYPES = { number: 'Number', category: 'Category', date: 'Date' };

export function rangeOf({ values, levels, type }: Variable): string {
  if (levels) return levels.length > 4 ? counted(levels.length, 'level') : listed(levels);
  const ends = extent(values).filter(Number.isFinite);
  return ends
    .map((end) => (type === 'date' ? dateText(end) : String(Number(end.toPrecision(5)))))
    .join(' to ');
}

/** The figures that take a pass over every student. */
export const summaryOf = cached((variable: Variable): { range: string; blank: number } => {
  const { values } = variable;
  let blanks = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) blanks++;
  return { range: rangeOf(variable), blank: blanks / values.length };
});

export function dictionaryTable(variables: Variable[], leaks: string[]): DataTable {
  return {
    title: 'Data dictionary',
    columns: [
      { key: 'label', label: 'Variable' },
      { key: 'type', label: 'Type' },
      { key: 'range', label: 'Values' },
      shareColumn('blank', 'Blank', 0),
      { key: 'stage', label: 'Known from', digits: 0 },
      { key: 'use', label: 'Use' },
    ],
    rows: variables.map((variable) => ({
      label: variable.label,
      type: TYPES[variable.type],
      ...summaryOf(variable),
      stage: variable.knownFrom,
      use: leaks.includes(variable.name)
        ? 'Left out: a leak'
        : variable.isProtected && variable.use === 'predictor'
          ? 'Predictor, and audited'
          : USES[variable.use],
    })),
  };
}
