import { tableAsCsv } from '../../export/csv';
import type { DataTable } from '../../text/table';
import { fileStem, saveFile } from '../save-file';

export async function saveTable(table: DataTable): Promise<void> {
  saveFile(`${fileStem(table.title)}.csv`, await tableAsCsv(table));
}
