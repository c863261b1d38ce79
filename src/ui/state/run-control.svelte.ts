import { pause } from '../../export/pause';
import type { Inputs } from '../../project/inputs';
import type { Readiness } from '../../project/readiness';
import type { Recipe } from '../../recipe/recipe';
import type { Draft } from '../../recipe/schema';
import type { KeptResults } from '../../saved/results';
import type { Study } from '../../study/study';
import type { StepId } from '../../text/step-name';
import { HeadStart } from './head-start';
import { StudyRun } from './study-run.svelte';

/** A run that waits for the roster, or for questions to be answered. Fits that are `kept` serve only their own inputs. */
export interface WantedRun {
  inputs: Inputs;
  kept?: KeptResults;
  opens?: StepId;
}

/** Starts and cancels runs, and knows which one is waited for. */
export class RunControl {
  last = $state.raw<StudyRun>();
  wanted?: WantedRun;
  /** Other methods that are run in place of a finished study's, until a run finishes. */
  trial?: { inputs: Inputs; before: Partial<Draft> };
  private readonly headStart = new HeadStart();

  /** The pass mark changes no fit, so a run that waits for nothing else is fitted while the user answers. */
  fitAhead(readiness: Readiness | undefined, studyOf: (recipe: Recipe) => Study): void {
    const { status, recipe, questions } = readiness ?? {};
    const asksOnlyPassMark = status === 'asks' && questions!.every(({ kind }) => kind === 'passMark');
    if (this.wanted && recipe && asksOnlyPassMark) this.headStart.begin(studyOf(recipe));
    else this.headStart.end();
  }

  /** The run is `last` at once, and is given back when it has ended. */
  async start(study: Study, key: string): Promise<StudyRun> {
    const run = new StudyRun(study, key);
    this.last = run;
    // Opening a step and handing out the first jobs would together freeze the page.
    await pause();
    const conducted = run.conduct();
    // After a turn the run has asked for every fit that it needs.
    await pause();
    this.headStart.end();
    await conducted;
    if (run.status === 'finished') this.trial = undefined;
    return run;
  }

  stopWaiting(): void {
    this.wanted = undefined;
    this.headStart.end();
  }

  cancel(): void {
    this.stopWaiting();
    this.last?.cancel();
  }
}
