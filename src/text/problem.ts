import { message, type Given, type Message, type MessageId } from './message';

/** Something the user can put right. Its reason names the cause and says what to do. */
export class Problem extends Error {
  override name = 'Problem';

  constructor(readonly reason: Message) {
    super();
  }
}

export const problem = <Id extends MessageId>(id: Id, ...values: Given<Id>): Problem =>
  new Problem(message(id, ...values));

const OUT_OF_MEMORY = /allocation failed|invalid (typed )?array length|out of memory/i;

/** What to tell the user about anything thrown. */
export function reasonOf(cause: unknown): Message {
  if (cause instanceof Problem) return cause.reason;
  const detail = cause instanceof Error ? cause.message : String(cause);
  return OUT_OF_MEMORY.test(detail)
    ? message('common.outOfMemory')
    : message('common.unexpected', { detail });
}
