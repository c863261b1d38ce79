import { availableParallelism } from 'node:os';
import { Worker as NodeWorker, type Transferable } from 'node:worker_threads';
import { MOST_WORKERS_BY_DEFAULT } from '../recipe/defaults';

export const defaultWorkers = Math.min(MOST_WORKERS_BY_DEFAULT, availableParallelism());

/** Every chunk of the build lies in one folder. */
const THREAD_FILE = 'thread.js';

const running = new Set<NodeWorker>();

/** Node's threads in the shape of the browser's workers, so that both hosts share one pool. */
export function threadsFor(service: 'study' | 'part'): new () => Worker {
  class Thread extends EventTarget {
    private readonly thread = new NodeWorker(new URL(THREAD_FILE, import.meta.url), { workerData: service });

    constructor() {
      super();
      running.add(this.thread);
      this.thread.on('message', (data) => this.dispatchEvent(new MessageEvent('message', { data })));
      this.thread.on('error', () => this.dispatchEvent(new Event('error')));
    }

    postMessage(message: unknown, transfers?: Transferable[]): void {
      this.thread.postMessage(message, transfers);
    }

    terminate(): void {
      running.delete(this.thread);
      void this.thread.terminate();
    }
  }
  return Thread as unknown as new () => Worker;
}

export async function endThreads(): Promise<void> {
  await Promise.all([...running].map((thread) => thread.terminate()));
}
