import * as v from 'valibot';

export const finite = v.pipe(v.number(), v.finite());
/** A figure that could not be worked out is NaN. */
export const figure = v.union([v.number(), v.nan()]);
export const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const floats: v.GenericSchema<Float64Array> = v.instance(Float64Array);
export const shortFloats: v.GenericSchema<Float32Array> = v.instance(Float32Array);
export const finiteFloats = v.pipe(
  floats,
  v.check((values) => values.every(Number.isFinite)),
);
export const integers: v.GenericSchema<Int32Array> = v.instance(Int32Array);

export const settingValues = v.record(v.string(), v.nullable(v.union([figure, v.string()])));

export const allOfLength = (lists: (ArrayLike<unknown> | undefined)[], length: number): boolean =>
  lists.every((list) => !list || list.length === length);

export const date = v.pipe(v.string(), v.isoDate());
