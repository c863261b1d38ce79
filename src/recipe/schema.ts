import * as v from 'valibot';
import { rulesSchema } from '../decide/rules';
import { featureSets, type FeatureSetName } from '../features/sets';
import type { Field, Settings, SettingValue } from '../learners/learner';
import { learners, type LearnerName } from '../learners/registry';
import { decisionEntries } from '../decide/settings';
import { byColumn, levels } from '../roster/schema-parts';
import { dataEntries } from '../roster/settings';
import { networkSchema } from '../networks/settings';
import { variableSchema } from '../variables/settings';
import { methodNames } from '../methods/methods';
import { statementsSchema } from './statements';

/** Of recipes, models and projects alike. */
export const FORMAT = 2;
export const MOST_WORKERS = 32;

function fieldSchema(field: Field, isOpen: boolean): v.GenericSchema<SettingValue> {
  if ('options' in field) return v.picklist(field.options);
  const inRange = v.pipe(v.number(), v.minValue(field.min), v.maxValue(field.max));
  const number = field.whole ? v.pipe(inRange, v.integer()) : inRange;
  return isOpen ? v.nullable(number) : number;
}

function optionalEntries<T>(
  from: Record<string, T>,
  schemaOf: (value: T, key: string) => v.GenericSchema,
): v.GenericSchema {
  const entries = Object.entries(from).map(([key, value]) => [key, v.optional(schemaOf(value, key))]);
  return v.strictObject(Object.fromEntries(entries));
}

/** A setting may be `null` only where its learner knows how to work it out. */
const methodSettings = optionalEntries(learners, ({ fields, defaults }) =>
  optionalEntries(fields, (field, key) =>
    fieldSchema(field, defaults('mark')[key] === null || defaults('risk')[key] === null),
  ),
) as v.GenericSchema<Partial<Record<LearnerName, Settings>>>;

const whole = v.pipe(v.number(), v.integer());
const someOf = <T extends string>(options: T[]): v.GenericSchema<T[]> =>
  v.pipe(v.array(v.picklist(options)), v.minLength(1));

export const recipeSchema = v.strictObject({
  earlymark: v.literal(FORMAT),
  seed: v.optional(whole),
  workers: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(MOST_WORKERS))),
  ...dataEntries,
  featureSets: v.optional(someOf(Object.keys(featureSets) as FeatureSetName[])),
  methods: v.optional(someOf(methodNames)),
  settings: v.optional(methodSettings),
  classWeights: v.optional(v.picklist(['balanced', 'none'])),
  decision: v.optional(
    v.strictObject({
      method: v.optional(v.picklist(methodNames)),
      /** Whether the results file compares the remedies. */
      inResults: v.optional(v.boolean()),
      ...decisionEntries,
    }),
  ),
  variables: v.optional(variableSchema),
  /** The cohorts that were unlocked for a final test, and a hash of the choices that had been made by then. */
  finalTest: v.optional(v.strictObject({ cohorts: levels, choices: whole })),
  network: v.optional(networkSchema),
  /** A variable → how notes word it, and what they suggest. */
  notes: v.optional(
    byColumn(v.strictObject({ wording: v.optional(v.string()), action: v.optional(v.string()) })),
  ),
  /** Columns that go beside the list and keep their roles. */
  alsoShown: v.optional(v.array(v.string())),
  rules: v.optional(rulesSchema),
  report: v.optional(statementsSchema),
  /** The report hides counts of students below this. */
  minimumCount: v.optional(v.pipe(whole, v.minValue(1))),
  bestStage: v.optional(
    v.strictObject({
      gainShare: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      /** Null sets no limit. */
      last: v.nullish(v.pipe(whole, v.minValue(0))),
    }),
  ),
});

/** The settings that a user has chosen, in the forms or in a file. The rest are proposed. */
export type Draft = v.InferOutput<typeof recipeSchema>;
