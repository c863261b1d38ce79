import { LRUCache } from 'lru-cache';
import type { Choice, Question } from '../../describe/question';
import { NO_INPUTS, type Inputs } from '../../project/inputs';
import { endsTerm } from '../../project/next-term';
import { readinessOf, type Readiness } from '../../project/readiness';
import { withAnswer, withEdit, withoutSetting, withRecipeAccepted } from '../../project/changes';
import { rosterRequest } from '../../project/roster-request';
import { cached } from '../../read/cache';
import type { Path } from '../../recipe/paths';
import type { Recipe } from '../../recipe/recipe';
import type { Draft } from '../../recipe/schema';
import type { SetAside } from '../../recipe/set-aside';
import { resultsOf, type Results } from '../../results/results';
import { isLongTranscript } from '../../roster/long-transcript';
import { restoreResults } from '../../saved/keep';
import type { KeptResults } from '../../saved/results';
import { JobCache } from '../../study/cache';
import { NO_EVIDENCE } from '../../study/conduct';
import { planStudy } from '../../study/plan';
import { createStudy, type Study } from '../../study/study';
import type { Message } from '../../text/message';
import type { StepId } from '../../text/step-name';
import { answersIn, withoutAnswer, withReplies, type Answer } from './answers';
import { CoveredWork } from './covered-work.svelte';
import { DataSource, type LoadedData } from './data-source.svelte';
import { hasBegun, type PageInputs } from './page-inputs';
import { defaultWorkers, pool } from './pool';
import { RunControl, type WantedRun } from './run-control.svelte';
import { RunLog } from './run-log.svelte';
import type { StudyRun } from './study-run.svelte';
import { Undoable } from './undoable.svelte';
import { WeekRecorder } from './week-recorder';

/** The fits of this many rosters are kept, so that undoing a change to the data refits nothing. */
const ROSTERS_REMEMBERED = 2;

/** A note or a recorded week makes no new study, so the step that is open works nothing out again. */
const steadyReadiness = cached(
  (data: LoadedData, draft: Draft, files: Inputs['files'], recipeFile: string | undefined) =>
    readinessOf({ ...NO_INPUTS, draft, files, recipeFile, model: data.model }, data),
  1,
);

class Workbench {
  readonly history = new Undoable<PageInputs>(NO_INPUTS);
  readonly source = new DataSource(() => this.followData());
  readonly log = new RunLog();
  readonly recorder = new WeekRecorder();
  readonly covered = new CoveredWork();
  step = $state<StepId>('data');
  /** Why files or actions were turned down, since the last drop. */
  refusals = $state.raw<{ reason: Message; stops: boolean }[]>([]);
  /** The names of the downloads that are being made. */
  making = $state.raw<string[]>([]);
  /** Set by a drop, so that a list by signs is shown once its questions are answered, and not after every edit. */
  private awaitsList = false;
  private readonly runs = new RunControl();
  private session = new AbortController();
  private readonly caches = new LRUCache<string, JobCache>({ max: ROSTERS_REMEMBERED });

  get inputs(): PageInputs {
    return this.history.value;
  }

  get draft(): Draft {
    return this.inputs.draft;
  }

  get answers(): Answer[] {
    return answersIn(this.inputs);
  }

  get data(): LoadedData | undefined {
    return this.source.data;
  }

  get lastRun(): StudyRun | undefined {
    return this.runs.last;
  }

  get workers(): number {
    return this.draft.workers ?? defaultWorkers;
  }

  /** Aborted by Start again, so that files still being opened do not land in the new work. */
  get signal(): AbortSignal {
    return this.session.signal;
  }

  get displaced(): PageInputs[] {
    return this.covered.besides(this.inputs);
  }

  /** The model is the one that the roster was read for, since a reading lags behind the inputs. */
  readonly isSample: boolean = $derived.by(() => !!this.inputs.sample);

  readonly readiness: Readiness | undefined = $derived(
    this.data && steadyReadiness(this.data, this.inputs.draft, this.inputs.files, this.inputs.recipeFile),
  );

  readonly study: Study | undefined = $derived(
    this.readiness?.status === 'ready' ? this.studyOf(this.data!, this.readiness.recipe!) : undefined,
  );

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

  /**
   * The inputs to build a change on, with the list on screen recorded. A recipe file that has fitted its files is
   * the user's own from then on.
   */
  get base(): PageInputs {
    const hasFitted = this.inputs.recipeFile && this.study && !this.source.isBuilding;
    const inputs = this.recorder.withRecord(this.inputs);
    return hasFitted ? withRecipeAccepted(inputs) : inputs;
  }

  /** Makes a step that can be undone. For `gesture`, see `Undoable.set`. */
  change(change: (inputs: PageInputs) => PageInputs, gesture?: string): void {
    const before = this.base;
    const inputs = change(before);
    this.history.set(inputs, gesture);
    if (endsTerm(before, inputs)) this.runs.wanted = { inputs, opens: 'students' };
    void this.refresh();
  }

  /** A change to the deal or a draw on screen, which must be in the record first. Giving the inputs back makes no step. */
  async changeOnceRecorded(change: (inputs: PageInputs) => PageInputs): Promise<void> {
    await this.recorder.settled();
    const before = this.base;
    const inputs = change(before);
    if (inputs !== before) this.change(() => inputs);
  }

  /** Sets keys of the recipe; undefined hands one back to be proposed. */
  edit(changes: Partial<Draft>, gesture?: string): void {
    this.change((inputs) => withEdit(inputs, changes, this.readiness?.setAside ?? []), gesture);
  }

