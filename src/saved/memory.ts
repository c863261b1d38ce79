import * as v from 'valibot';
import { REMEDIES } from '../decide/settings';
import { factSchema } from '../explain/fact';
import type { Memory } from '../results/weeks/memory';
import { contactSchema } from './contacts';
import { personSchema } from './person';
import { returnsSchema } from './returns';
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

/** It leaves out `openFrom`, so that a draw from a file stands for good. */
const drawSchema = v.pipe(
  v.object({
    pool: v.array(natural),
    drawn: v.array(natural),
    scores: v.optional(shortFloats),
    isCarried: v.optional(v.boolean()),
  }),
  v.check(({ pool, drawn, scores }) => {
    const inPool = new Set(pool);
    return allOfLength([scores], pool.length) && drawn.every((entry) => inPool.has(entry));
  }),
);

const lotterySchema = v.object({
  seed: finite,
  sure: natural,
  period: v.optional(v.string()),
  draws: v.array(drawSchema),
});

const teamSchema = v.pipe(
  v.object({
    staff: v.array(v.object({ id: natural, name: v.string() })),
    assigned: v.array(v.object({ person: personSchema, staff: natural, isByHand: v.optional(v.boolean()) })),
  }),
  v.check(({ staff, assigned }) => {
    const ids = new Set(staff.map(({ id }) => id));
    return ids.size === staff.length && assigned.every((own) => ids.has(own.staff));
  }),
);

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
    parts: v.optional(integers),
    lottery: v.optional(lotterySchema),
    reached: v.optional(texts),
    work: shortFloats,
    byHand: v.array(v.object({ student: natural, ...verdict })),
    facts: v.array(v.object({ student: natural, facts: v.array(factSchema) })),
    marked: texts,
    unmarked: natural,
    downloaded: v.optional(date),
  }),
  v.check(
    ({ members, scores, percents, checksums, parts, chosen, byRule, work }) =>
      allOfLength([scores, percents, checksums, parts], members.length) &&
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
    ({ members, byHand, lottery }) =>
      members.every(isEntry) &&
      byHand.every(({ student }) => isEntry(student)) &&
      (lottery?.draws ?? []).every(({ pool }) => pool.every(isEntry)),
  );
}

export const memorySchema: v.GenericSchema<unknown, Memory> = v.pipe(
  v.object({
    students: registerSchema,
    weeks: v.array(weekSchema),
    picks: v.array(pickSchema),
    contacts: v.optional(v.array(contactSchema), []),
    team: v.optional(teamSchema),
    lotteries: v.optional(v.array(v.object({ term: natural, seed: finite, redrawn: natural }))),
    returns: v.optional(returnsSchema),
    apart: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  }),
  v.check((memory) => refersToRegister(memory)),
);
