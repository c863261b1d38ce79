import type { Study } from '../study/runner';
import { estimateColumn, type TableColumn } from '../text/table';
import { outcomeWords } from './words';

export const STUDENTS: TableColumn = { key: 'students', label: 'Students', digits: 0 };

export const shareColumn = (key: string, label: string, digits = 1): TableColumn => ({
  key,
  label,
  digits,
  percent: true,
});

export const outcomeColumn = (study: Study, key = 'mean'): TableColumn =>
  study.roster.outcome.kind === 'mark'
    ? estimateColumn(key, 'Mean mark', 1)
    : estimateColumn(key, `Share who ${outcomeWords(study)}`, 0, true);
