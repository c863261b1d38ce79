import { message, type Message, type Text } from '../text/message';
import { resourceName } from '../text/own-names';
import { HABITS } from './behaviour';
import { SUMMARIES } from './coursework';
import type { EncodedColumn } from './encode';
import { derivedName, type Group, type Source } from './frame';
import { PLACES } from './places';
import { STANDINGS } from './standing';

const named = (group: Group, labels: Record<string, Message>): [string, Message][] =>
  Object.entries(labels).map(([key, label]) => [derivedName(group, key), label]);

const DERIVED = new Map([
  ...named('activity', { ...HABITS, cluster: message('features.cluster') }),
  ...named('marks', { ...SUMMARIES, ...STANDINGS, ...PLACES }),
]);

/** A column or a resource goes by the user's name for it, and what is worked out here by the catalogue's. */
export function sourceLabel({ name, columnLabel, resource, placeOf }: Source): Text {
  const source = columnLabel ?? (resource && resourceName(resource)) ?? DERIVED.get(placeOf ?? name) ?? name;
  return placeOf ? message('features.placeOn', { source }) : source;
}

/** Names one column of a matrix: "Programme: Arts". */
export function encodedLabel(column: EncodedColumn): Text {
  const source = sourceLabel(column.source);
  switch (column.kind) {
    case 'number':
      return source;
    case 'level':
      return message('features.columnLevel', { source, level: column.level });
    case 'other':
      return message('features.columnRare', { source });
    case 'blank':
      return message('features.columnBlank', { source });
  }
}
