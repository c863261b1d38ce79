import * as v from 'valibot';
import { GREETINGS, type Messages } from '../outreach/messages/kept';
import { personSchema } from './person';
import { natural } from './values';

const words = { subject: v.string(), body: v.string() };
const text = v.optional(v.string());

const edit = v.object({
  person: personSchema,
  term: natural,
  inClass: v.string(),
  exports: v.string(),
  after: v.string(),
  template: text,
  isLeftOut: v.optional(v.boolean()),
  rewritten: v.optional(v.object({ ...words, exports: v.string(), facts: v.number() })),
});

export const messagesSchema: v.GenericSchema<unknown, Messages> = v.object({
  senderName: v.string(),
  senderAddress: v.string(),
  greeting: v.optional(v.picklist(GREETINGS)),
  needsNoAddress: v.optional(v.boolean()),
  templates: v.array(v.object({ ...words, id: v.string(), name: text })),
  locale: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-([A-Z]{2}|\d{3}))?$/))),
  wordings: v.array(v.object({ ...words, pattern: v.string() })),
  details: v.array(v.object({ person: personSchema, firstName: text, address: text })),
  edits: v.array(edit),
});
