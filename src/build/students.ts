import { cached } from '../read/cache';
import { codesBelow } from '../read/codes';
import { textAt } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { holdsNumbers, numbersOf } from '../roster/cells';
import { append, columnOf, titleOf } from '../roster/columns';
import { hasExponent, tidyKey } from '../roster/key-spelling';
import { keyOfRow, type Naming } from '../roster/person';
import { byName } from '../text/format';
import { problem } from '../text/problem';
import { tidy } from '../text/spelling';
import { isRowNumber, keyText, namingOf, namingWithParts, type Key } from './keys';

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
  /** The same text for every row of one person. */
  keys: string[];
  /** Whether the rows have nothing but their numbers for a key. */
  areNumbered: boolean;
  /** The other parts of a compound key. */
  classes: string[];
  namings: Naming[];
  rows: RowsOfStudents;
  namelessRows: number;
  /** Ids given to students who share their key with another, and were kept apart. */
  namesakes: string[];
}

/** Bounds the search where a key that is no key, such as a placeholder, repeats on every row. */
const MOST_NAMESAKES = 20;

type Found = Pick<Students, 'ids' | 'rows' | 'namelessRows' | 'namesakes'>;

/** Rows with one key are one student unless they differ on a telling column. A row with no key goes by another. */
function findStudents(table: Table, key: Key, others: Key[], telling: Column[]): Found {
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
      throw problem('data.roundedIds', { file: titleOf(table), id: text });
    }
    const student = alike.slice(-MOST_NAMESAKES).find((each) => !differ(first[each], row));
    if (student !== undefined) append(further, student, row);
    else {
      ids.push(alike.length ? `${text} (${alike.length + 1})` : text);
      if (alike.length) namesakes.push(ids[ids.length - 1]);
      append(byKey, tidied, first.push(row) - 1);
    }
  }
  return { ids, rows: { first: Int32Array.from(first), further }, namelessRows, namesakes };
}

/** @param personPart Of a compound key, the column that names the person. The rest name their class. */
export const listStudents = cached(
  (
    table: Table,
    key: Key,
    keys: Key[],
    personPart: string | undefined,
    telling: string[],
    termId: number,
  ): Students => {
    const others = keys.filter((each) => !each.columns.every((part) => key.columns.includes(part)));
    const found = findStudents(
      table,
      key,
      others,
      telling.map((name) => columnOf(table, name)),
    );
    const {
      ids,
      rows: { first },
    } = found;
    const areNumbered = isRowNumber(table, key);
    const personColumn = key.columns.find(({ name }) => name === personPart);
    const person = personColumn && namingOf({ kind: 'id', columns: [personColumn] }, first);
    const classParts = personColumn ? key.columns.filter((column) => column !== personColumn) : [];
    return {
      ...found,
      key,
      keys: ids.map((id, i) => (areNumbered ? keyOfRow(termId, id) : tidyKey(person?.values[i] || id))),
      areNumbered,
      classes: Array.from(first, (row) => classText(classParts, row)),
      namings: [
        namingWithParts(key, keys, first),
        ...(person ? [person] : []),
        ...others.map((each) => namingWithParts(each, keys, first)),
      ],
    };
  },
);

const tidyValues = cached((values: string[]): string[] => values.map(tidy));

const classText = (parts: Column[], row: number): string =>
  parts.map((part) => tidyValues(part.values)[part.codes[row]]).join('|');

/** A column of a student table, with one cell for each student. */
export interface StudentColumn extends Column {
  source: Column;
  /** Students whose rows disagree. Their numbers are blank, and their texts are listed together. */
  conflicts: number;
}

/** The joined text is a level that recipes and models name, so it is the same in every language. */
const LEVEL_JOINER = new Intl.ListFormat('en-GB');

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
    codes[student] = holdsNumbers(source) ? 0 : source.values.length + added.length;
    if (codes[student]) added.push(LEVEL_JOINER.format(texts));
  }
  const values = added.length ? [...source.values, ...added] : source.values;
  return { ...source, values, codes, source, conflicts };
});
