import { releaseProxy, wrap, type Remote } from 'comlink';
import { problem } from '../src/text/problem';
import './problems';

/** One worker. Comlink never settles a call whose worker has gone, so the bridge does. */
export class Bridge<Service> {
  private readonly worker: Worker;
  private readonly service: Remote<Service>;
  private readonly pending = new Set<(reason: unknown) => void>();
  ended = false;

  constructor(Start: new () => Worker) {
    this.worker = new Start();
    this.service = wrap(this.worker);
    this.worker.addEventListener('error', () => this.end(problem('common.workerStopped')));
  }

  get isIdle(): boolean {
    return !this.pending.size;
  }

  call<Result>(request: (service: Remote<Service>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.pending.add(reject);
      request(this.service)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  /** Stops the worker wherever it is, and fails its calls with the reason. */
  end(reason: unknown = new DOMException('Cancelled', 'AbortError')): void {
    if (this.ended) return;
    this.ended = true;
    this.service[releaseProxy]();
    this.worker.terminate();
    for (const reject of this.pending) reject(reason);
  }
}
