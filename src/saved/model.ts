import * as v from 'valibot';
import type { Model, ModelStage } from '../model/model';
import { TERM_UNITS } from '../roster/history-settings';
import { byColumn } from '../roster/schema-parts';
import type { SavedFormat } from './codec';
import { linearModel } from './fitted';
import { modelOfFormat1 } from './format-1/model';
import { featureSetName, predictorSchema } from './predictor';
import { encodedColumns } from './preparation';
import { allOfLength, figure, finite, natural } from './values';

/** Features keep a count for each week, so a stage without end would take all memory. */
const LATEST_DAY = 1_000_000;

const stage = v.pipe(
  v.object({
    number: natural,
    kind: v.picklist(['enrolment', 'beforeTeaching', 'week', 'semester', 'named', 'stay']),
    stay: v.optional(v.object({ unit: v.picklist(TERM_UNITS), most: v.optional(natural) })),
    endDay: v.pipe(finite, v.maxValue(LATEST_DAY)),
    name: v.optional(v.string()),
  }),
  v.check(({ kind, name }) => kind !== 'named' || name !== undefined),
);

const curve = v.array(finite);

const cutoffs = v.pipe(
  v.object({
    knots: v.pipe(curve, v.minLength(2)),
    standings: v.array(v.tuple([v.string(), curve])),
    usual: curve,
  }),
  v.check(({ knots, standings, usual }) =>
    allOfLength([usual, ...standings.map(([, own]) => own)], knots.length),
  ),
);

const rule = v.variant('remedy', [
  v.object({ remedy: v.literal('group-cutoffs'), column: v.string(), cuts: v.optional(curve), cutoffs }),
  v.pipe(
    v.object({
      remedy: v.literal('reduction'),
      featureSet: featureSetName,
      leftOut: v.optional(v.array(v.string())),
      columns: encodedColumns,
      model: linearModel,
    }),
    // The first coefficient is the base risk's.
    v.check(({ columns, model }) => model.coefficients.length === columns.length + 1),
  ),
]);

const expected = v.object({
  students: natural,
  figure: v.object({ estimate: figure, lower: figure, upper: figure }),
  baseline: figure,
  beatsBaseline: v.boolean(),
});

export const modelStageSchema: v.GenericSchema<unknown, ModelStage> = v.object({
  stage,
  predictors: v.pipe(v.array(predictorSchema), v.minLength(1)),
  baseline: predictorSchema,
  rule: v.optional(rule),
  expected: v.optional(expected),
});

const isInOrder = (stages: ModelStage[]): boolean =>
  stages.every(({ stage }, i) => !i || stage.number > stages[i - 1].stage.number);

type UncheckedModel = Omit<Model, 'settings'> & { settings: unknown };

const modelSchema: v.GenericSchema<unknown, UncheckedModel> = v.object({
  stages: v.pipe(v.array(modelStageSchema), v.minLength(1), v.check(isInOrder)),
  resources: v.array(v.string()),
  where: v.optional(byColumn(v.array(v.string()))),
  settings: v.unknown(),
});

const BY_FORMAT = { 1: v.pipe(modelOfFormat1, modelSchema), 2: modelSchema };

/** A file's content as a model, or none if it is damaged. Its `settings` are as the file has them, and unchecked. */
export function parseModel(content: unknown, format: SavedFormat): UncheckedModel | undefined {
  const { success, output } = v.safeParse(BY_FORMAT[format], content, { abortEarly: true });
  return success ? output : undefined;
}
