import { message, type Message } from '../text/message';
import { problem } from '../text/problem';
import { cleanCell, Dictionary } from './dictionary';
import { withDurations } from './durations';
import { distinctNames } from './header';
import { downloaded, momentInFileName } from './layouts/progress';
import { limits } from './limits';
import { decimalMarkOf } from './numbers';
import { planFrom, type Plan } from './plan';
import { isFiller, isHeader } from './row-kinds';
import { withoutStrayRows } from './stray-rows';
import type { Table } from './table';

/** The header and the layout are found among this many rows. */
export const OPENING_ROWS = 200;

export interface RawRows extends Pick<Table, 'rowCount' | 'columns'> {
  repeatedHeaders: number;
  /** Where the text ends just after a separator: how many cells its last row has. */
  openCells?: number;
}

/** Takes a sheet's rows one at a time, finds the header among the first, and codes the rest by column. */
export class TableBuilder {
  private readonly opening: string[][] = [];
  private plan?: Plan;
  private dictionaries: Dictionary[] = [];
  private rowCount = 0;
  private repeatedHeaders = 0;
  private openCells?: number;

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

  /** Records that the text ended just after a separator, in a row of so many cells. */
  endsOpen(cells: number): void {
    this.openCells = cells;
  }

  /** Adds a later part of the file. */
  append(part: RawRows): void {
    this.dictionaries.forEach((dictionary, j) => dictionary.addAll(part.columns[j]));
    this.repeatedHeaders += part.repeatedHeaders;
    this.openCells = part.openCells;
    this.count(part.rowCount);
  }

  /** The rows so far, before any layout has shaped them. */
  rows(): RawRows {
    if (!this.plan && this.opening.length) this.begin();
    const { rowCount, repeatedHeaders, openCells } = this;
    const names = distinctNames(this.plan?.head.names ?? []);
    return {
      rowCount,
      repeatedHeaders,
      openCells,
      columns: names.map((name, j) => this.dictionaries[j].column(name)),
    };
  }

  /** Nothing, where there was no row below the header. */
  finish(): Table | undefined {
    const rows = this.rows();
    const { rowCount, repeatedHeaders, columns } = rows;
    if (!this.plan || !rowCount) return undefined;
    const { head, layout, titleRows } = this.plan;
    const decimalMark = decimalMarkOf(columns.flatMap(({ values }) => values.slice(0, 50)));
    const notes: Message[] = [];
    if (titleRows) notes.push(message('read.titleRows', { count: titleRows }));
    if (!head.names.some(Boolean)) notes.push(message('read.noHeader'));
    if (seemsCut(rows)) notes.push(message('read.mayBeCut'));
    const table: Table = {
      file: this.file,
      rowCount,
      columns: columns.map((column) => ({ ...column, decimalMark })),
      leftOut: repeatedHeaders ? [{ reason: message('read.repeatedHeader'), count: repeatedHeaders }] : [],
      notes,
    };
    const downloadedAt = momentInFileName(this.file);
    if (!layout) return withDurations(withoutStrayRows({ ...table, downloadedAt }));
    if (layout.isVerbatim) return { ...table, layout: layout.about };
    const dated = { ...table, ...downloaded(downloadedAt) };
    return withoutStrayRows({ ...layout.shape(dated, head), layout: layout.about });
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
      throw problem('read.tooManyCells', {
        file: this.file,
        cells: row.length,
        row: this.rowCount + 1,
        columns: header.length,
      });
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
    this.rowCount += rows;
    if (this.rowCount > limits.rows)
      throw problem('read.tooManyRows', { file: this.file, most: limits.rows });
  }
}

/** An empty last cell is a sign of damage if cells are missing after it, or no other row's is empty. */
function seemsCut({ openCells, columns, rowCount }: RawRows): boolean {
  if (!openCells) return false;
  return openCells < columns.length || columns.at(-1)!.codes.indexOf(0) === rowCount - 1;
}
