import type { Stage } from '../../roster/roster';
import { stageName } from '../../roster/stage';
import type { Text } from '../../text/message';
import { say, worded } from '../../text/say';

export interface Option<Value> {
  value: Value;
  label: string;
}

export const optionsOf = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: value }));

export const labelled = <Value extends string>(
  labels: Record<Value, Text | { label: Text }>,
): Option<Value>[] =>
  (Object.entries(labels) as [Value, Text | { label: Text }][]).map(([value, about]) => ({
    value,
    label: worded(typeof about === 'object' && 'label' in about ? about.label : about),
  }));

export const wordedOptions = <Value>(
  values: readonly Value[],
  labelOf: (value: Value) => string,
): Option<Value>[] => values.map((value) => ({ value, label: labelOf(value) }));

export const orNone = <Value, None>(
  options: Option<Value>[],
  none: None,
  label = say('common.none'),
): Option<Value | None>[] => [{ value: none, label }, ...options];

export const stageOptions = (stages: Stage[]): Option<number>[] =>
  stages.map((stage) => ({ value: stage.number, label: worded(stageName(stage)) }));

export const variableOptions = (variables: { name: string; label: Text }[]): Option<string>[] =>
  variables.map(({ name, label }) => ({ value: name, label: worded(label) }));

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
