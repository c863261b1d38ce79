import { methods } from '../../methods/methods';
import { extent } from '../../numeric/summary';
import { partsOf, type Run } from '../../study/runs';
import type { Study } from '../../study/study';
import { percent, whole } from '../../text/format';
import { say, worded, wordedList } from '../../text/say';
import type { DataTable, Row } from '../../text/table';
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

function choiceRows(study: Study, run: Run): Row[] {
  const { choosesMembers, choiceLabel } = methods[run.spec.method];
  const choices = partsOf(run).map(({ chosen }) => chosen);
  return [...new Set(choices.flatMap(Object.keys))].map((id) => ({
    method: seriesName(study, run.spec),
    setting: choosesMembers ? say('models.shareOf', { method: choiceLabel(id) }) : worded(choiceLabel(id)),
    chosen: acrossFolds(
      choices.map((chosen) => chosen[id] ?? 0),
      choosesMembers ? percent : settingText,
    ),
  }));
}

/** What each method settled for itself in the folds of one stage. */
export function choicesTable(study: Study, runs: Run[]): DataTable {
  const rows = runs.flatMap((run) => choiceRows(study, run));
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
