import type { OpenFile } from '../../project/inputs';
import { variationOf } from '../../project/save';
import { say } from '../../text/say';
import { summariseRun, type RunSummary } from '../../wording/run-summary';
import type { StudyRun } from './study-run.svelte';

const MOST_KEPT = 12;

/** What has been run: to compare runs side by side, and to count the variations tried on the same files. */
export class RunLog {
  runs = $state.raw<RunSummary[]>([]);
  tried = $state.raw<number[]>([]);
  private fileNames: string[] = [];
  private count = 0;

  /** Takes over the count of a project. */
  resume(tried: number[], files: OpenFile[]): void {
    this.tried = tried;
    this.fileNames = files.map(({ file }) => file.name);
  }

  clear(): void {
    this.resume([], []);
    this.runs = [];
    this.count = 0;
  }

  enter({ study, evidence }: StudyRun, files: OpenFile[]): void {
    const isSameData = files.some(({ file }) => this.fileNames.includes(file.name));
    const variation = variationOf(study);
    const others = isSameData ? this.tried.filter((each) => each !== variation) : [];
    this.resume([...others, variation], files);
    this.count++;
    this.runs = [
      ...this.runs,
      summariseRun(say('shell.runNumber', { number: this.count }), study, evidence),
    ].slice(-MOST_KEPT);
  }
}
