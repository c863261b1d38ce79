import { cached } from '../../read/cache';
import { stageOfRow } from '../../results/facts';
import type { ThisWeek } from '../../results/this-week';
import type { Memory } from '../../results/weeks/memory';
import type { Note } from '../../roster/notes';
import { say } from '../../text/say';
import { stageLabel } from '../../wording/stages';
import { contactFields } from './contact-fields';
import { evidenceFields, predictionFields } from './model-fields';
import { sheetOf, type Field, type Sheet } from './sheet';
import { identityFields, placeFields, shownFields, weekFields, wordFields } from './student-fields';

/** What the user has written down. */
export interface Written {
  notes: Note[];
  memory: Pick<Memory, 'contacts'>;
}

async function sharedFields(
  list: ThisWeek,
  rows: number[],
  { notes, memory }: Written,
  date: string,
): Promise<Field[]> {
  return [
    ...(await wordFields(list, rows, notes)),
    ...weekFields(list),
    ...placeFields(list),
    ...contactFields(list, memory.contacts, date),
    ...shownFields(list.study),
    ...predictionFields(list),
  ];
}

/** Only those listed, for a mail merge. */
export async function weekList(list: ThisWeek, written: Written, date: string): Promise<Sheet> {
  const rows = [...list.rows.filter((row) => list.flagged[row])];
  return sheetOf([...identityFields(list), ...(await sharedFields(list, rows, written, date))], rows);
}

/** The current students or, where there are none, the past ones, in the order in which to contact them. */
export async function studentList(list: ThisWeek, written: Written, date: string): Promise<Sheet> {
  const rows = [...list.rows];
  const labelOf = cached(stageLabel);
  const fields: Field[] = [
    ...identityFields(list),
    [say('students.onTheList'), (row) => say(list.flagged[row] ? 'common.yes' : 'common.no')],
    [say('tables.stage'), (row) => labelOf(stageOfRow(list, row))],
    ...(await sharedFields(list, rows, written, date)),
    ...evidenceFields(list),
  ];
  return sheetOf(fields, rows);
}
