import { collectResults } from '../../study/collect';
import { conductStudy, type Evidence } from '../../study/conduct';
import type { Study } from '../../study/runner';
import { messageOf, Problem } from '../../text/problem';
import { pool } from './pool';

/** The page redraws for new results at most this often, which leaves the cores to the workers. */
const REDRAW_MILLISECONDS = 400;
/** Before this share is done, the time so far says little about the rest. */
const SHARE_TO_ESTIMATE_FROM = 0.03;

/** One press of Run. */
export class StudyRun {
  status = $state<'running' | 'finished' | 'cancelled' | 'failed'>('running');
  evidence = $state.raw<Evidence>({ runs: [], comparisons: [], failures: [] });
  share = $state(0);
  secondsLeft = $state<number>();
  seconds = $state(0);
  failure = $state('');
  private readonly control = new AbortController();
  private readonly started = performance.now();

  constructor(
    readonly study: Study,
    /** Says which roster and fits the results are for. */
    readonly key: string,
  ) {}

  async conduct(): Promise<void> {
    const { signal } = this.control;
    let [share, evidence] = [0, this.evidence];
    const show = (): void => {
      [this.share, this.evidence] = [share, evidence];
      this.seconds = (performance.now() - this.started) / 1000;
      this.secondsLeft = share > SHARE_TO_ESTIMATE_FROM ? (this.seconds * (1 - share)) / share : undefined;
    };
    const timer = setInterval(show, REDRAW_MILLISECONDS);
    try {
      evidence = await conductStudy(this.study, {
        signal,
        onProgress: (done) => (share = done),
        onEvidence: (found) => (evidence = found),
      });
      const { runs, failures } = evidence;
      if (!runs.length) throw new Problem(failures[0].message);
      await collectResults(this.study, evidence, signal);
      signal.throwIfAborted();
      this.status = 'finished';
    } catch (cause) {
      if (!signal.aborted) [this.status, this.failure] = ['failed', messageOf(cause)];
    }
    clearInterval(timer);
    show();
  }

  cancel(): void {
    if (this.status !== 'running') return;
    this.status = 'cancelled';
    this.control.abort();
    pool.dropAborted();
  }
}
