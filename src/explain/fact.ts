// Projects save facts, so a kind keeps its keys and their meaning. `usual` is always the median of the classmates.
import * as v from 'valibot';

const figure = v.pipe(v.number(), v.finite());
const beside = { value: figure, usual: figure };
const mark = { item: v.string(), value: figure, outOf: v.optional(figure), grade: v.optional(v.string()) };
/** For work in letters or words, the figures are only places on its scale, and the grades are what is said. */
const usualMark = { usual: figure, usualGrade: v.optional(v.string()) };
/** A column by its name in the recipe, and as it is shown. */
const column = { column: v.string(), label: v.string() };
/** Where the counts came by the week, there are no days to count. */
const unit = v.picklist(['day', 'week']);

const kind = <Kind extends string, Entries extends v.ObjectEntries>(
  name: Kind,
  entries: Entries,
): v.ObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Entries, undefined> =>
  v.object({ kind: v.literal(name), ...entries });

export const factSchema = v.variant('kind', [
  /** Work that most of the class has, and that is neither excused nor awaiting its mark. The latest is first. */
  kind('missing', { items: v.array(v.string()) }),
  kind('mark', { ...mark, ...usualMark }),
  kind('markFall', { ...mark, ...usualMark, before: v.object(mark) }),
  /** How many of the student's marks are worse than the class's. */
  kind('marksBehind', { value: figure, of: figure }),
  /** Days after it was due. */
  kind('late', { item: v.string(), value: figure }),
  /** The time since the last activity. `isOfRegister` is set where attendance is all the activity there is. */
  kind('silent', { value: figure, unit, isNever: v.boolean(), isOfRegister: v.boolean() }),
  /** Events in the latest `days`, and in as many before them. */
  kind('activityFall', { ...beside, before: figure, days: figure }),
  /** Days or weeks with any activity. */
  kind('active', { ...beside, unit }),
  kind('events', beside),
  kind('attendance', beside),
  /** `items` are the few that the class opened last. */
  kind('unopened', { items: v.array(v.string()), count: figure }),
  kind('activityUnknown', {}),
  kind('joined', { week: figure }),
  /** In an office's records: they have completed no term. */
  kind('noResults', {}),
  /** Every column is blank, and there is no log or table of marks. */
  kind('noRecord', {}),
  /** It may be mistyped. */
  kind('farOut', { ...column, value: figure }),
  kind('value', {
    ...column,
    ...beside,
    isShare: v.optional(v.boolean()),
    isOfLastTerm: v.optional(v.boolean()),
  }),
  kind('answer', { ...column, answer: v.boolean() }),
  kind('level', { ...column, level: v.string() }),
  kind('blank', column),
]);

/** Something true of one student, as plain data in no language. */
export type Fact = v.InferOutput<typeof factSchema>;
