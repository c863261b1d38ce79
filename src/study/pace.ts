/** Before this share is done in the time looked at, or this long has passed, the pace is mostly that of starting. */
const SHARE_TO_ESTIMATE_FROM = 0.1;
const SECONDS_TO_ESTIMATE_FROM = 15;

/** Reckons a run's length from the latter half of its time so far, since workers are slow until they have warmed up. */
export class Pace {
  /** Zero until there is an estimate. */
  expectedSeconds = 0;
  private readonly marks: { seconds: number; share: number }[] = [];

  /**
   * Call it as a job ends: between long jobs the share stands still while the work goes on. The first share may
   * have been fitted earlier, so it says nothing of the pace.
   */
  note(seconds: number, share: number): void {
    const { marks } = this;
    marks.push({ seconds, share });
    while (marks[1]?.seconds <= seconds / 2) marks.shift();
    const [from] = marks;
    const gained = share - from.share;
    const isTelling =
      gained > SHARE_TO_ESTIMATE_FROM * (1 - from.share) || seconds > SECONDS_TO_ESTIMATE_FROM;
    if (isTelling && gained > 0)
      this.expectedSeconds = seconds + ((1 - share) * (seconds - from.seconds)) / gained;
  }
}
