import { message, type Message, type MessageId, type ValuesOf } from '../text/message';

/** The values that quote a file's cells, and so may be someone's name, id or address. */
const PERSONAL: { [Id in MessageId]?: (keyof ValuesOf<Id>)[] } = {
  'aside.noLevels': ['levels'],
  'data.keptApart': ['ids'],
  'data.modelNarrowed': ['levels'],
  'data.noCommonKey': ['examples', 'rosterExamples'],
  'data.noDates': ['example'],
  'data.roundedIds': ['id'],
  'read.legacyEncoding': ['example'],
};

type Value = NonNullable<Message['values']>[string];

function anonymousValue(value: Value): Value {
  if (typeof value !== 'object') return value;
  if (!('items' in value)) return anonymous(value);
  return { ...value, items: value.items.map((item) => (typeof item === 'string' ? item : anonymous(item))) };
}

/** A message with nothing in it that could name a student. */
export function anonymous({ id, values = {} }: Message): Message {
  const personal: PropertyKey[] = PERSONAL[id] ?? [];
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    personal.includes(key) ? message('stepData.hidden') : anonymousValue(value),
  ]);
  return { id, values: Object.fromEntries(entries) };
}
