// Dates as people type them, each in their own way.
import { dateParts, dayIn, dayOf, isoDate, type DateOrder } from '../../read/dates';
import { SPREADSHEET_DAY_OF_1970 } from '../../read/times';

const ORDERS: DateOrder[] = ['day-first', 'month-first'];
const SERIAL = /^([3-6]\d{4})([.,]\d+)?$/;
const NO_YEAR = /^(\d\d?)[-/.](\d\d?)\.?$/;
/** A contact is nearly always made within these days of its list, and looked at again within a term. */
const DAYS_BEFORE = 7;
const DAYS_AFTER = { date: 28, lookAgain: 120 };
/** Further from the list than this, it is a slip or no date: “6 and 12 Oct” is not of 2012. */
const FURTHEST_DAYS = 730;

/** NaN for no date. One with no year needs a day to be near. */
function dayAs(order: DateOrder, text: string, near: number): number {
  const serial = SERIAL.exec(text);
  if (serial) return Number(serial[1]) - SPREADSHEET_DAY_OF_1970;
  const short = NO_YEAR.exec(text)?.slice(1);
  const [day, month] = (order === 'day-first' ? short : short?.toReversed()) ?? [];
  // The space lets a weekday or “th” stand beside a date with no year.
  const parts = short ? { numbers: [day], month: Number(month) } : dateParts(`${text} `);
  const found = parts ? dayIn(parts, order, near) : NaN;
  return Math.abs(found - near) > FURTHEST_DAYS ? NaN : found;
}

/** The order of day and month, where some of a sheet's dates can be read in it alone, and none in the other alone. */
export function provenOrder(texts: string[], listDate?: string): DateOrder | undefined {
  const near = dayOf(listDate ?? '');
  const proven = new Set(
    texts.flatMap((text) => {
      const possible = ORDERS.filter((order) => !Number.isNaN(dayAs(order, text, near)));
      return possible.length === 1 ? possible : [];
    }),
  );
  return proven.size === 1 ? [...proven][0] : undefined;
}

export interface DateEvidence {
  order?: DateOrder;
  listDate?: string;
}

/** The dates that a cell may mean: none, one, or two that nothing decides between. */
export function datesIn(text: string, field: keyof typeof DAYS_AFTER, evidence: DateEvidence): string[] {
  const near = dayOf(evidence.listDate ?? '');
  const isNear = (day: number): boolean => day >= near - DAYS_BEFORE && day <= near + DAYS_AFTER[field];
  const days = [...new Set(ORDERS.map((order) => dayAs(order, text, near)))].filter(Number.isFinite);
  if (days.length === 2) {
    const likely = evidence.order ? [dayAs(evidence.order, text, near)] : days.filter(isNear);
    return (likely.length ? likely : days).map(isoDate);
  }
  if (!days.length) return [];
  // A spreadsheet that is set to another country swaps day and month as they are typed, and stores the result.
  const date = isoDate(days[0]);
  const swapped = date.replace(/(-\d\d)(-\d\d)$/, '$2$1');
  const isStored = text === date || SERIAL.test(text);
  const isSuspect = isStored && !isNear(days[0]) && isNear(dayOf(swapped));
  return isSuspect ? [swapped, date] : [date];
}
