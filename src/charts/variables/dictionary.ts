import { extent } from '../../numeric/summary';
import { cached } from '../../read/cache';
import { dateText } from '../../wording/dates';
import type { Stage, Variable } from '../../roster/roster';
import { say, wordedList } from '../../text/say';
import type { DataTable } from '../../text/table';
import { significant, span } from '../../wording/figures';
import { typeName, useName } from '../../wording/names';
import { stageLabel } from '../../wording/stages';
import { shareColumn } from '../columns';

/** The figures that take a pass over every student. */
const figuresOf = cached(({ values }: Variable): { ends: number[]; blank: number } => {
  let blanks = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) blanks++;
  return { ends: extent(values).filter(Number.isFinite), blank: blanks / values.length };
});

export function rangeOf(variable: Variable): string {
  const { levels, type } = variable;
  if (levels)
    return levels.length > 4
      ? say('variables.levelCount', { count: levels.length })
      : wordedList({ items: levels });
  const ends = figuresOf(variable).ends.map((end) => (type === 'date' ? dateText(end) : significant(end, 5)));
  return ends.length < 2 ? ends.join('') : span(ends[0], ends[1]);
}

export const summaryOf = (variable: Variable): { range: string; blank: number } => ({
  range: rangeOf(variable),
  blank: figuresOf(variable).blank,
});

function useOf({ name, use, isProtected }: Variable, leaks: string[]): string {
  if (leaks.includes(name)) return say('variables.useLeak');
  return isProtected && use === 'predictor' ? say('variables.useAudited') : useName(use);
}

export function dictionaryTable(variables: Variable[], leaks: string[], stages: Stage[]): DataTable {
  const stageText = (from: number): string => {
    const stage = stages.find(({ number }) => number === from);
    if (stage) return stageLabel(stage);
    if (from === Infinity) return '';
    return from ? say('variables.stageNumber', { number: from }) : say('variables.fromTheStart');
  };
  return {
    title: say('variables.dataDictionary'),
    columns: [
      { key: 'label', label: say('tables.variable') },
      { key: 'type', label: say('variables.type') },
      { key: 'range', label: say('variables.values') },
      shareColumn('blank', say('variables.blank'), 0),
      { key: 'stage', label: say('variables.knownFrom') },
      { key: 'use', label: say('variables.use') },
    ],
    rows: variables.map((variable) => ({
      label: variable.label,
      type: typeName(variable.type),
      ...summaryOf(variable),
      stage: stageText(variable.knownFrom),
      use: useOf(variable, leaks),
    })),
  };
}
