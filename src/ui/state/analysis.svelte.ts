import { message, type Text } from '../../text/message';
import { reasonOf } from '../../text/problem';
import { worded } from '../../text/say';
import { pool } from './pool';

/**
 * Work that a component has done in the workers. It starts again whenever state that `compute` read before
 * its first `await` changes, and is dropped with the component. `compute` gives undefined to do nothing yet.
 */
export class Analysis<Value> {
  /** The last result, which is out of date while `isPending`. Show it only through `Pending`. */
  latest = $state.raw<Value>();
  isPending = $state(false);
  private reason = $state.raw<Text>('');
  private attempts = $state(0);
  private running?: AbortController;

  constructor(compute: (signal: AbortSignal) => Promise<Value> | undefined) {
    $effect.pre(() => {
      void this.attempts;
      const running = (this.running = new AbortController());
      const work = compute(running.signal);
      this.reason = '';
      this.isPending = work !== undefined;
      if (!work) this.latest = undefined;
      work?.then(
        (value) => running.signal.aborted || this.settle(value, ''),
        (cause) => running.signal.aborted || this.settle(undefined, reasonOf(cause)),
      );
      // The next run asks for its jobs first, so that those the two share are not dropped.
      return () => queueMicrotask(() => running.abort());
    });
  }

  /** The result for the settings as they stand. */
  get current(): Value | undefined {
    return this.isPending ? undefined : this.latest;
  }

  get failure(): string {
    return worded(this.reason);
  }

  private settle(value: Value | undefined, reason: Text): void {
    [this.latest, this.reason, this.isPending] = [value, reason, false];
  }

  stop(): void {
    this.running?.abort();
    pool.dropAborted();
    this.settle(undefined, message('locale.stopped'));
  }

  retry(): void {
    this.attempts++;
  }
}
