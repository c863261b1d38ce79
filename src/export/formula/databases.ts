/** What differs between one database's SQL and another's. */
export interface Database {
  /** Goes before a quoted text. */
  prefix: string;
  character(code: number): string;
  joiner: string;
  /** A column of any type as text; for `figures`, with all of a number's digits and a date as YYYY-MM-DD. */
  text(column: string): string;
  figures(column: string): string;
  trim(text: string, characters: string): string;
  /** These two give NULL, and no error, for a text that is not one. */
  number(text: string): string;
  days(text: string): string;
  clamp(value: string, low: string, high: string): string;
  /** How deep CASE may nest. */
  deepest: number;
}

const asText = (column: string): string => `CAST(${column} AS TEXT)`;

export const DATABASES = {
  sqlServer: {
    prefix: 'N',
    character: (code) => `NCHAR(${code})`,
    joiner: ' + ',
    // The database's own collation may take "é" for "e".
    text: (column) => `CAST(${column} AS NVARCHAR(4000)) COLLATE Latin1_General_100_BIN2`,
    figures: (column) => `CONVERT(NVARCHAR(4000), ${column}, 126) COLLATE Latin1_General_100_BIN2`,
    trim: (text, characters) => `TRIM(${characters} FROM ${text})`,
    number: (text) => `CASE WHEN ${text} LIKE '%[0-9]%' THEN TRY_CAST(${text} AS FLOAT) END`,
    days: (text) =>
      `CASE WHEN ${text} LIKE '____-__-__%' THEN CAST(DATEDIFF(DAY, '19700101', TRY_CAST(LEFT(${text}, 10) AS DATE)) AS FLOAT) END`,
    clamp: (value, low, high) =>
      `(SELECT CASE WHEN total < ${low} THEN ${low} WHEN total > ${high} THEN ${high} ELSE total END FROM (SELECT ${value} AS total) AS unclipped)`,
    deepest: 10,
  },
  postgres: {
    prefix: '',
    character: (code) => `CHR(${code})`,
    joiner: ' || ',
    text: asText,
    figures: asText,
    trim: (text, characters) => `BTRIM(${text}, ${characters})`,
    number: (text) =>
      `CASE WHEN ${text} ~ '^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$' THEN CAST(${text} AS DOUBLE PRECISION) END`,
    days: (text) =>
      `CASE WHEN ${text} ~ '^[12][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])' THEN CAST(CAST(LEFT(${text}, 10) AS DATE) - DATE '1970-01-01' AS DOUBLE PRECISION) END`,
    clamp: (value, low, high) => `LEAST(${high}, GREATEST(${low}, ${value}))`,
    deepest: Infinity,
  },
  sqlite: {
    prefix: '',
    character: (code) => `CHAR(${code})`,
    joiner: ' || ',
    text: asText,
    figures: asText,
    trim: (text, characters) => `TRIM(${text}, ${characters})`,
    // CAST makes a number of any text, but only a text that is wholly a number equals it.
    number: (text) => `CASE WHEN CAST(${text} AS REAL) = ${text} THEN CAST(${text} AS REAL) END`,
    days: (text) =>
      `CASE WHEN ${text} LIKE '____-__-__%' THEN JULIANDAY(SUBSTR(${text}, 1, 10)) - 2440587.5 END`,
    clamp: (value, low, high) => `MIN(${high}, MAX(${low}, ${value}))`,
    deepest: Infinity,
  },
} satisfies Record<string, Database>;
