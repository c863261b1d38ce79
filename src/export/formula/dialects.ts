/** How one language writes the few things that a linear model needs. Users' text only ever goes through `is` and the columns. */
export interface Dialect {
  number(column: string): { value: string; isBlank: string };
  /** As days since 1970. */
  date(column: string): { value: string; isBlank: string };
  /** Whether a column holds one of some texts, whatever their case and outer spaces. */
  is(column: string, texts: string[]): string;
  when(condition: string, then: string, otherwise: string): string;
  all(conditions: string[]): string;
  any(conditions: string[]): string;
  not(condition: string): string;
  clamp(value: string, low: string, high: string): string;
  whole(expression: string, table: string): string;
}

const sqlName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

function sql(days: (column: string) => string, prefix: string, clamp: Dialect['clamp']): Dialect {
  const joined =
    (word: string, empty: string) =>
    (conditions: string[]): string =>
      conditions.length ? `(${conditions.join(` ${word} `)})` : empty;
  return {
    number: (column) => ({ value: `(1.0 * ${sqlName(column)})`, isBlank: `${sqlName(column)} IS NULL` }),
    date: (column) => ({ value: days(sqlName(column)), isBlank: `${sqlName(column)} IS NULL` }),
    is: (column, texts) =>
      `LOWER(LTRIM(RTRIM(COALESCE(CAST(${sqlName(column)} AS NVARCHAR(400)), '')))) IN (${texts.map((text) => `LOWER(${prefix}'${text.replaceAll("'", "''")}')`).join(', ')})`,
    when: (condition, then, otherwise) => `CASE WHEN ${condition} THEN ${then} ELSE ${otherwise} END`,
    all: joined('AND', '1 = 1'),
    any: joined('OR', '1 = 0'),
    not: (condition) => `NOT (${condition})`,
    clamp,
    whole: (expression, table) =>
      `SELECT *,\n  ${expression.replaceAll('\0', '\n    ')}\n  AS prediction\nFROM ${sqlName(table)};`,
  };
}

export const sqlite = sql(
  (column) => `(JULIANDAY(DATE(${column})) - 2440587.5)`,
  '',
  (value, low, high) => `MIN(${high}, MAX(${low}, ${value}))`,
);

export const sqlServer = sql(
  (column) => `(1.0 * DATEDIFF(DAY, '19700101', ${column}))`,
  'N',
  (value, low, high) =>
    `(SELECT CASE WHEN mark < ${low} THEN ${low} WHEN mark > ${high} THEN ${high} ELSE mark END FROM (SELECT ${value} AS mark) AS unclipped)`,
);

/** A, B, … Z, AA. */
export const columnLetters = (place: number): string =>
  (place < 26 ? '' : columnLetters(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

const SPREADSHEET_DAY_OF_1970 = 25_569;

/** For row 2 of a sheet. `columns` is filled with the sheet's columns in order, as they are first used. */
export function spreadsheet(columns: string[]): Dialect {
  const cell = (column: string): string =>
    `${columnLetters(columns.includes(column) ? columns.indexOf(column) : columns.push(column) - 1)}2`;
  // Spreadsheets do not agree on how to write these inside a text.
  const literal = (text: string): string =>
    `"${text.toLowerCase().replace(/["\\\n]/g, (character) => `"&CHAR(${character.charCodeAt(0)})&"`)}"`;
  const joined =
    (name: string, empty: string) =>
    (conditions: string[]): string =>
      conditions.length > 1 ? `${name}(${conditions.join(',')})` : (conditions[0] ?? empty);
  const isBlank = (column: string): string => `NOT(ISNUMBER(${cell(column)}))`;
  return {
    // N keeps a text such as "ABS" from spoiling a branch that is not taken.
    number: (column) => ({ value: `N(${cell(column)})`, isBlank: isBlank(column) }),
    date: (column) => ({
      value: `(INT(N(${cell(column)}))-${SPREADSHEET_DAY_OF_1970})`,
      isBlank: isBlank(column),
    }),
    is: (column, texts) =>
      joined('OR', '1=0')(texts.map((text) => `EXACT(LOWER(TRIM(${cell(column)}&"")),${literal(text)})`)),
    when: (condition, then, otherwise) => `IF(${condition},${then},${otherwise})`,
    all: joined('AND', '1=1'),
    any: joined('OR', '1=0'),
    not: (condition) => `NOT(${condition})`,
    clamp: (value, low, high) => `MIN(${high},MAX(${low},${value}))`,
    whole: (expression) => `=${expression.replaceAll('\0', '')}`,
  };
}