  set(path: Path, value: unknown): void {
    this.answer({ changes: [[path, value]] });
  }

  answer(choice: Omit<Choice, 'label'>): void {
    this.change((inputs) => withAnswer(inputs, choice));
  }

  /** Answers a question that holds up the study, so that it can be asked again. */
  reply({ kind, text }: Question, choice: Choice): void {
    this.change((inputs) => withReplies(inputs, this.answers, [{ kind, asked: text, choice }]));
  }

  reopen(place: number): void {
    this.change((inputs) => withoutAnswer(inputs, this.answers, place, !!this.data?.history));
  }

  forget(setAside: SetAside): void {
    this.change((inputs) => withoutSetting(inputs, setAside));
  }

  /** Changes part of the decision. It refits no model. */
  decide(changes: NonNullable<Draft['decision']>, gesture?: string): void {
    this.edit({ decision: { ...this.draft.decision, ...changes } }, gesture);
  }

  vary(changes: NonNullable<Draft['variables']>): void {
    this.edit({ variables: { ...this.draft.variables, ...changes } });
  }

  /** Takes back a step, or makes it again. */
  move(steps: -1 | 1): void {
    this.runs.stopWaiting();
    this.refusals = [];
    const before = this.inputs;
    this.history.move(steps);
    if (before.home !== this.inputs.home) {
      this.covered.letGo(before);
      if (steps > 0 && hasBegun(this.inputs)) this.covered.hold(before);
    }
    void this.refresh();
  }

  startAgain(): void {
    this.session.abort();
    this.session = new AbortController();
    this.cancel();
    this.runs.last = undefined;
    this.refusals = [];
    this.step = 'data';
    this.log.clear();
    this.covered.letGo(this.inputs);
    this.change(() => NO_INPUTS);
  }

  /** Settles once the roster is up to date. */
  async refresh(): Promise<void> {
    this.source.workers = this.workers;
    this.resizePool();
    await this.source.load(rosterRequest(this.inputs), this.inputs.model);
    this.followData();
  }

  private studyOf({ roster, rosterKey, model }: LoadedData, recipe: Recipe): Study {
    const cache = this.caches.get(rosterKey) ?? new JobCache();
    this.caches.set(rosterKey, cache);
    return createStudy({ roster: roster!, recipe, model, run: pool.runnerFor(roster!) }, cache);
  }

  private followData(): void {
    this.resizePool();
    if (!this.run) this.lastRun?.cancel();
    if (this.source.isBuilding) return;
    if (!this.study) return this.runs.fitAhead(this.readiness, (recipe) => this.studyOf(this.data!, recipe));
    const { isBySigns } = this.study.recipe;
    if (isBySigns && this.awaitsList) this.step = 'students';
    this.awaitsList = false;
    // The order by signs fits nothing, so it needs no press of Run.
    const wanted = this.runs.wanted ?? (isBySigns && !this.run ? { inputs: this.inputs } : undefined);
    if (wanted) void this.start(this.study, wanted);
    else void this.recordList();
  }

  /** Makes the step that a drop of files comes to. */
  take(inputs: PageInputs): void {
    if (inputs.home !== this.inputs.home) this.covered.hold(this.inputs);
    this.step = 'data';
    this.awaitsList = true;
    this.change(() => inputs);
  }

  bringBack(work: PageInputs): void {
    this.refusals = [];
    this.log.clear();
    this.take(work);
    this.covered.letGo(work);
  }

  /** Runs the study as soon as it can be run, which may be after the last answer. */
  runWhenReady(kept?: KeptResults, opens?: StepId): void {
    this.runs.wanted = { inputs: this.inputs, kept, opens };
    void this.refresh();
  }

  /** Runs other methods in place of a finished study's, which comes back if the user cancels. */
  tryMethods(methods: Draft['methods']): void {
    const before = this.isFinished ? { methods: this.draft.methods } : undefined;
    this.edit({ methods });
    this.runs.trial = before && { inputs: this.inputs, before };
    this.runWhenReady();
  }

  /** The user's Cancel of a run. */
  giveUp(): void {
    const { trial } = this.runs;
    this.cancel();
    if (!trial || trial.inputs.draft.methods !== this.draft.methods) return;
    if (trial.inputs === this.inputs) this.move(-1);
    else this.edit(trial.before);
    this.runWhenReady();
  }

  cancel(): void {
    this.runs.cancel();
    this.source.cancel();
  }

  /** Each worker holds a copy of the roster, so a long transcript gets one, unless the user has set their number. */
  private resizePool(): void {
    const roster = this.data?.roster;
    pool.resize(roster && isLongTranscript(roster) ? (this.draft.workers ?? 1) : this.workers);
  }

  private async recordList(): Promise<void> {
    if (this.run?.status !== 'finished' || this.source.isBuilding) return;
    const { inputs, recorder } = this;
    recorder.follow(this.results!, inputs);
    await recorder.settled();
    inputs.home?.noteList(inputs, recorder.withRecord(inputs));
  }

  private async start(study: Study, { inputs, kept, opens }: WantedRun): Promise<void> {
    this.runs.wanted = undefined;
    if (opens) this.step = opens;
    if (this.run?.status === 'running') return;
    if (kept && inputs === this.inputs) restoreResults(study, kept);
    const { files } = this.inputs;
    if (isLongTranscript(study.roster)) this.source.release();
    if (this.step === 'data' && !study.recipe.isBySigns) this.step = study.model ? 'students' : 'models';
    const run = await this.runs.start(study, this.planKey!);
    if (run.status === 'finished') this.log.enter(run, files);
    await this.recordList();
  }
}

export const workbench = new Workbench();
