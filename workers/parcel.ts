import { transfer } from 'comlink';
import type { Roster } from '../src/roster/roster';

/**
 * Readies a message that holds a roster. Its activity is copied and handed over, which takes a fraction of the
 * time and memory of cloning it.
 */
export function parcel<Message extends { roster?: Roster }>(message: Message): Message {
  if (!message.roster?.activity) return message;
  const { day, resource, count, sunday } = message.roster.activity;
  const copies = {
    day: day.slice(),
    resource: resource.slice(),
    count: count.slice(),
    sunday: sunday.slice(),
  };
  const roster = { ...message.roster, activity: { ...message.roster.activity, ...copies } };
  return transfer(
    { ...message, roster },
    Object.values(copies).map(({ buffer }) => buffer),
  );
}
