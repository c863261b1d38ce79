import { stageOfRow } from '../../results/facts';
import type { ThisWeek } from '../../results/this-week';
import type { Note } from '../../roster/notes';
import { say } from '../../text/say';
import { stageLabel } from '../../wording/stages';
import { evidenceFields, predictionFields } from './model-fields';
import { sheetOf, type Field, type Sheet } from './sheet';
import { identityFields, shownFields, weekFields, wordFields } from './student-fields';

async function sharedFields(list: ThisWeek, rows: number[], notes: Note[]): Promise<Field[]> {
  return [
    ...(await wordFields(list, rows, notes)),
    ...weekFields(list),
    ...shownFields(list.study),
    ...predictionFields(list),
  ];
}

/** Only those listed, for a mail merge. */
export async function weekList(list: ThisWeek, notes: Note[]): Promise<Sheet> {
  const rows = [...list.rows.filter((row) => list.flagged[row])];
  return sheetOf([...identityFields(list), ...(await sharedFields(list, rows, notes))], rows);
}

/** The current students or, where there are none, the past ones, in the order in which to contact them. */
export async function studentList(list: ThisWeek, notes: Note[]): Promise<Sheet> {
  const rows = [...list.rows];
  const fields: Field[] = [
    ...identityFields(list),
    [say('students.onTheList'), (row) => say(list.flagged[row] ? 'common.yes' : 'common.no')],
    [say('tables.stage'), (row) => stageLabel(stageOfRow(list, row))],
    ...(await sharedFields(list, rows, notes)),
    ...evidenceFields(list),
  ];
  return sheetOf(fields, rows);
}
