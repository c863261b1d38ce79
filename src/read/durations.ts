import { message, quotedList } from '../text/message';
import { rewritten } from './dictionary';
import { noted } from './layouts/shaping';
import { isEmptyText, unambiguous } from './numbers';
import type { Column, Table } from './table';

const DURATION = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/;
const HOURS_IN_DAY = 24;
const DECIMALS = 6;

const asText = (hours: number): string => unambiguous(Number(hours.toFixed(DECIMALS)));

/** A workbook keeps a duration in days. */
export const daysAsHours = (days: number): string => asText(HOURS_IN_DAY * days);

function hoursIn(text: string): number {
  const [, hours, minutes, seconds = 0] = DURATION.exec(text) ?? [];
  return Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600;
}

/** Only a value over a day tells durations from times of day. */
const holdsDurations = ({ values }: Column): boolean =>
  values.every((text) => DURATION.test(text) || isEmptyText(text)) &&
  values.some((text) => hoursIn(text) > HOURS_IN_DAY);

/** Reads columns of texts such as 59:30:00 as numbers of hours. */
export function withDurations(table: Table): Table {
  const durations = table.columns.filter(holdsDurations);
  if (!durations.length) return table;
  const inHours = (column: Column): Column =>
    rewritten({ ...column, decimalMark: '.', isConverted: true }, (text) =>
      isEmptyText(text) ? '' : asText(hoursIn(text)),
    );
  const columns = table.columns.map((column) => (durations.includes(column) ? inHours(column) : column));
  const names = durations.map(({ name }) => name);
  return noted({ ...table, columns }, message('read.durations', { columns: quotedList(names, 4) }));
}
