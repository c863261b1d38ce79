import * as v from 'valibot';

export const name = v.pipe(v.string(), v.nonEmpty());
export const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
export const date = v.pipe(v.string(), v.isoDate());
/** A recipe may write a level such as 1 with or without quotes. */
export const levels = v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));

/** Like `v.record`, which would drop columns called `constructor` or `__proto__`. */
export const byColumn = <Value extends v.GenericSchema>(
  value: Value,
): v.GenericSchema<Record<string, unknown>, Record<string, v.InferOutput<Value>>> =>
  v.pipe(
    v.custom<Record<string, unknown>>(
      (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
    ),
    v.transform((input) => new Map(Object.entries(input))),
    v.map(name, value),
    v.transform((entries) => Object.fromEntries(entries)),
  );
