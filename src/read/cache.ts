const KEPT = 6;

const same = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i])));

/**
 * Remembers a pure function's latest results for as long as its first argument lives, so that an edit
 * redoes only the work that it changes. Arrays are compared item by item, other arguments by identity.
 */
export function cached<Owner extends object, Rest extends unknown[], Result>(
  compute: (owner: Owner, ...rest: Rest) => Result,
  kept = KEPT,
): (owner: Owner, ...rest: Rest) => Result {
  const byOwner = new WeakMap<Owner, { rest: Rest; result: Result }[]>();
  return (owner, ...rest) => {
    const entries = byOwner.get(owner) ?? [];
    const entry = entries.find((each) => same(each.rest, rest)) ?? { rest, result: compute(owner, ...rest) };
    byOwner.set(owner, [entry, ...entries.filter((each) => each !== entry)].slice(0, kept));
    return entry.result;
  };
}

const holderFor = cached<object, [json: string], { value?: unknown }>(() => ({}), 1);

/** The object that was last given for this owner, if it is equal to this one, so that the work cached on it stands. */
export function steady<Value>(owner: object, value: Value): Value {
  const holder = holderFor(owner, JSON.stringify(value));
  holder.value ??= value;
  return holder.value as Value;
}
