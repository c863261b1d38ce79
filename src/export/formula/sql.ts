import type { Writing } from '../../roster/writing';
import { problem } from '../../text/problem';
import type { Database } from './databases';
import { literal, placeIn, type Branch, type Dialect } from './dialect';

export const TABLE = 'students';
/** Spaces, and what old systems pad with. */
const PADDING = [...Array.from({ length: 32 }, (_, code) => code + 1), 0xa0, 0x3000];

/** With its table's name, because SQLite takes a bare name that it does not know for a text. */
const columnName = (name: string): string => `${TABLE}."${name.replaceAll('"', '""')}"`;

const choose = (branches: Branch[], otherwise: string): string =>
  branches.length
    ? `CASE ${branches.map(([condition, then]) => `WHEN ${condition} THEN ${then}`).join(' ')} ELSE ${otherwise} END`
    : otherwise;

const joined =
  (word: string, empty: string) =>
  (conditions: string[]): string =>
    conditions.length > 1 ? `(${conditions.join(` ${word} `)})` : (conditions[0] ?? empty);

/** How deep CASE nests in a query. */
export function nestingOf(query: string): number {
  let [depth, deepest] = [0, 0];
  for (const [token] of query.matchAll(/'[^']*'|"[^"]*"|\bCASE\b|\bEND\b/g)) {
    depth += Number(token === 'CASE') - Number(token === 'END');
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

const selection = (letter: string, expressions: string[]): string[] =>
  expressions.map((expression, place) => `${expression} AS ${letter}${place + 1}`);

/** The query reads each cell once as a text (t1, t2…), then as a number (x1, x2…), whatever its column's type. */
export function sql(database: Database): Dialect {
  const columns: string[] = [];
  const texts: string[] = [];
  const numbers: string[] = [];

  // A line break would not survive copying.
  const quoted = (text: string): string =>
    text
      .split(/(\p{Cc})/u)
      .map((part, i) =>
        i % 2 ? database.character(part.charCodeAt(0)) : `${database.prefix}'${part.replaceAll("'", "''")}'`,
      )
      .join(database.joiner);
  const replaced = (text: string, [from, to]: [string, string]): string =>
    `REPLACE(${text}, ${quoted(from)}, ${quoted(to)})`;

  function textOf(column: string, as: 'text' | 'figures'): string {
    placeIn(columns, column);
    const trimmed = database.trim(`COALESCE(${database[as](columnName(column))}, '')`, 'padding.spaces');
    const spaced = replaced(replaced(trimmed, ['  ', ' ']), ['  ', ' ']);
    return `t${1 + placeIn(texts, as === 'text' ? `LOWER(${spaced})` : trimmed)}`;
  }

  /** Databases differ on the lower case of letters beyond ASCII, so each is left to find its own. */
  function comparable(text: string): string {
    const spaced = text.replaceAll('  ', ' ').replaceAll('  ', ' ');
    return /^[ -~]*$/.test(spaced) ? quoted(spaced.toLowerCase()) : `LOWER(${quoted(spaced)})`;
  }

  function byRule(text: string, writing: Writing): string {
    if (writing.kind !== 'number') return database.days(text);
    const ungrouped: Branch[] =
      writing.thousands === 'point' ? [[`${text} LIKE '%.___%'`, replaced(text, ['.', ''])]] : [];
    return database.number(writing.replacements.reduce(replaced, choose(ungrouped, text)));
  }

  return {
    number(writing) {
      const text = textOf(writing.column, 'figures');
      const exceptions = writing.exceptions.map(([cell, value]): Branch => [
        `${text} = ${quoted(cell)}`,
        Number.isNaN(value) ? 'NULL' : literal(value),
      ]);
      const value = `x${1 + placeIn(numbers, choose(exceptions, byRule(text, writing)))}`;
      return { value, isBlank: `${value} IS NULL` };
    },
    is: (column, spellings) =>
      `${textOf(column, 'text')} IN (${[...new Set(spellings.map(comparable))].join(', ')})`,
    choose,
    divide: (top, bottom) => `(1.0*${top}/NULLIF(${bottom}, 0))`,
    all: joined('AND', '1 = 1'),
    any: joined('OR', '1 = 0'),
    not: (condition) => `NOT (${condition})`,
    clamp: (value, low, high) => database.clamp(value, literal(low), literal(high)),
    whole(terms, finish) {
      const padding = `(SELECT ${PADDING.map(database.character).join(database.joiner)} AS spaces) AS padding`;
      const source = `
  FROM (
    SELECT ${['cells.*', ...selection('x', numbers)].join(',\n      ')}
    FROM (
      SELECT ${selection('t', texts).join(',\n        ')}
      FROM ${padding}
    ) AS cells
  ) AS inputs`;
      const model = finish(terms.join('\n    + '));
      const query = `SELECT ${TABLE}.*, (\n  SELECT ${model}${texts.length ? source : ''}\n) AS prediction\nFROM ${TABLE};`;
      if (nestingOf(query) > database.deepest) throw problem('formula.tooDeep', { most: database.deepest });
      return { columns, pieces: [query] };
    },
  };
}
