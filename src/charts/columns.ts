import { unitOf } from '../study/jobs/variables/known';
import type { Study } from '../study/study';
import { say } from '../text/say';
import { estimateColumn, type TableColumn } from '../text/table';
import { outcomeWords } from '../wording/names';
import { spacingOf, stageNames } from '../wording/stages';

export const studentsColumn = (): TableColumn => ({
  key: 'students',
  label: say('tables.students'),
  digits: 0,
});

/** The same figure, for rows of which one student may have several. */
export const rowsColumn = ({ roster }: Study): TableColumn =>
  unitOf(roster) === 'record' ? { ...studentsColumn(), label: say('tables.records') } : studentsColumn();

/** The same figure, for a table that has another column headed "Students". */
export const countColumn = (): TableColumn => ({ ...studentsColumn(), label: say('tables.count') });

export const stageColumn = (study: Study): TableColumn => ({
  key: 'stage',
  label: spacingOf(study) === 'week' ? say('tables.week') : say('tables.stage'),
  digits: 0,
  names: Object.fromEntries(stageNames(study)),
});

export const shareColumn = (key: string, label: string, digits = 1): TableColumn => ({
  key,
  label,
  digits,
  percent: true,
});

export const outcomeColumn = (study: Study, key = 'mean'): TableColumn =>
  study.roster.outcome.kind === 'mark'
    ? estimateColumn(key, say('tables.meanMark'), 1)
    : estimateColumn(key, say('tables.shareWho', { outcome: outcomeWords(study) }), 0, true);
