import { readTables } from '../read/file';
import { isOwnWorkbook } from '../read/layouts/own-workbook';
import type { Table } from '../read/table';
import type { Reading as ReadOptions } from '../read/text';
import type { OpenFile } from './inputs';

interface Kept {
  name: string;
  tables: Table[];
  /** Those of caseload workbooks, which are never student data. */
  sheets: Table[];
}

/** The tables of the open files, so that each file is read once. */
export class TableStore {
  private readonly kept = new Map<number, Kept>();

  /** Reads a file, and gives the names of its tables. */
  async read({ id, file }: Omit<OpenFile, 'tables'>, options?: ReadOptions): Promise<string[]> {
    const all = await readTables(file, options);
    const workbooks = new Set(all.filter(isOwnWorkbook).map((table) => table.file));
    const tables = all.filter((table) => !workbooks.has(table.file));
    this.kept.set(id, { name: file.name, tables, sheets: all.filter((table) => workbooks.has(table.file)) });
    return [...new Set(tables.map((table) => table.file))];
  }

  sheetsOf({ id }: OpenFile): Table[] {
    return this.kept.get(id)!.sheets;
  }

  /** Forgets all other files. One that Undo brings back is read again. */
  keepOnly(files: OpenFile[]): void {
    for (const id of this.kept.keys()) if (!files.some((file) => file.id === id)) this.kept.delete(id);
  }

  unread(files: OpenFile[]): OpenFile[] {
    return files.filter(({ id }) => !this.kept.has(id));
  }

  /** A file may have been given another name since it was read. */
  tablesOf(files: OpenFile[]): Table[] {
    return files.flatMap(({ id, file: { name } }) => {
      const kept = this.kept.get(id)!;
      if (kept.name !== name)
        this.kept.set(id, {
          ...kept,
          name,
          tables: kept.tables.map((table) => ({ ...table, file: name + table.file.slice(kept.name.length) })),
        });
      return this.kept.get(id)!.tables;
    });
  }
}
