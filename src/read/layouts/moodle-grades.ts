import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { isLastSeen } from '../../text/words';
import { readNumbers } from '../numbers';
import { MOST_OVER } from '../out-of';
import type { Column } from '../table';
import type { Head, Layout } from './layout';
import { identityMeanings } from './moodle-identities';
import { isCategoryTotal, isCourseTotal } from './moodle-totals';
import { downloaded } from './progress';
import { described, hasNumbers, mostly, noted } from './shaping';

/** "Quiz: Week 1 (Real)", and "(2)" where the header came twice. */
const ITEM = /^(.*\S)\s*\(([^()\d]+)\)( \(\d+\))?$/;
const PERCENTAGE = /^(percent\w*|porcent\w*|pourcentage|prozentsatz)$/;
const DISPLAY = new RegExp(`^(real|brut|punkte|punteggio|letter|letra|lettre)$|${PERCENTAGE.source}`);
/** An activity's name follows its type. A total's never does. */
const ACTIVITY = /^[^:]+:/;
/** Unix seconds, which a spreadsheet may have formatted. */
const STAMP = /^1(\D?\d{3}){3}(?=([.,]0+)?$)/;

const displayOf = (name: string): string => plain(ITEM.exec(name)?.[2] ?? '');
const itemOf = (name: string): string => ITEM.exec(name)?.[1] ?? name;
const copyOf = (name: string): string | undefined => ITEM.exec(name)?.[3];
const endsInStamp = ({ names, cells }: Head): boolean => mostly(cells(names.length - 1), STAMP);

/** The position of "Last downloaded from this course", or −1. */
const stampIn = (head: Head): number =>
  endsInStamp(head) ? head.names.length - 1 : head.names.findIndex(isLastSeen);

function momentOfStamp(cells: string[]): number | undefined {
  const seconds = STAMP.exec(cells[0] ?? '')?.[0].replace(/\D/g, '');
  return seconds ? 1000 * Number(seconds) : undefined;
}

/** Every item has the same displays, so the last tells them from the brackets of "Apellido(s)" or "Nummer (ID)". */
function itemsAmong(columns: Column[]): Column[] {
  const bracketed = columns.filter(({ name }) => displayOf(name));
  const model = bracketed.findLast(({ name }) => isCourseTotal(itemOf(name))) ?? bracketed.at(-1);
  const displays = bracketed
    .filter(({ name }) => itemOf(name) === itemOf(model!.name))
    .map(({ name }) => displayOf(name));
  return bracketed.filter(({ name }) => displays.includes(displayOf(name)) || DISPLAY.test(displayOf(name)));
}

/** A spreadsheet that saves the export again drops the sign, and may leave fractions. */
function maximumOf(column: Column): number | undefined {
  const { numbers, isPercentage } = readNumbers(column);
  const isSaidToBe = PERCENTAGE.test(displayOf(column.name)) && numbers.some((value) => value > MOST_OVER);
  return isPercentage || isSaidToBe ? 100 : undefined;
}

/** Of an item's displays, the percentage, or else the first with numbers. */
function bestDisplay(column: Column, items: Column[]): Column | undefined {
  const numeric = items
    .filter(({ name }) => itemOf(name) === itemOf(column.name) && copyOf(name) === copyOf(column.name))
    .filter(hasNumbers);
  return numeric.find(maximumOf) ?? numeric[0];
}

function describeItem(column: Column, items: Column[], total: string | undefined): Partial<Column> {
  const [shown, item] = [bestDisplay(column, items), itemOf(column.name)];
  const isUnmarked =
    !shown && !isCategoryTotal(item, total) && column === items.find(({ name }) => itemOf(name) === item);
  if (column !== shown) return { meaning: 'never', item: isUnmarked ? item : undefined };
  if (item === total) return { meaning: 'outcome', maximum: maximumOf(column) };
  if (isCategoryTotal(item, total)) return { meaning: 'never' };
  // In an unknown language, anything but an activity may be a total, and a teacher can move or omit the course's.
  return total || ACTIVITY.test(item) ? { meaning: 'mark', item, maximum: maximumOf(column) } : {};
}

export const moodleGrades: Layout = {
  about: { id: 'moodleGrades', label: message('read.moodleGrades'), role: 'students' },
  recognises: (head) =>
    head.names.some(
      (name) => displayOf(name) === 'real' || (DISPLAY.test(displayOf(name)) && isCourseTotal(itemOf(name))),
    ) ||
    (endsInStamp(head) && displayOf(head.names.at(-2) ?? '') !== ''),
  shape(read, head) {
    const { columns } = read;
    const items = itemsAmong(columns);
    const total = items.map(({ name }) => itemOf(name)).findLast(isCourseTotal);
    const identities = identityMeanings(columns.slice(0, Math.max(0, columns.indexOf(items[0]))));
    const stamp = stampIn(head);
    const shaped = described(read, (column, position) => {
      if (position === stamp) return { meaning: 'never' };
      if (position < identities.length) return { meaning: identities[position] };
      return items.includes(column) ? describeItem(column, items, total) : {};
    });
    const table = { ...shaped, ...downloaded(momentOfStamp(head.cells(stamp)) ?? read.downloadedAt) };
    const listsInactive = identities.includes('never');
    return listsInactive ? table : noted(table, message('read.moodleOmits'));
  },
};
