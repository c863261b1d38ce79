import * as v from 'valibot';
import { featureSets, type FeatureSetName } from '../features/sets';
import type { Predictor } from '../model/predictor';
import { isFitted, learnerName } from './fitted';
import { preparationSchema } from './preparation';
import { finite, natural, settingValues } from './values';

export const featureSetName = v.picklist(Object.keys(featureSets) as FeatureSetName[]);

export const errorsSchema = v.object({ margin: finite, centre: finite, deviation: finite });

const weightEntries = { id: v.string(), share: finite, weight: finite };

const blendEntries = {
  intercept: finite,
  featureSet: featureSetName,
  calibration: v.optional(v.object({ intercept: finite, slope: finite, isProbability: v.boolean() })),
  range: v.tuple([finite, finite]),
  errors: v.optional(errorsSchema),
};

export const weightingSchema = v.object({ ...blendEntries, members: v.array(v.object(weightEntries)) });

const member = v.pipe(
  v.object({
    ...weightEntries,
    method: learnerName,
    columns: v.array(natural),
    settings: settingValues,
    model: v.unknown(),
  }),
  v.check(({ method, model, columns }) => isFitted(method, model, columns.length)),
);

export const predictorSchema: v.GenericSchema<unknown, Predictor> = v.pipe(
  v.object({ ...blendEntries, members: v.array(member), preparation: preparationSchema }),
  v.check(({ members, preparation }) =>
    members.every(({ columns }) => columns.every((column) => column < preparation.columns.length)),
  ),
  // Without one of them, it gives no risk.
  v.check(({ calibration, errors }) => !calibration !== !errors),
);
