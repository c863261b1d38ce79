import { say, worded } from '../../text/say';
import type { Cell } from '../../text/table';
import type { FormColumn } from '../form';
import { mapWithPauses } from '../pause';

export interface Sheet {
  /** The tab's name. The worker that writes the file has no language. */
  title: string;
  header: string[];
  rows: Cell[][];
  /** For a workbook that is to be filled in. */
  form?: FormColumn[];
}

export type Field = [name: string, cell: (row: number) => Cell];

/** A mail merge finds its fields by name, in any case, so a shown column called "Note" becomes "Note (2)". */
function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${name} (${count})`;
    taken.add(free.toLowerCase());
    return free;
  });
}

export async function sheetOf(fields: Field[], rows: number[]): Promise<Sheet> {
  const cells = await mapWithPauses(rows, (row) => fields.map(([, cell]) => cell(row)));
  return {
    title: say('tables.students'),
    header: distinct(fields.map(([name]) => worded(name))),
    rows: cells,
  };
}
