import * as v from 'valibot';
import { ORDERS } from '../read/dates';
import { RESULTS, WAYS } from '../results/weeks/contact';
import { CAUSES, type Returns } from '../results/weeks/returns';
import { personSchema } from './person';
import { date, finite, natural } from './values';

const texts = v.array(v.string());
const maybeText = v.optional(v.string());

const version = {
  typed: v.object({
    date: v.optional(date),
    how: v.optional(v.picklist(WAYS)),
    result: v.optional(v.picklist(RESULTS)),
    lookAgain: v.optional(date),
    by: v.string(),
    text: v.string(),
    unread: v.string(),
  }),
  file: v.string(),
  savedAt: v.optional(finite),
  savedBy: maybeText,
};
const source = { book: v.string(), listDate: v.optional(date) };
const named = { who: texts, digest: maybeText };

const row = {
  ...version,
  ...source,
  ...named,
  sheet: v.string(),
  doubts: v.array(
    v.object({ field: v.picklist(['date', 'lookAgain']), text: v.string(), dates: v.array(date) }),
  ),
  above: v.optional(v.object(named)),
};

const origin = v.pipe(
  v.object({
    ...source,
    id: v.string(),
    versions: v.array(v.object(version)),
    taken: natural,
    open: v.array(natural),
    sheets: v.optional(texts),
  }),
  v.check(({ versions, taken, open }) => [taken, ...open].every((place) => place < versions.length)),
);

const mapping = v.object({
  headings: v.string(),
  student: v.array(texts),
  date: maybeText,
  how: maybeText,
  result: maybeText,
  text: maybeText,
  lookAgain: maybeText,
  by: maybeText,
  order: v.optional(v.picklist(ORDERS)),
});

export const returnsSchema: v.GenericSchema<unknown, Returns> = v.object({
  waiting: v.array(v.object(row)),
  held: v.array(v.object({ ...row, cause: v.picklist(CAUSES) })),
  origins: v.array(origin),
  mappings: v.array(mapping),
  people: v.array(v.tuple([v.string(), personSchema])),
  dates: v.array(v.tuple([v.string(), date])),
  discarded: texts,
});
