import { LRUCache } from 'lru-cache';
import { inKeyOrder } from '../text/format';
import type { JobOptions, RunJob } from './runner';

interface Entry {
  result: Promise<unknown>;
  /** The number of the last run during which it was asked for. */
  usedIn: number;
  /** Until the job ends. Its controller is aborted once nobody waits for the result any more. */
  pending?: { wanted: AbortController; waiting: number };
}

/** The present run and those just before it, so that undoing a few changes refits nothing. */
const RUNS_KEPT = 4;
const MOST_BYTES = 256e6;

/** Roughly what plain data takes up. */
function bytesOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return 100 + value.byteLength;
  if (!value || typeof value !== 'object') return 8;
  return Object.values(value).reduce((total: number, part) => total + bytesOf(part), 30);
}

const keyOf = (...parts: unknown[]): string => JSON.stringify(parts, inKeyOrder);

/** The results for one roster that its latest runs have used, up to a size. A failure is not remembered. */
export class JobCache {
  private readonly entries: LRUCache<string, Entry>;
  private runs = 0;

  constructor(mostBytes = MOST_BYTES) {
    this.entries = new LRUCache({ maxSize: mostBytes });
  }

  /** Forgets what none of the latest runs has asked for. */
  startRun(): void {
    this.runs++;
    for (const [key, { usedIn, pending }] of [...this.entries])
      if (!pending && usedIn <= this.runs - RUNS_KEPT) this.entries.delete(key);
  }

  /** Enters work that was done elsewhere, such as a project's fits. */
  put(parts: unknown[], value: unknown): void {
    this.keep(keyOf(...parts), value);
  }

  /** Remembers what is put together from several jobs. Only finished work is kept, so an abort spoils nothing. */
  async remembered<Value>(parts: unknown[], make: () => Promise<Value>): Promise<Value> {
    const key = keyOf(...parts);
    return (this.find(key)?.result as Promise<Value> | undefined) ?? this.keep(key, await make());
  }

  /** Callers with the same key share one run of the work, which is dropped once they have all left. */
  shared<Value>(
    parts: unknown[],
    signal: AbortSignal | undefined,
    work: (wanted: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    const key = keyOf(...parts);
    const { result, pending } = this.find(key) ?? this.begin(key, work);
    if (!pending) return result as Promise<Value>;
    pending.waiting++;
    const leave = (): void => {
      pending.waiting--;
      if (!pending.waiting) pending.wanted.abort();
    };
    signal?.addEventListener('abort', leave, { once: true });
    return result.finally(() => signal?.removeEventListener('abort', leave)) as Promise<Value>;
  }

  /** A job is a pure function of the roster and its input, so its input is all the key that it needs. */
  around(run: RunJob): RunJob {
    return (name, input, { signal, cost }: JobOptions = {}) =>
      this.shared([name, input], signal, (wanted) => run(name, input, { signal: wanted, cost }));
  }

  private find(key: string): Entry | undefined {
    const entry = this.entries.get(key);
    if (!entry || entry.pending?.wanted.signal.aborted) return undefined;
    entry.usedIn = this.runs;
    return entry;
  }

  private begin(key: string, work: (wanted: AbortSignal) => Promise<unknown>): Entry {
    const wanted = new AbortController();
    const entry = { result: work(wanted.signal), usedIn: this.runs, pending: { wanted, waiting: 0 } };
    this.entries.set(key, entry, { size: key.length });
    entry.result.then(
      (value) => this.keep(key, value),
      () => {
        if (this.entries.peek(key) === entry) this.entries.delete(key);
      },
    );
    return entry;
  }

  private keep<Value>(key: string, value: Value): Value {
    const entry = { result: Promise.resolve(value), usedIn: this.runs };
    this.entries.set(key, entry, { size: key.length + bytesOf(value) });
    return value;
  }
}
