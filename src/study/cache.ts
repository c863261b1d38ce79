import { LRUCache } from 'lru-cache';
import type { JobInput, JobName, JobOptions, JobOutput, RunJob } from './runner';

interface Entry {
  result: Promise<unknown>;
  /** Aborted once nobody waits for the result any more. */
  wanted: AbortController;
  waiting: number;
  done: boolean;
}

export type JobCache = LRUCache<string, Entry>;

const MOST_RESULTS = 20_000;
/** A result holds a few numbers for each student, so fewer are kept for a large roster. */
const MOST_STUDENT_RESULTS = 40_000_000;

export const jobCache = (students: number): JobCache =>
  new LRUCache({ max: Math.min(MOST_RESULTS, Math.ceil(MOST_STUDENT_RESULTS / (students + 1))) });

/** Enters a result that was worked out before, such as one from a project file. */
export function remember<Name extends JobName>(
  cache: JobCache,
  name: Name,
  input: JobInput<Name>,
  result: JobOutput<Name>,
): void {
  cache.set(JSON.stringify([name, input]), {
    result: Promise.resolve(result),
    wanted: new AbortController(),
    waiting: 0,
    done: true,
  });
}

/**
 * A job is a pure function of the roster and its input, so its input is all the key that it needs.
 * Callers of the same job share one run of it. A failure is not remembered.
 */
export function cachedJobs(run: RunJob, cache: JobCache): RunJob {
  return (name, input, { signal, cost }: JobOptions = {}) => {
    if (signal?.aborted) return Promise.reject(signal.reason);
    const key = JSON.stringify([name, input]);
    const found = cache.get(key);
    const wanted = new AbortController();
    const entry =
      found && (found.done || !found.wanted.signal.aborted)
        ? found
        : { result: run(name, input, { signal: wanted.signal, cost }), wanted, waiting: 0, done: false };
    if (entry !== found) {
      cache.set(key, entry);
      entry.result.then(
        () => (entry.done = true),
        () => cache.peek(key) === entry && cache.delete(key),
      );
    }
    entry.waiting++;
    const leave = (): unknown => --entry.waiting || entry.wanted.abort();
    signal?.addEventListener('abort', leave, { once: true });
    return entry.result.finally(() => signal?.removeEventListener('abort', leave)) as Promise<
      JobOutput<typeof name>
    >;
  };
}
