// A report waits for the workers while the page goes on drawing in its own language. So it is written by
// generators, and each stretch between two waits runs in the report's locale.
import { inLocale } from '../../text/locale';

export type Writing<Result> = Generator<Promise<unknown>, Result, unknown>;

/** `yield* waitFor(promise)` stands where `await promise` would. */
export function* waitFor<Value>(promise: Promise<Value>): Writing<Value> {
  return (yield promise) as Value;
}

export async function writeIn<Result>(locale: string, writing: Writing<Result>): Promise<Result> {
  let step = inLocale(locale, () => writing.next());
  while (!step.done)
    step = await step.value.then(
      (value) => inLocale(locale, () => writing.next(value)),
      (cause) => inLocale(locale, () => writing.throw(cause)),
    );
  return step.value;
}
