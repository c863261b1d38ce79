// What the cells of one row say of a contact.
import { textAt } from '../../read/dictionary';
import type { FormField } from '../../read/layouts/own-workbook';
import type { Column } from '../../read/table';
import { RESULTS, WAYS } from '../../results/weeks/contact';
import type { Doubt, Typed } from '../../results/weeks/returns';
import { deniesOrPlans, isTick, RESULT_WORDS, WAY_WORDS } from '../../text/contact-words';
import { hasAny, isAny, isNo } from '../../text/words';
import { datesIn, type DateEvidence } from './typed-dates';

/** What ends a value in a workbook's drop-down list, so that it is read in any language. */
export const choiceMark = (place: number): string => `[${place + 1}]`;

type Choose<Value> = (text: string) => { value?: Value; isWhole: boolean };

function chooser<Value>(
  values: readonly Value[],
  words: readonly (readonly [Value, string])[],
): Choose<Value> {
  const rules = words.map(([value, list]) => ({ value, is: isAny(list), has: hasAny(list) }));
  return (given) => {
    const text = given.toLowerCase();
    const marked = values.find((_, place) => text.includes(choiceMark(place)));
    if (marked) return { value: marked, isWhole: text.endsWith(']') && text.split('[').length === 2 };
    const whole = rules.find(({ is }) => is(text));
    if (whole) return { value: whole.value, isWhole: true };
    const value = rules.find(({ has }) => has(text))?.value;
    const isItselfADenial = value === 'none' || value === 'awaiting' || value === 'unreachable';
    return { value: isItselfADenial || !deniesOrPlans(text) ? value : undefined, isWhole: false };
  };
}

export const wayIn = chooser(WAYS, WAY_WORDS);
export const resultIn = chooser(RESULTS, RESULT_WORDS);

const TICK = /^[✓✔☑✅√]/u;
const MORE_THAN_A_DATE = /\?|(\p{L}+\P{L}+){3}\p{L}/u;
const DASHES = /^([-–—.]+|n\/a)$/i;

/** Without the hint and the mark that follow it. */
export const labelOf = ({ name }: Column): string => name.replace(/\s*[([].*$/, '') || name;

export type Fields = Partial<Record<FormField, Column>>;

/** @param own Further columns, whose cells are kept as they are. */
export function typedAt(
  fields: Fields,
  own: Column[],
  row: number,
  evidence: DateEvidence,
): { typed: Typed; doubts: Doubt[] } {
  const cell = (field: FormField): string => {
    const text = fields[field] ? textAt(fields[field], row) : '';
    return DASHES.test(text) ? '' : text;
  };
  // Spreadsheets differ in how they save a line break.
  const typed: Typed = { by: cell('by'), text: cell('text').replace(/\s*[\r\n]\s*/g, '\n'), unread: '' };
  const doubts: Doubt[] = [];
  const kept: Column[] = [];
  const isTicked = (field: FormField): boolean => isTick(cell(field)) || TICK.test(cell(field));

  for (const field of ['date', 'lookAgain'] as const) {
    const text = cell(field);
    if (!text || (field === 'date' && isTicked(field))) continue;
    const dates = datesIn(text, field, evidence);
    if (dates.length === 1) typed[field] = dates[0];
    else if (dates.length) doubts.push({ field, text, dates });
    if (!dates.length || MORE_THAN_A_DATE.test(text)) kept.push(fields[field]!);
  }
  if (isTicked('how')) typed.how = 'other';
  else if (isNo(cell('how'))) typed.how = 'none';
  else if (cell('how')) {
    const { value, isWhole } = wayIn(cell('how'));
    typed.how = value ?? (deniesOrPlans(cell('how')) ? 'none' : 'other');
    if (!isWhole) kept.push(fields.how!);
  } else if (isTicked('date')) typed.how = 'other';
  if (cell('result')) {
    const { value, isWhole } = resultIn(cell('result'));
    if (value) typed.result = value;
    if (!isWhole) kept.push(fields.result!);
  }
  typed.unread = [...kept, ...own.filter((column) => textAt(column, row))]
    .map((column) => `${labelOf(column)}: ${textAt(column, row).replace(/\s+/g, ' ')}`)
    .sort()
    .join('\n');
  return { typed, doubts };
}
