export interface Option<Value> {
  value: Value;
  label: string;
}

export const optionsOf = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: value }));

export const labelled = <Value extends string>(
  labels: Record<Value, string | { label: string }>,
): Option<Value>[] =>
  (Object.keys(labels) as Value[]).map((value) => ({
    value,
    label: typeof labels[value] === 'string' ? labels[value] : labels[value].label,
  }));

export const orNone = <Value, None>(
  options: Option<Value>[],
  none: None,
  label = 'None',
): Option<Value | None>[] => [{ value: none, label }, ...options];

export const stageOptions = (stages: { number: number; name: string }[]): Option<number>[] =>
  stages.map(({ number, name }) => ({ value: number, label: name }));

export const variableOptions = (variables: { name: string; label: string }[]): Option<string>[] =>
  variables.map(({ name, label }) => ({ value: name, label }));

/** A record with one key set, or removed where the value is undefined. Any text is safe as the key. */
export function withEntry<Value>(
  record: Record<string, Value> | undefined,
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const others = Object.entries(record ?? {}).filter(([each]) => each !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}

export const toggled = <Value>(list: readonly Value[] | undefined, value: Value, isOn: boolean): Value[] => [
  ...(list ?? []).filter((each) => each !== value),
  ...(isOn ? [value] : []),
];

/** "18, 21, 25" as numbers in rising order. */
export const numbersIn = (text = ''): number[] =>
  [...new Set((text.match(/(?<![\d.])-?\d+(\.\d+)?/g) ?? []).map(Number))].sort((a, b) => a - b);
