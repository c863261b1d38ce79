import * as v from 'valibot';
import { RESULTS, WAYS, type Contact } from '../results/weeks/contact';
import { personSchema } from './person';
import { date, finite, natural } from './values';

const details = {
  date,
  by: v.string(),
  how: v.picklist(WAYS),
  result: v.optional(v.picklist(RESULTS)),
  text: v.string(),
  lookAgain: v.optional(date),
  isWithdrawn: v.optional(v.boolean()),
};

export const contactSchema: v.GenericSchema<unknown, Contact> = v.object({
  ...details,
  id: v.string(),
  person: personSchema,
  term: natural,
  inClass: v.string(),
  period: v.optional(v.string()),
  seen: v.optional(
    v.object({
      days: v.optional(finite),
      until: v.optional(date),
      marks: v.array(v.tuple([v.string(), v.number()])),
      classMarks: natural,
    }),
  ),
  earlier: v.array(v.object(details)),
});
