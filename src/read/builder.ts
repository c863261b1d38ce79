import { counted, whole } from '../text/format';
import { cleanCell, Dictionary } from './dictionary';
import { distinctNames } from './header';
import { limits, refusal } from './limits';
import { decimalMarkOf } from './numbers';
import { planFrom, type Plan } from './plan';
import { withoutStrayRows } from './stray-rows';
import type { Table } from './table';

/** The header and the layout are found among this many rows. */
export const OPENING_ROWS = 200;

export interface RawRows extends Pick<Table, 'rowCount' | 'columns'> {
  repeatedHeaders: number;
}

const MARKDOWN_FENCE = /^\s*(```|~~~)/;

/** Whether a row is only spacing, or the fence around a table that was copied from a message. */
export const isFiller = (row: string[]): boolean =>
  (row.length === 1 && MARKDOWN_FENCE.test(row[0])) || !row.some(cleanCell);

/** Takes a sheet's rows one at a time, finds the header among the first, and codes the rest by column. */
export class TableBuilder {
  private readonly opening: string[][] = [];
  private plan?: Plan;
  private dictionaries: Dictionary[] = [];
  private rowCount = 0;
  private repeatedHeaders = 0;

  /** @param opening For a later part of a file: the file's first rows, which are not kept. */
  constructor(
    private readonly file: string,
    opening?: string[][],
  ) {
    if (opening) this.follow(planFrom(file, opening));
  }

  add(row: string[]): void {
    if (isFiller(row)) return;
    if (this.plan) this.keep(row, this.plan);
    else if (this.opening.push(row.map(cleanCell)) === OPENING_ROWS) this.begin();
  }

  /** Adds a later part of the file. */
  append(part: RawRows): void {
    this.dictionaries.forEach((dictionary, j) => dictionary.addAll(part.columns[j]));
    this.repeatedHeaders += part.repeatedHeaders;
    this.count(part.rowCount);
  }

  /** The rows so far, before any layout has shaped them. */
  rows(): RawRows {
    if (!this.plan && this.opening.length) this.begin();
    const { rowCount, repeatedHeaders } = this;
    const names = distinctNames(this.plan?.head.names ?? []);
    return { rowCount, repeatedHeaders, columns: names.map((name, j) => this.dictionaries[j].column(name)) };
  }

  /** Nothing, where there was no row below the header. */
  finish(): Table | undefined {
    const { rowCount, repeatedHeaders, columns } = this.rows();
    if (!this.plan || !rowCount) return undefined;
    const { head, layout, titleRows } = this.plan;
    const decimalMark = decimalMarkOf(columns.flatMap(({ values }) => values.slice(0, 50)));
    const notes = [
      titleRows
        ? `${counted(titleRows, 'row')} above the header ${titleRows > 1 ? 'were' : 'was'} passed over.`
        : '',
      head.names.some(Boolean) ? '' : 'It has no header, so its columns are numbered.',
    ];
    const table: Table = {
      file: this.file,
      rowCount,
      columns: columns.map((column) => ({ ...column, decimalMark })),
      leftOut: repeatedHeaders ? [{ reason: 'the header again', count: repeatedHeaders }] : [],
      notes: notes.filter(Boolean),
    };
    return withoutStrayRows(layout ? { ...layout.shape(table, head), layout: layout.about } : table);
  }

  private follow(plan: Plan): void {
    this.plan = plan;
    this.dictionaries = plan.header.map(() => new Dictionary());
  }

  private begin(): void {
    const plan = planFrom(this.file, this.opening);
    this.follow(plan);
    for (const row of this.opening.slice(plan.firstRow)) this.keep(row, plan);
  }

  private keep(row: string[], { header, narrows }: Plan): void {
    if (row.length > header.length && row.slice(header.length).some(cleanCell)) {
      throw refusal(
        this.file,
        `has ${counted(row.length, 'cell')} in row ${whole(this.rowCount + 1)} below the header, which names ` +
          `${header.length}. Put quotes around any cell that holds the separator, such as a decimal comma.`,
      );
    }
    if (isHeader(row, header)) {
      this.repeatedHeaders++;
      return;
    }
    this.count(1);
    const { dictionaries } = this;
    for (let j = 0; j < dictionaries.length; j++) {
      const narrow = narrows[j];
      const text = row[j] ?? '';
      dictionaries[j].add(narrow ? narrow(text) : text);
    }
  }

  private count(rows: number): void {
    if ((this.rowCount += rows) <= limits.rows) return;
    throw refusal(
      this.file,
      `has more than ${whole(limits.rows)} rows, which is the limit. Export it as several files.`,
    );
  }
}

function isHeader(row: string[], header: string[]): boolean {
  for (let j = 0; j < header.length; j++) if (cleanCell(row[j] ?? '') !== header[j]) return false;
  return true;
}
