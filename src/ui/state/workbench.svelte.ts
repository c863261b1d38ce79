import { LRUCache } from 'lru-cache';
import type { LoadedFile, Refusal } from '../../../workers/data.worker';
import { pause } from '../../export/pause';
import type { Model } from '../../model/model';
import { resultsOf, type Results } from '../../results/results';
import type { ByHand } from '../../roster/settings';
import type { Sample } from '../../samples/sample';
import { restoreResults } from '../../saved/keep';
import type { KeptResults } from '../../saved/results';
import { JobCache } from '../../study/cache';
import { NO_EVIDENCE } from '../../study/conduct';
import { planStudy } from '../../study/plan';
import { dataPart, resolveRecipe } from '../../study/recipe/resolve';
import { RECIPE_VERSION, type Draft } from '../../study/recipe/schema';
import { createStudy, type Study } from '../../study/study';
import type { StepId } from '../../text/step-name';
import { DataSource, type LoadedData } from './data-source.svelte';
import { defaultWorkers, pool } from './pool';
import { RunLog } from './run-log.svelte';
import { StudyRun } from './study-run.svelte';
import { Undoable } from './undoable.svelte';

/** All that the user has given. Everything else on the page is worked out from it. */
export interface Inputs {
  files: LoadedFile[];
  draft: Draft;
  byHand: ByHand;
  /** A saved model, which scores the files in place of a study of them. */
  model?: Model<Draft>;
  /** A student's id, and the user's own note on them. */
  notes: [string, string][];
  sample?: Sample;
}

export const NO_INPUTS: Inputs = {
  files: [],
  draft: { earlymark: RECIPE_VERSION },
  byHand: { matches: [], excluded: [] },
  notes: [],
  model: undefined,
  sample: undefined,
};

/** The fits of this many rosters are kept, so that undoing a change to the data refits nothing. */
const ROSTERS_REMEMBERED = 2;

class Workbench {
  readonly history = new Undoable(NO_INPUTS);
  readonly source = new DataSource((refusals) => this.dropRefused(refusals));
  readonly log = new RunLog();
  step = $state<StepId>('data');
  /** Why files or actions were turned down, since the last drop. */
  refusals = $state.raw<{ message: string; stops: boolean }[]>([]);
  /** The name of a download that is being made. */
  making = $state('');
  lastRun = $state.raw<StudyRun>();
  private readonly caches = new LRUCache<string, JobCache>({ max: ROSTERS_REMEMBERED });

  get inputs(): Inputs {
    return this.history.value;
  }

  get draft(): Draft {
    return this.inputs.draft;
  }

  get data(): LoadedData | undefined {
    return this.source.data;
  }

  readonly study: Study | undefined = $derived.by(() => {
    if (!this.data?.roster || !this.data.settings) return undefined;
    const { roster, settings, rosterKey } = this.data;
    const cache = this.caches.get(rosterKey) ?? new JobCache();
    this.caches.set(rosterKey, cache);
    const recipe = resolveRecipe(this.draft, settings, roster);
    return createStudy({ roster, recipe, model: this.data.model, run: pool.runnerFor(roster) }, cache);
  });

  private readonly planKey = $derived(
    this.study && JSON.stringify([this.data!.rosterKey, planStudy(this.study)]),
  );

  /** The last run, unless a setting that its fits depend on has changed since. */
  readonly run: StudyRun | undefined = $derived(
    this.lastRun?.key === this.planKey ? this.lastRun : undefined,
  );

  readonly results: Results | undefined = $derived(
    this.study && resultsOf(this.study, this.run?.evidence ?? NO_EVIDENCE),
  );

  readonly isFinished: boolean = $derived(this.run?.status === 'finished' && !this.source.busy);

  /** The inputs as they were last saved or opened. */
  saved = $state.raw(NO_INPUTS);

  get hasUnsavedWork(): boolean {
    return this.inputs !== this.saved && this.inputs.files.length > 0 && !this.inputs.sample;
  }

  /** Sets keys of the recipe; undefined hands one back to be proposed. For `gesture`, see `Undoable.set`. */
  edit(changes: Partial<Draft>, gesture?: string): void {
    void this.change({ draft: { ...this.draft, ...changes } }, gesture);
  }

  /** Settles once the roster is up to date. */
  change(changes: Partial<Inputs>, gesture?: string): Promise<void> {
    this.history.set({ ...this.inputs, ...changes }, gesture);
    return this.refresh();
  }

  undo(): void {
    this.history.move(-1);
    void this.refresh();
  }

  redo(): void {
    this.history.move(1);
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const { files, draft, byHand, model } = this.inputs;
    pool.resize((this.source.workers = draft.workers ?? defaultWorkers));
    await this.source.load({ files, draft: dataPart(draft), byHand, model });
    if (!this.run) this.lastRun?.cancel();
  }

  /** Changes part of the decision. It refits no model. */
  decide(changes: NonNullable<Draft['decision']>, gesture?: string): void {
    this.edit({ decision: { ...this.draft.decision, ...changes } }, gesture);
  }

  vary(changes: NonNullable<Draft['variables']>): void {
    this.edit({ variables: { ...this.draft.variables, ...changes } });
  }

  /** Runs the study once the roster is ready, if there is one. Fits that are `known` are not made again. */
  async start(known?: KeptResults): Promise<void> {
    await this.refresh();
    if (!this.study || this.run?.status === 'running') return;
    if (known) restoreResults(this.study, known);
    const [run, { files, model }] = [(this.lastRun = new StudyRun(this.study, this.planKey!)), this.inputs];
    if (this.step === 'data') this.step = model ? 'students' : 'models';
    // Opening the step and handing out the first jobs would together freeze the page.
    await pause();
    await run.conduct();
    if (run.status === 'finished') this.log.enter(run, files);
  }

  cancel(): void {
    this.source.cancel();
    this.lastRun?.cancel();
  }

  private dropRefused(refusals: Refusal[]): void {
    this.refusals = [...this.refusals, ...refusals.map(({ message }) => ({ message, stops: false }))];
    const isKept = ({ id }: LoadedFile): boolean => !refusals.some((refusal) => refusal.id === id);
    // Otherwise Undo would bring the file back, only for it to be refused again.
    this.history.revise((inputs) =>
      inputs.files.every(isKept) ? inputs : { ...inputs, files: inputs.files.filter(isKept) },
    );
    void this.refresh();
  }
}

export const workbench = new Workbench();
