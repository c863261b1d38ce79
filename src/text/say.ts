import { IntlMessageFormat } from 'intl-messageformat';
import { catalogue } from './en';
import { LOCALE } from './format';
import { message, type Given, type List, type MessageId, type Text, type Value } from './message';
import { reasonOf } from './problem';

const FORMATS = {
  date: { day: { dateStyle: 'medium', timeZone: 'UTC' }, month: { month: 'long', timeZone: 'UTC' } },
} as const;
const JOINERS = {
  and: new Intl.ListFormat(LOCALE),
  or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }),
  sentences: { format: (sentences: string[]): string => sentences.join(' ') },
};
const compiled = new Map<MessageId, IntlMessageFormat>();

function formatOf(id: MessageId): IntlMessageFormat {
  if (!compiled.has(id))
    compiled.set(id, new IntlMessageFormat(catalogue[id], LOCALE, FORMATS, { ignoreTag: true }));
  return compiled.get(id)!;
}

export function wordedList({ items, isQuoted, most = Infinity, joiner = 'and' }: List): string {
  const shown = items
    .slice(0, most)
    .map((text) => (isQuoted ? say('common.quoted', { text }) : worded(text)));
  if (items.length > most) shown.push(say('common.more', { count: items.length - most }));
  return JOINERS[joiner].format(shown);
}

function wordedValue(value: Value): string | number {
  if (typeof value === 'boolean') return String(value);
  if (typeof value !== 'object') return value;
  return 'items' in value ? wordedList(value) : worded(value);
}

export function worded(text: Text): string {
  if (typeof text === 'string') return text;
  // A spread may bring along values of any shape that the entry has no use for, so each is worded only when read.
  const values = new Proxy({ ...text.values }, { get: (given, key: string) => wordedValue(given[key]) });
  return formatOf(text.id).format(values) as string;
}

export const say = <Id extends MessageId>(id: Id, ...values: Given<Id>): string =>
  worded(message(id, ...values));

/** What to tell the user about anything thrown, in words. */
export const messageOf = (cause: unknown): string => worded(reasonOf(cause));
