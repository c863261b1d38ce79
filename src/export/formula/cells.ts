import { levelKey } from '../../roster/cells';
import type { Variable } from '../../roster/roster';
import type { Writing } from '../../roster/writing';
import { literal, type Dialect, type NumberCell } from './dialect';

/** A variable as an expression: a number has a `value`, and anything can say whether it `is` a level. */
export interface Input extends NumberCell {
  is(level: string): string;
}

/** Blanks that a later file may have, besides those that this one has. */
const BLANKS = ['', '-', 'NA', 'N/A', 'NULL'];

export const numberInput = (dialect: Dialect, cell: NumberCell): Input => ({
  ...cell,
  is: (level) => dialect.all([dialect.not(cell.isBlank), `${cell.value}=${literal(Number(level))}`]),
});

/** What else a text may be in a file or a database: in a spreadsheet's armour, or stored as a number. */
function variantsOf(text: string): string[] {
  const variants = [levelKey(text)];
  if (/^[=+\-@]./.test(text)) variants.push(`'${text}`);
  if (/^0\d+$/.test(text)) variants.push(`="${text}"`);
  if (/^-?\d+(\.\d+)?$/.test(text)) variants.push(String(Number(text)));
  if (/^-?\d+$/.test(text)) variants.push(`${Number(text)}.0`);
  return variants;
}

function categoryInput(dialect: Dialect, { column, exceptions }: Writing, levels: string[]): Input {
  const taken = new Set(exceptions.map(([text]) => text.toLowerCase()));
  function holds(level: number, more: string[] = []): string {
    const seen = exceptions.filter(([, own]) => Object.is(own, level)).map(([text]) => text);
    const unseen = [...seen.flatMap(variantsOf), ...more].filter((text) => !taken.has(text.toLowerCase()));
    return seen.length + unseen.length ? dialect.is(column, [...seen, ...unseen]) : dialect.any([]);
  }
  return { value: '0', isBlank: holds(NaN, BLANKS), is: (level) => holds(levels.indexOf(level)) };
}

const blankWhere = ({ all, any, not }: Dialect, input: Input, conditions: string[]): Input =>
  conditions.length
    ? {
        value: input.value,
        isBlank: any([input.isBlank, ...conditions]),
        is: (level) => all([not(any(conditions)), input.is(level)]),
      }
    : input;

/** A column of the file, read as the page read it. */
export function cellInput(dialect: Dialect, writing: Writing, { levels }: Variable): Input {
  const input = levels
    ? categoryInput(dialect, writing, levels)
    : numberInput(dialect, dialect.number(writing));
  const codes = writing.kind === 'number' ? writing.blanks : [];
  const conditions = codes.map((code) => input.is(String(code)));
  const { unobserved } = writing;
  if (unobserved?.texts.length) conditions.push(dialect.is(unobserved.column, unobserved.texts));
  return blankWhere(dialect, input, conditions);
}
