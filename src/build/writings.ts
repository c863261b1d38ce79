import { cached } from '../read/cache';
import { dayOf } from '../read/dates';
import { readNumbers } from '../read/numbers';
import type { Column, Table } from '../read/table';
import { levelKey } from '../roster/cells';
import { named, tally } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { Variable } from '../roster/roster';
import type { NumberWriting, Thousands, Writing } from '../roster/writing';
import type { Population } from './population';
import type { RosterColumn } from './stack';
import { cellValues } from './variables';

type Exceptions = Writing['exceptions'];

/** More would be a list of students' values, and no use on next year's file. */
const MOST_EXCEPTIONS = 20;
const PLAIN_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const SIGNS = ['%', '$', '€', '£', ' ', '\u00a0', '\u202f', "'", '’'];
const COMMA_BECOMES: Record<Thousands, string> = { none: '.', comma: '', point: '.' };

/** Each text that some row holds, with the value that it was read as. */
function textsWith({ values: texts, codes }: Column, values: Float64Array): Exceptions {
  const byCode = new Map<number, number>();
  for (let row = 0; row < codes.length; row++) byCode.set(codes[row], values[row]);
  return Array.from(byCode, ([code, value]) => [texts[code], value]);
}

function replacementsFor(numbers: string[], thousands: Thousands): NumberWriting['replacements'] {
  const all: NumberWriting['replacements'] = [
    [',', COMMA_BECOMES[thousands]],
    ['−', '-'],
    ...SIGNS.map((sign): [string, string] => [sign, '']),
  ];
  return all.filter(([from]) => numbers.some((text) => text.includes(from)));
}

function numberIn(text: string, { thousands, replacements }: Omit<NumberWriting, 'blanks'>): number {
  const ungrouped = thousands === 'point' && /\..../.test(text) ? text.replaceAll('.', '') : text;
  const plain = replacements.reduce((left, [from, to]) => left.replaceAll(from, to), ungrouped);
  return PLAIN_NUMBER.test(plain) ? Number(plain) : NaN;
}

function percentagesAmong(numbers: string[]): NumberWriting['percentages'] {
  const signed = numbers.filter((text) => text.includes('%'));
  if (!signed.length) return 'none';
  return numbers.every((text) => text.includes('%') || Number(text) === 0) ? 'all' : 'some';
}

/** The rule with the fewest exceptions. */
const numberRule = cached((column: Column): Omit<NumberWriting, 'blanks'> & { exceptions: Exceptions } => {
  const [{ numbers }, counts] = [readNumbers(column), tally(column)];
  const codes = [...counts.keys()].filter((code) => counts[code]);
  const texts = codes.filter((code) => !Number.isNaN(numbers[code])).map((code) => column.values[code]);
  const percentages = percentagesAmong(texts);
  function ruleWith(thousands: Thousands): ReturnType<typeof numberRule> {
    const replacements = replacementsFor(texts, thousands);
    const rule = { kind: 'number' as const, thousands, replacements, percentages };
    const misread = codes.filter((code) => {
      const found = numberIn(column.values[code], rule);
      return found !== numbers[code] && !Object.is(found, numbers[code]);
    });
    return { ...rule, exceptions: misread.map((code) => [column.values[code], numbers[code]]) };
  }
  const plain = ruleWith('none');
  if (!plain.exceptions.length) return plain;
  const rules = [plain, ruleWith('comma'), ruleWith('point')];
  return rules.sort((a, b) => a.exceptions.length - b.exceptions.length)[0];
});

const misreadDates = (texts: Exceptions): Exceptions =>
  texts.filter(([text, day]) => !Object.is(dayOf(ISO_DATE.exec(text)?.[0] ?? ''), day));

function ruleOf(column: RosterColumn, { type }: Variable, settings: DataSettings): Writing {
  const entry = settings.columns[column.name];
  if (type === 'category') {
    const exceptions = textsWith(column, cellValues(column, entry).values);
    return { column: column.name, kind: 'category', exceptions };
  }
  const rule =
    type === 'number'
      ? { ...numberRule(column), blanks: entry.blanks ?? [] }
      : { kind: type, exceptions: misreadDates(textsWith(column, cellValues(column, entry).values)) };
  // A date in another order is read by the country of whoever opens the file.
  const hasOtherDates = type === 'date' && rule.exceptions.some(([, day]) => !Number.isNaN(day));
  if (rule.exceptions.length <= MOST_EXCEPTIONS && !hasOtherDates) return { ...rule, column: column.name };
  return { ...rule, column: column.name, exceptions: [], obstacle: 'irregular' };
}

/** How the columns that a model may rest on are written in the files. */
export function writingsOf(
  { columns }: Population,
  variables: Variable[],
  settings: DataSettings,
  opened: Table[],
): Writing[] {
  const headers = new Set(opened.flatMap((table) => table.columns.map(({ name }) => name)));
  const isInFile = ({ name, files, varies }: RosterColumn): boolean =>
    files.length > 0 && headers.has(name) && (!varies || !!settings.history?.shape.isOfEachRow);
  const parts = settings.derived.flatMap(({ of }) => of.map((name) => named(variables, name)));
  const cohort = settings.cohorts && named(columns, settings.cohorts.column);

  return variables.flatMap((variable): Writing[] => {
    const column = columns.find(({ name }) => name === variable.name);
    if (!column || (variable.use !== 'predictor' && !parts.includes(variable))) return [];
    const refused = (obstacle: Writing['obstacle']): Writing[] => [
      { column: column.name, kind: 'category', exceptions: [], obstacle },
    ];
    if (!isInFile(column)) return refused('inNoFile');
    if (column.isConverted) return refused('converted');
    const writing = ruleOf(column, variable, settings);
    const impossible = settings.columns[column.name].unobserved?.map(levelKey);
    if (!cohort || !impossible?.length) return [writing];
    if (!isInFile(cohort)) return refused('cohortInNoFile');
    const texts = cohort.values.filter((text) => impossible.includes(levelKey(text)));
    return [{ ...writing, unobserved: { column: cohort.name, texts } }];
  });
}
