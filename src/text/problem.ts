/** Something the user can put right. Its message names the cause and says what to do. */
export class Problem extends Error {
  // The name survives the trip from a worker; the class does not.
  override name = 'Problem';
}

/** What to tell the user about anything thrown. */
export function messageOf(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  if (/allocation failed|invalid (typed )?array length|out of memory/i.test(cause.message))
    return 'There was not enough memory. Try fewer workers, fewer methods or less data.';
  return cause.name === 'Problem' ? cause.message : `Something unexpected went wrong: ${cause.message}`;
}
