import type { Column, Table } from '../read/table';
import { byName, listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import { cached } from '../read/cache';
import { codesBelow } from '../read/codes';
import { holdsNumbers, numbersOf } from './cells';
import { textAt } from '../read/dictionary';
import { append, namesOf, titleOf } from './columns';
import { hasExponent, tidyKey } from './key-spelling';
import {
  identityOf,
  isCompound,
  isRowNumber,
  keysOf,
  keyText,
  personPart,
  type Key,
  type KeyKind,
} from './keys';
import { tidy } from '../text/spelling';

/** One way of naming a list of people. */
export interface Naming {
  name: string;
  kind: KeyKind;
  texts: string[];
}

/** Which rows of a table belong to each student. */
export interface RowsOfStudents {
  /** −1 for a student with no row. */
  first: Int32Array;
  further: Map<number, number[]>;
}

/** The students of one term, as its first table lists them. */
export interface Students {
  ids: string[];
  key: Key;
  /** The same text for every row of one person; empty where rows are only numbered. */
  persons: string[];
  /** The other parts of a compound key. */
  classes: string[];
  namings: Naming[];
  rows: RowsOfStudents;
  namelessRows: number;
  /** Ids given to students who share their key with another, and were kept apart. */
  namesakes: string[];
}

export const namingOf = (key: Key, rows: ArrayLike<number>): Naming => ({
  name: key.kind === 'name' && key.columns.length > 1 ? 'Name' : namesOf(key.columns).join('|'),
  kind: key.kind,
  texts: Array.from(rows, (row) => (row < 0 ? '' : keyText(key, row))),
});

/** Bounds the search where a key that is no key, such as a placeholder, repeats on every row. */
const MOST_NAMESAKES = 20;

export const listStudents = cached((table: Table, key: Key): Students => {
  const others = keysOf(table).filter((each) => !each.columns.every((part) => key.columns.includes(part)));
  // Rows with one key are one student unless they carry different names or, with only a name, different marks.
  const telling =
    key.kind === 'name'
      ? table.columns.filter((column) => holdsNumbers(column) || identityOf(column))
      : (others.find((each) => each.kind === 'name')?.columns ?? []);
  const differ = (a: number, b: number): boolean =>
    telling.some((each) => each.codes[a] && each.codes[b] && tidy(textAt(each, a)) !== tidy(textAt(each, b)));

  const [ids, first, namesakes]: [string[], number[], string[]] = [[], [], []];
  const further = new Map<number, number[]>();
  const byKey = new Map<string, number[]>();
  let namelessRows = 0;
  for (let row = 0; row < table.rowCount; row++) {
    const text = keyText(key, row) || others.map((each) => keyText(each, row)).find(Boolean);
    if (!text) {
      namelessRows++;
      continue;
    }
    const tidied = tidyKey(text);
    const alike = byKey.get(tidied) ?? [];
    if (alike.length && hasExponent(tidied)) {
      throw new Problem(
        `Several rows of ${quoted(titleOf(table))} have the id ${quoted(text)}, which a spreadsheet has rounded. Export the file again, and keep the ids as text.`,
      );
    }
    const student = alike.slice(-MOST_NAMESAKES).find((each) => !differ(first[each], row));
    if (student !== undefined) append(further, student, row);
    else {
      ids.push(alike.length ? `${text} (${alike.length + 1})` : text);
      if (alike.length) namesakes.push(ids[ids.length - 1]);
      append(byKey, tidied, first.push(row) - 1);
    }
  }

  const person = isCompound(key) ? namingOf({ kind: 'id', columns: [personPart(key)] }, first) : undefined;
  const classParts = person ? key.columns.filter((column) => column !== personPart(key)) : [];
  return {
    ids,
    key,
    persons: isRowNumber(table, key) ? [] : (person?.texts ?? ids).map((text, i) => tidyKey(text || ids[i])),
    classes: first.map((row) => classText(classParts, row)),
    namings: [
      namingOf(key, first),
      ...(person ? [person] : []),
      ...others.map((each) => namingOf(each, first)),
    ],
    rows: { first: Int32Array.from(first), further },
    namelessRows,
    namesakes,
  };
});

const tidyValues = cached((values: string[]): string[] => values.map(tidy));

const classText = (parts: Column[], row: number): string =>
  parts.map((part) => tidyValues(part.values)[part.codes[row]]).join('|');

/** A column of a student table, with one cell for each student. */
export interface StudentColumn extends Column {
  source: Column;
  /** Students whose rows disagree. Their numbers are blank, and their texts are listed together. */
  conflicts: number;
}

export const byStudent = cached((source: Column, { first, further }: RowsOfStudents): StudentColumn => {
  const codes = codesBelow(source.values.length + further.size, first.length);
  for (let student = 0; student < first.length; student++)
    if (first[student] >= 0) codes[student] = source.codes[first[student]];
  const added: string[] = [];
  let conflicts = 0;
  for (const [student, rows] of further) {
    const filled = [first[student], ...rows].map((row) => source.codes[row]).filter(Boolean);
    const meaningOf = (code: number): unknown =>
      Number.isNaN(numbersOf(source)[code]) ? tidy(source.values[code]) : numbersOf(source)[code];
    const distinct = [...new Map(filled.map((code) => [meaningOf(code), code])).values()];
    codes[student] = distinct[0] ?? 0;
    if (distinct.length < 2) continue;
    conflicts++;
    const texts = distinct.map((code) => source.values[code]).sort(byName);
    codes[student] = holdsNumbers(source) ? 0 : source.values.length + added.push(listed(texts)) - 1;
  }
  const values = added.length ? [...source.values, ...added] : source.values;
  return { ...source, values, codes, source, conflicts };
});
