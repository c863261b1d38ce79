// How two tellings of a contact stand to each other.
import type { ContactDetails } from '../../results/weeks/contact';
import { TABLE, type Source, type Typed, type Version } from '../../results/weeks/returns';
import { tidy } from '../../text/spelling';

const CHOICES = ['date', 'how', 'result', 'lookAgain'] as const;
const TEXTS = ['by', 'text', 'unread'] as const;

export const typedKey = (typed: Typed): string =>
  JSON.stringify([...CHOICES.map((key) => typed[key]), ...TEXTS.map((key) => tidy(typed[key]))]);

export const entryText = ({ text, unread }: Typed): string => [text, unread].filter(Boolean).join('\n');

/** Words alone do not show that anyone was contacted, so they make a remark, and the student keeps their turn. */
export function detailsFrom(typed: Typed, { listDate }: Source): ContactDetails {
  const { date, by, how, result, lookAgain } = typed;
  const text = entryText(typed);
  return {
    date: date ?? listDate!,
    by,
    how: how ?? (date || result ? 'other' : 'none'),
    result,
    text,
    lookAgain,
  };
}

export const saySame = (a: ContactDetails, b: ContactDetails): boolean =>
  CHOICES.every((key) => a[key] === b[key]) &&
  tidy(a.by) === tidy(b.by) &&
  tidy(a.text) === tidy(b.text) &&
  !a.isWithdrawn === !b.isWithdrawn;

/** These say only that nothing better is known yet. */
const UNSETTLED: unknown[] = [undefined, 'other', 'none', 'awaiting'];

const keeps = (later: string, earlier: string): boolean => tidy(later).includes(tidy(earlier));

/** Whether the second says all that the first does. */
function isWithin(a: Typed, b: Typed): boolean {
  const isKept = (key: (typeof CHOICES)[number]): boolean =>
    a[key] === b[key] || a[key] === undefined || (UNSETTLED.includes(a[key]) && !UNSETTLED.includes(b[key]));
  if (!CHOICES.every(isKept) || !keeps(b.by, a.by) || !keeps(b.text, a.text)) return false;
  // What could not be read may since have been typed properly.
  const isMended = CHOICES.some((key) => a[key] !== b[key]);
  return isMended || a.unread.split('\n').every((line) => keeps(b.unread, line));
}

/**
 * Whether the files prove that the second came after the first: it was filled further, or the same person saved it
 * later. The contents go first, since an old copy can be opened and saved again.
 */
export function isOlder(a: Version, b: Version): boolean {
  if (isWithin(b.typed, a.typed)) return false;
  if (isWithin(a.typed, b.typed)) return true;
  return !!a.savedBy && a.savedBy === b.savedBy && a.savedAt! < b.savedAt!;
}

/** How much two rows about one student have in common; 0 where they tell of different contacts. */
export function likeness(a: Typed, b: Typed, { book }: Source): number {
  const differ = (key: 'date' | 'how'): boolean => !!a[key] && !!b[key] && a[key] !== b[key];
  const overlap = (key: 'by' | 'text'): boolean => keeps(a[key], b[key]) || keeps(b[key], a[key]);
  const isNested = isWithin(a, b) || isWithin(b, a);
  if (book === TABLE && (differ('date') || differ('how') || !overlap('by'))) return 0;
  // Someone who has one row for a student types the next contact over the last.
  const isDateMended = !differ('how') && !!a.text && tidy(a.text) === tidy(b.text);
  if (differ('date') && !isDateMended) return 0;
  const agreed = CHOICES.filter((key) => a[key] && a[key] === b[key]).length;
  return 1 + agreed + Number(overlap('text')) + 10 * Number(isNested);
}
