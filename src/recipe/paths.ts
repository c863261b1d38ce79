/** Where a setting is in a recipe, as in `['terms', 0, 'start']`. A last key of "-" adds to the end of a list. */
export type Path = (string | number)[];

/** A new value for a setting. Undefined hands it back to be proposed, or removes it from its list. */
export type Change = [path: Path, value: unknown];

const innerOf = (holder: unknown, key: Path[0]): unknown =>
  holder && Object.hasOwn(holder, key) ? (holder as Record<string, unknown>)[key] : undefined;

function put(holder: object, key: Path[0], value: unknown): void {
  if (!Array.isArray(holder)) {
    // Unlike an assignment, this is safe for any text as a key, `__proto__` included.
    if (value === undefined) Reflect.deleteProperty(holder, key);
    else Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
    return;
  }
  const place = key === '-' ? holder.length : Number(key);
  holder.splice(place, 1, ...(value === undefined ? [] : [value]));
}

/** The settings are left as they were. Each list or record on the way is copied once, however many changes it gets. */
export function withChanges<Settings>(settings: Settings, changes: Change[]): Settings {
  const copies = new Set<unknown>();

  function changed(holder: unknown, [key, ...rest]: Path, value: unknown): object {
    const isList = holder ? Array.isArray(holder) : typeof key === 'number' || (key === '-' && !rest.length);
    const copyOf = (): object => (isList ? [...((holder as unknown[]) ?? [])] : { ...(holder as object) });
    const copy = copies.has(holder) ? (holder as object) : copyOf();
    copies.add(copy);
    put(copy, key, rest.length ? changed(innerOf(copy, key), rest, value) : value);
    return copy;
  }

  return changes.reduce((soFar, [path, value]) => changed(soFar, path, value) as Settings, settings);
}

export const valueAt = (settings: unknown, path: Path): unknown => path.reduce(innerOf, settings);
