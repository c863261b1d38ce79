import * as v from 'valibot';
import { REMEDIES } from '../decide/settings';
import { factSchema } from '../explain/fact';
import type { Memory } from '../results/weeks/memory';
import { contactSchema } from './contacts';
import { personSchema } from './person';
import { allOfLength, date, finite, integers, natural, shortFloats } from './values';

const texts = v.array(v.string());
const verdict = { isListed: v.boolean(), reason: v.string() };

const timing = { week: v.optional(finite), days: v.optional(finite), until: v.optional(date) };

const registerSchema = v.pipe(
  v.object({
    keys: texts,
    identity: v.array(
      v.object({ name: v.string(), kind: v.picklist(['id', 'email', 'name']), values: texts }),
    ),
    term: integers,
    classes: texts,
  }),
  v.check(({ keys, identity, term, classes }) =>
    allOfLength([term, classes, ...identity.map(({ values }) => values)], keys.length),
  ),
);

const drawSchema = v.object({ pool: v.array(natural), drawn: v.array(natural) });

/** It leaves out `isOfThisSitting`, so that no record from a file can be taken for half of a week's exports. */
const weekSchema = v.pipe(
  v.object({
    term: natural,
    isRunning: v.boolean(),
    exports: v.array(
      v.object({ stamp: v.string(), kind: v.picklist(['class', 'students', 'activity', 'marks', 'other']) }),
    ),
    ...timing,
    by: v.picklist(['signs', 'model']),
    stage: v.optional(natural),
    remedy: v.optional(v.picklist(REMEDIES)),
    members: integers,
    scores: shortFloats,
    percents: v.optional(shortFloats),
    checksums: v.optional(integers),
    chosen: natural,
    byRule: v.optional(natural, 0),
    lottery: v.optional(v.object({ seed: finite, sure: natural, draws: v.array(drawSchema) })),
    work: shortFloats,
    byHand: v.array(v.object({ student: natural, ...verdict })),
    facts: v.array(v.object({ student: natural, facts: v.array(factSchema) })),
    marked: texts,
    unmarked: natural,
    downloaded: v.optional(date),
  }),
  v.check(
    ({ members, scores, percents = scores, checksums = members, chosen, byRule, work }) =>
      allOfLength([scores, percents, checksums], members.length) &&
      byRule <= chosen &&
      chosen <= members.length &&
      work.length === chosen,
  ),
);

const pickSchema = v.object({
  term: natural,
  person: personSchema,
  inClass: v.string(),
  ...timing,
  ...verdict,
});

function refersToRegister({ students, weeks }: Memory): boolean {
  const isEntry = (entry: number): boolean => entry >= 0 && entry < students.keys.length;
  return weeks.every(
    ({ members, byHand }) => members.every(isEntry) && byHand.every(({ student }) => isEntry(student)),
  );
}

export const memorySchema: v.GenericSchema<unknown, Memory> = v.pipe(
  v.object({
    students: registerSchema,
    weeks: v.array(weekSchema),
    picks: v.array(pickSchema),
    contacts: v.optional(v.array(contactSchema), []),
    apart: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  }),
  v.check((memory) => refersToRegister(memory)),
);
