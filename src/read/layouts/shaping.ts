import { rowsWhere } from '../../numeric/rows';
import type { Message } from '../../text/message';
import { plain } from '../../text/spelling';
import { isFirstName, isLastName } from '../../text/words';
import { atRows, columnFrom, textAt } from '../dictionary';
import { numberAt, readNumbers } from '../numbers';
import type { Column, LeftOut, Meaning, Table } from '../table';
import type { Head } from './layout';

const EXAMPLES = 3;

/** Rows that are no student's, or not a student's doing. */
export interface Exclusion {
  reason: Message;
  holds(row: number): boolean;
  /** What stands for a row among the ledger's examples. */
  shown?(row: number): string;
}

/** Leaves rows out, and enters each in the ledger under the first reason that holds. */
export function without(table: Table, ...exclusions: Exclusion[]): Table {
  const isOut = new Uint8Array(table.rowCount);
  const entries = exclusions.flatMap(({ reason, holds, shown }): LeftOut[] => {
    const examples = new Set<string>();
    let count = 0;
    for (let row = 0; row < isOut.length; row++) {
      if (isOut[row] || !holds(row)) continue;
      isOut[row] = 1;
      count++;
      if (examples.size < EXAMPLES && shown?.(row)) examples.add(shown(row));
    }
    return count ? [{ reason, count, examples: [...examples] }] : [];
  });
  if (!entries.length) return table;
  const kept = rowsWhere(table.rowCount, (row) => !isOut[row]);
  return {
    ...table,
    rowCount: kept.length,
    columns: table.columns.map((column) => atRows(column, kept)),
    leftOut: [...table.leftOut, ...entries],
  };
}

export const shownBy =
  (column: Column | undefined) =>
  (row: number): string =>
    column ? textAt(column, row) : '';

/** A test of rows that runs once for each distinct text. With no column it holds for none. */
export function where(
  column: Column | undefined,
  test: RegExp | ((text: string) => boolean),
): (row: number) => boolean {
  if (!column) return () => false;
  const { values, codes } = column;
  const holds = new Uint8Array(
    values.map((text) => Number(test instanceof RegExp ? test.test(text) : test(text))),
  );
  return (row) => holds[codes[row]] === 1;
}

/** The first column whose name, through `plain`, matches. */
export const find = ({ columns }: Table, pattern: RegExp): Column | undefined =>
  columns.find(({ name }) => pattern.test(plain(name)));

export const has = ({ words }: Head, ...patterns: RegExp[]): boolean =>
  patterns.every((pattern) => words.some((word) => pattern.test(word)));

export const mostly = (cells: string[], pattern: RegExp): boolean =>
  cells.filter((cell) => pattern.test(cell)).length > cells.length / 2;

export type Rules = [RegExp, Meaning][];

const IDENTITY: Rules = [
  [/\b(e ?mail|correo|courriel|correu)\b/, 'email'],
  [/^(student|(student|full|display|sortable) name|name)$/, 'name'],
  [/\b(id|sid|username|login)\b/, 'id'],
];

/** The meaning of the first rule that matches, or else of a name or id. */
export function meaningOf(name: string, rules: Rules): Meaning | undefined {
  const words = plain(name);
  const by = (list: Rules): Meaning | undefined => list.find(([pattern]) => pattern.test(words))?.[1];
  return by(rules) ?? (isFirstName(name) ? 'first-name' : isLastName(name) ? 'last-name' : by(IDENTITY));
}

export function described(
  table: Table,
  describe: (column: Column, position: number) => Partial<Column>,
): Table {
  return {
    ...table,
    columns: table.columns.map((column, position) => ({ ...column, ...describe(column, position) })),
  };
}

export const withMeanings = (table: Table, rules: Rules, otherwise: Meaning): Table =>
  described(table, ({ name }) => ({ meaning: meaningOf(name, rules) ?? otherwise }));

/** A total as the outcome: a percentage of each row's maximum. Cells that are no number stay as they are. */
export function asPercentage(total: Column, maximum: (row: number) => number, name = total.name): Column {
  const column = columnFrom(name, total.codes.length, (row) => {
    const share = Number(((100 * numberAt(total, row)) / maximum(row)).toPrecision(12));
    if (Number.isFinite(share)) return String(share);
    return Number.isNaN(numberAt(total, row)) ? textAt(total, row) : '';
  });
  return { ...column, meaning: 'outcome', maximum: 100, decimalMark: '.', isConverted: true };
}

export const hasNumbers = (column: Column | undefined): column is Column =>
  !!column && readNumbers(column).statuses.includes('number');

export const hasWording = (column: Column): boolean => readNumbers(column).statuses.includes('text');

export const noted = (table: Table, note: Message): Table => ({ ...table, notes: [...table.notes, note] });
