import { counted, whole } from '../text/format';
import { plain } from '../text/spelling';
import { isTime } from '../text/words';
import { isoDate, looksLikeDate, withoutClock } from './dates';
import { cleanCell, Dictionary } from './dictionary';
import { distinctNames, findHeader, widthOf } from './header';
import { withoutSummaries } from './layouts/generic';
import type { Head, Layout, Narrow } from './layouts/layout';
import { layouts } from './layouts/registry';
import { limits, refusal } from './limits';
import { decimalMarkOf } from './numbers';
import type { Table } from './table';

export const HEAD_ROWS = 200;

export interface RawRows extends Pick<Table, 'rowCount' | 'columns'> {
  repeatedHeaders: number;
}

/** Cuts a column of moments down to days as it is read, so that a log's dictionary stays small. */
function narrowTimes(name: string, cells: string[]): Narrow | undefined {
  if (!cells.length) return undefined;
  if (
    cells.every(
      (cell) => cell.includes(':') && looksLikeDate(cell) && looksLikeDate(withoutClock(cell).trim()),
    )
  )
    return withoutClock;
  if (!isTime(name) || !cells.every((cell) => /^1\d{9}(\d{3})?$/.test(cell))) return undefined;
  let [lastDay, lastText] = [NaN, ''];
  return (text) => {
    const day = Math.floor(Number(text.slice(0, 10)) / 86_400);
    if (!(day > 0)) return '';
    if (day !== lastDay) [lastDay, lastText] = [day, isoDate(day)];
    return lastText;
  };
}

/** Takes a sheet's rows one at a time, finds the header among the first, and codes the rest by column. */
export class TableBuilder {
  private waiting: string[][] = [];
  private head?: Head;
  private layout?: Layout;
  private narrows: (Narrow | undefined)[] = [];
  private dictionaries: Dictionary[] = [];
  private rowCount = 0;
  private repeatedHeaders = 0;
  private titleRows = 0;

  constructor(private readonly file: string) {}

  add(row: string[]): void {
    if (!row[0]?.trim() && !row.some((cell) => cell.trim())) return;
    if (this.head) this.keep(row, this.head.names);
    else if (this.waiting.push(row.map(cleanCell)) === HEAD_ROWS) this.begin();
  }

  private begin(): void {
    const { names, firstRow } = findHeader(this.waiting);
    const rows = this.waiting.slice(firstRow);
    // Unnamed columns at the end are real where the header has cells for them.
    const width = Math.max(
      widthOf(names),
      ...rows.map((row) => Math.min(widthOf(row), names.length || Infinity)),
    );
    if (width > limits.columns) {
      throw refusal(
        this.file,
        `has ${whole(width)} columns, and the limit is ${whole(limits.columns)}. Export fewer.`,
      );
    }
    const padded = Array.from({ length: width }, (_, j) => names[j] ?? '');
    const cells = (j: number): string[] =>
      rows.map((row) => row[j] ?? '').filter((cell) => cell && cell !== padded[j]);
    const head = (this.head = { names: padded, words: padded.map(plain), cells });
    this.layout = layouts.find((layout) => layout.recognises(head));
    const own = this.layout?.narrow?.(head);
    this.narrows = padded.map((name, j) => own?.get(j) ?? narrowTimes(name, cells(j)));
    this.dictionaries = padded.map(() => new Dictionary());
    this.titleRows = firstRow - Number(names.length > 0);
    for (const row of rows) this.keep(row, padded);
  }

  private keep(row: string[], names: string[]): void {
    const { dictionaries, narrows } = this;
    if (row.length > names.length && row.slice(names.length).some(cleanCell)) {
      throw refusal(
        this.file,
        `has ${counted(row.length, 'cell')} in row ${whole(this.rowCount + 1)} below the header, which names ` +
          `${names.length}. Put quotes around any cell that holds the separator, such as a decimal comma.`,
      );
    }
    const last = names.length - 1;
    if (
      (row[0].includes(names[0]) || row[last] === names[last]) &&
      names.every((name, j) => name === cleanCell(row[j] ?? ''))
    ) {
      this.repeatedHeaders++;
      return;
    }
    if (++this.rowCount > limits.rows) throw this.tooLong();
    for (let j = 0; j < dictionaries.length; j++) {
      const [narrow, text] = [narrows[j], row[j] ?? ''];
      dictionaries[j].add(narrow ? narrow(text) : text);
    }
  }

  /** The rows so far, before any layout has shaped them. */
  rows(): RawRows {
    if (!this.head && this.waiting.length) this.begin();
    const { rowCount, repeatedHeaders } = this;
    return {
      rowCount,
      repeatedHeaders,
      columns: this.dictionaries.map((dictionary) => dictionary.column('')),
    };
  }

  /** Adds a later part of the file. It was read behind the file's opening, whose rows are here already. */
  append(part: RawRows, opening: RawRows): void {
    this.dictionaries.forEach((dictionary, j) => dictionary.addAll(part.columns[j], opening.rowCount));
    this.rowCount += part.rowCount - opening.rowCount;
    this.repeatedHeaders += part.repeatedHeaders - opening.repeatedHeaders;
    if (this.rowCount > limits.rows) throw this.tooLong();
  }

  private tooLong(): Error {
    return refusal(
      this.file,
      `has more than ${whole(limits.rows)} rows, which is the limit. Export it as several files.`,
    );
  }

  /** Nothing, where there was no row below the header. */
  finish(): Table | undefined {
    if (!this.head && this.waiting.length) this.begin();
    if (!this.head || !this.rowCount) return undefined;
    const columns = distinctNames(this.head.names).map((name, j) => this.dictionaries[j].column(name));
    const decimalMark = decimalMarkOf(columns.flatMap(({ values }) => values.slice(0, 50)));
    const notes = [
      this.titleRows
        ? `${counted(this.titleRows, 'row')} above the header ${this.titleRows > 1 ? 'were' : 'was'} passed over.`
        : '',
      this.head.names.some(Boolean) ? '' : 'It has no header, so its columns are numbered.',
    ];
    const table: Table = {
      file: this.file,
      rowCount: this.rowCount,
      columns: columns.map((column) => ({ ...column, decimalMark })),
      leftOut: this.repeatedHeaders ? [{ reason: 'the header again', count: this.repeatedHeaders }] : [],
      notes: notes.filter(Boolean),
    };
    if (!this.layout) return withoutSummaries(table);
    return withoutSummaries({ ...this.layout.shape(table, this.head), layout: this.layout.about });
  }
}
