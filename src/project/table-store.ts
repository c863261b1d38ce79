import { readTables } from '../read/file';
import type { Table } from '../read/table';
import type { Reading as ReadOptions } from '../read/text';
import type { OpenFile } from './inputs';

interface Kept {
  name: string;
  tables: Table[];
}

/** The tables of the open files, so that each file is read once. */
export class TableStore {
  private readonly kept = new Map<number, Kept>();

  /** Reads a file, and gives the names of its tables. */
  async read({ id, file }: Omit<OpenFile, 'tables'>, options?: ReadOptions): Promise<string[]> {
    const tables = await readTables(file, options);
    this.kept.set(id, { name: file.name, tables });
    return [...new Set(tables.map((table) => table.file))];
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
          name,
          tables: kept.tables.map((table) => ({ ...table, file: name + table.file.slice(kept.name.length) })),
        });
      return this.kept.get(id)!.tables;
    });
  }
}
