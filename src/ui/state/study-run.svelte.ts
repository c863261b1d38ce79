import { clamp } from '../../numeric/summary';
import { runStudy } from '../../results/run-study';
import { NO_EVIDENCE } from '../../study/conduct';
import { Pace } from '../../study/pace';
import type { Study } from '../../study/study';
import type { Message } from '../../text/message';
import { reasonOf } from '../../text/problem';
import { pool } from './pool';

const PROGRESS_MILLISECONDS = 350;
/** Redrawing takes a core from the workers, so new results wait longer as a run goes on, within these limits. */
const LEAST_SECONDS_UNDRAWN = 2;
const MOST_SECONDS_UNDRAWN = 5;
/** A class's study is over by then, and is drawn only once. */
const SECONDS_TO_FIRST_DRAWING = 1;

/** One press of Run. */
export class StudyRun {
  status = $state<'running' | 'finished' | 'cancelled' | 'failed'>('running');
  evidence = $state.raw(NO_EVIDENCE);
  share = $state(0);
  secondsLeft = $state<number>();
  seconds = $state(0);
  failure = $state.raw<Message>();
  private readonly control = new AbortController();
  private readonly started = performance.now();

  constructor(
    readonly study: Study,
    /** Says which roster and fits the results are for. */
    readonly key: string,
  ) {}

  async conduct(): Promise<void> {
    const { signal } = this.control;
    let [share, evidence, nextDrawn] = [0, this.evidence, SECONDS_TO_FIRST_DRAWING];
    const pace = new Pace();
    const elapsed = (): number => (performance.now() - this.started) / 1000;
    let noting: ReturnType<typeof setTimeout> | undefined;
    // Earlier fits are all recalled in one task, and must reach the pace as one step.
    const onProgress = (done: number): void => {
      share = done;
      clearTimeout(noting);
      noting = setTimeout(() => pace.note(elapsed(), done));
    };
    const show = (): void => {
      this.share = share;
      this.seconds = elapsed();
      const { expectedSeconds } = pace;
      // An estimate that has run out says nothing.
      this.secondsLeft = expectedSeconds > this.seconds ? expectedSeconds - this.seconds : undefined;
      const isNearlyDone = (this.secondsLeft ?? Infinity) < LEAST_SECONDS_UNDRAWN / 2;
      const canWait = this.status === 'running' && (this.seconds < nextDrawn || isNearlyDone);
      if (evidence === this.evidence || canWait) return;
      this.evidence = evidence;
      nextDrawn = this.seconds + clamp(this.seconds, LEAST_SECONDS_UNDRAWN, MOST_SECONDS_UNDRAWN);
    };
    const timer = setInterval(show, PROGRESS_MILLISECONDS);
    try {
      ({ evidence } = await runStudy(this.study, {
        signal,
        onProgress,
        onEvidence: (found) => (evidence = found),
      }));
      this.status = 'finished';
    } catch (cause) {
      if (!signal.aborted) {
        this.status = 'failed';
        this.failure = reasonOf(cause);
      }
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
