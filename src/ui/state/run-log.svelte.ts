import type { LoadedFile } from '../../../workers/data.worker';
import { hashText } from '../../numeric/random';
import { planStudy } from '../../study/plan';
import { dataPart } from '../../study/recipe/resolve';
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
  resume(tried: number[], files: LoadedFile[]): void {
    [this.tried, this.fileNames] = [tried, files.map(({ file }) => file.name)];
  }

  enter({ study, evidence }: StudyRun, files: LoadedFile[]): void {
    const isSameData = files.some(({ file }) => this.fileNames.includes(file.name));
    const variation = hashText(JSON.stringify([dataPart(study.recipe), planStudy(study)]));
    const others = isSameData ? this.tried.filter((each) => each !== variation) : [];
    this.resume([...others, variation], files);
    this.runs = [...this.runs, summariseRun(`Run ${++this.count}`, study, evidence)].slice(-MOST_KEPT);
  }
}
