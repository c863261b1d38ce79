import type { OpenFile } from '../../project/inputs';
import { variationOf } from '../../project/save';
import { codeOf, LANGUAGES } from '../../text/languages';
import { currentLocale, inLocale } from '../../text/locale';
import { say } from '../../text/say';
import { summariseRun, type RunSummary } from '../../wording/run-summary';
import { localeHere } from './language.svelte';
import type { StudyRun } from './study-run.svelte';

const MOST_KEPT = 12;

/** What has been run: to compare runs side by side, and to count the variations tried on the same files. */
export class RunLog {
  /** A run's study is too large to keep, so it is worded in every language at once. */
  private worded = $state.raw<Record<string, RunSummary>[]>([]);
  tried = $state.raw<number[]>([]);
  private fileNames: string[] = [];
  private count = 0;

  get runs(): RunSummary[] {
    return this.worded.map((byLanguage) => byLanguage[codeOf(currentLocale())]);
  }

  /** Takes over the count of a project. */
  resume(tried: number[], files: OpenFile[]): void {
    this.tried = tried;
    this.fileNames = files.map(({ file }) => file.name);
  }

  clear(): void {
    this.resume([], []);
    this.worded = [];
    this.count = 0;
  }

  enter({ study, evidence }: StudyRun, files: OpenFile[]): void {
    const isSameData = files.some(({ file }) => this.fileNames.includes(file.name));
    const variation = variationOf(study);
    const others = isSameData ? this.tried.filter((each) => each !== variation) : [];
    this.resume([...others, variation], files);
    this.count++;
    const summarise = (): RunSummary =>
      summariseRun(say('shell.runNumber', { number: this.count }), study, evidence);
    const codes = LANGUAGES.map(({ locale }) => codeOf(locale));
    const byLanguage = Object.fromEntries(codes.map((code) => [code, inLocale(localeHere(code), summarise)]));
    this.worded = [...this.worded, byLanguage].slice(-MOST_KEPT);
  }
}
