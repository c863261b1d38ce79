import type { Column } from './table';

/** Spreadsheet armour: ="007" keeps leading zeros, and '=x keeps a formula as text. */
export function cleanCell(raw: string): string {
  const text = raw.trim();
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1).trim();
  return text.startsWith("'") && /^'[=+\-@]/.test(text) ? text.slice(1) : text;
}

/** Builds one dictionary-coded column, a cell at a time. */
export class Dictionary {
  private readonly values = [''];
  private readonly known = new Map([['', 0]]);
  private codes = new Uint32Array(64);
  private length = 0;
  private lastText = '';
  private lastCode = 0;

  add(raw: string): void {
    if (raw !== this.lastText) {
      this.lastText = raw;
      this.lastCode = this.known.get(raw) ?? this.learn(raw);
    }
    if (this.length === this.codes.length) this.makeRoom(2 * this.length);
    this.codes[this.length++] = this.lastCode;
  }

  /** Adds another column's rows, from the given one on. */
  addAll({ values, codes }: Column, from: number): void {
    const own = Uint32Array.from(
      values,
      (text) => this.known.get(text) ?? this.known.set(text, this.values.push(text) - 1).get(text)!,
    );
    this.makeRoom(this.length + codes.length - from);
    for (let row = from; row < codes.length; row++) this.codes[this.length++] = own[codes[row]];
  }

  private makeRoom(length: number): void {
    const full = this.codes.subarray(0, this.length);
    (this.codes = new Uint32Array(length)).set(full);
  }

  private learn(slice: string): number {
    // A slice would keep its whole chunk of the file in memory; this makes a copy.
    const raw = ` ${slice}`.slice(1);
    const text = cleanCell(raw);
    const code = (text === raw ? undefined : this.known.get(text)) ?? this.values.push(text) - 1;
    if (text !== raw) this.known.set(text, code);
    this.known.set(raw, code);
    return code;
  }

  column(name: string): Column {
    return {
      name,
      values: this.values,
      codes: this.length < this.codes.length ? this.codes.slice(0, this.length) : this.codes,
    };
  }
}

export const textAt = (column: Column, row: number): string => column.values[column.codes[row]];

export function columnFrom(name: string, rowCount: number, cell: (row: number) => string): Column {
  const dictionary = new Dictionary();
  for (let row = 0; row < rowCount; row++) dictionary.add(cell(row));
  return dictionary.column(name);
}

/** Rewrites each distinct text once. Texts that become the same share a code. */
export function rewritten(column: Column, rewrite: (text: string, code: number) => string): Column {
  const { values, codes } = columnFrom('', column.values.length, (code) =>
    code ? rewrite(column.values[code], code) : '',
  );
  return { ...column, values, codes: column.codes.map((code) => codes[code]) };
}

/** The given rows (−1 for a blank), with only the texts that they hold. */
export function atRows(column: Column, rows: ArrayLike<number>): Column {
  const values = [''];
  const renumbered = new Uint32Array(column.values.length);
  const codes = new Uint32Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const code = rows[i] < 0 ? 0 : column.codes[rows[i]];
    if (code) codes[i] = renumbered[code] ||= values.push(column.values[code]) - 1;
  }
  return { ...column, values, codes };
}
