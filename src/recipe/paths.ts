/** Where a setting is in a recipe, as in `['terms', 0, 'start']`. A last key of "-" adds to the end of a list. */
export type Path = (string | number)[];

/** A new value for a setting. Undefined hands it back to be proposed, or removes it from its list. */
export type Change = [path: Path, value: unknown];

function changed(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  const isOfList = !holder || Array.isArray(holder);
  if (key === '-' && !rest.length && isOfList) return [...((holder as unknown[]) ?? []), value];
  const entries = new Map<string, unknown>(Object.entries(holder ?? {}));
  const inner = rest.length ? changed(entries.get(String(key)), rest, value) : value;
  if (inner === undefined) entries.delete(String(key));
  else entries.set(String(key), inner);
  // Entries are safe for any text as a key, `__proto__` included.
  return typeof key === 'number' ? [...entries.values()] : Object.fromEntries(entries);
}

export const withChanges = <Settings>(settings: Settings, changes: Change[]): Settings =>
  changes.reduce((soFar, [path, value]) => changed(soFar, path, value) as Settings, settings);

export const valueAt = (settings: unknown, path: Path): unknown =>
  path.reduce((holder, key) => new Map(Object.entries(holder ?? {})).get(String(key)), settings);
