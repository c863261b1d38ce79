import { extent } from '../../numeric/summary';
import type { Study } from '../../study/runner';
import type { Run } from '../../study/runs';
import { percent, whole } from '../../text/format';
import { say, wordedList } from '../../text/say';
import type { DataTable } from '../../text/table';
import { significant, span } from '../../wording/figures';
import { seriesName } from '../../wording/names';

const settingText = (value: number): string => (value % 1 ? significant(value, 2) : whole(value));

/** The range of the numbers that the folds chose, or each of the options. */
function acrossFolds(values: (string | number)[], show: (value: number) => string): string {
  if (!values.every((value) => typeof value === 'number'))
    return wordedList({ items: [...new Set(values.filter(Boolean).map(String))], joiner: 'or' });
  const [least, most] = extent(values).map((end) => show(end));
  return least === most ? least : span(least, most);
}

/** What each method settled for itself in the folds of one stage. */
export function choicesTable(study: Study, runs: Run[]): DataTable {
  const rows = runs.flatMap(({ spec, folds }) =>
    [...new Set(folds.flatMap(({ chosen }) => Object.keys(chosen)))].map((setting) => ({
      method: seriesName(study, spec),
      setting: spec.method === 'auto' ? say('models.shareOf', { method: setting }) : setting,
      chosen: acrossFolds(
        folds.map(({ chosen }) => chosen[setting] ?? 0),
        spec.method === 'auto' ? percent : settingText,
      ),
    })),
  );
  return {
    title: say('models.settingsChosenInsideTrainingRows'),
    columns: [
      { key: 'method', label: say('models.method') },
      { key: 'setting', label: say('models.setting') },
      { key: 'chosen', label: say('models.acrossTheFolds') },
    ],
    rows,
  };
}
