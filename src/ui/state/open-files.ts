import {
  droppedAhead,
  isRoutine,
  readDrop,
  startsStudy,
  withDrop,
  type DropOptions,
  type Reader,
} from '../../project/drop';
import { NO_INPUTS } from '../../project/inputs';
import { withReturned, type Holding } from '../../project/returned';
import type { Sample } from '../../samples/sample';
import { reasonForFailure } from './data-source.svelte';
import { Home } from './home.svelte';
import { merging } from './merging.svelte';
import { finishTyping } from './typing.svelte';
import { unlocking } from './unlocking.svelte';
import { hasBegun, isDisposable, type PageInputs } from './page-inputs';
import { workbench } from './workbench.svelte';

let lastDrop = Promise.resolve();

/** Drops take turns, or one that came during a long one would be applied first, and then replaced. */
function inTurn(work: (reader: Reader, signal: AbortSignal) => Promise<void>): Promise<void> {
  const { signal, source } = workbench;
  finishTyping();
  workbench.refusals = [];
  lastDrop = lastDrop
    .then(() => {
      signal.throwIfAborted();
      return source.open((reader) => work(reader, signal));
    })
    .catch((cause) => {
      if (signal.aborted) return;
      workbench.refusals = [...workbench.refusals, { reason: reasonForFailure(cause), stops: false }];
    });
  return lastDrop;
}

/** Files that are dropped on the start screen begin new work, which must not be saved over the last. */
const homeOf = (before: PageInputs): Home => (hasBegun(before) ? before.home! : new Home());

function open(
  files: File[],
  newTerm?: DropOptions['newTerm'],
  sample?: Sample,
  holding?: Holding,
): Promise<void> {
  return inTurn(async (reader, signal) => {
    const opened = new Home();
    const drop = await readDrop(files, unlocking.readerFor(reader, opened), workbench.inputs, holding);
    await workbench.recorder.settled();
    const ahead = workbench.inputs.home?.fileName ? [] : await droppedAhead(workbench.inputs, drop);
    drop.data.push(...ahead);
    const options = { newTerm, isStudied: !!workbench.run };
    const isPlain = !sample && !newTerm && !startsStudy(drop) && drop.data.length > 0;
    let seen, before, added;
    // The user may change a setting while the files are compared.
    do {
      seen = workbench.inputs;
      // Real students must not join a simulated class.
      before = isPlain && isDisposable(seen) ? NO_INPUTS : workbench.base;
      added = await withDrop(before, drop, options);
    } while (seen !== workbench.inputs);
    signal.throwIfAborted();
    const { inputs, offered, count, ...entered } = withReturned(added.inputs, drop.returned, holding);
    const refusals = [...added.refusals, ...entered.refusals];
    merging.offered = drop.project ? offered : [...merging.offered, ...offered];
    merging.files = count;
    workbench.refusals = [
      ...workbench.refusals,
      ...drop.errors.map((reason) => ({ reason, stops: true })),
      ...[...drop.refusals, ...refusals].map((reason) => ({ reason, stops: false })),
    ];
    if (added.inputs === before) {
      if (count) merging.apply(() => inputs.memory);
      return;
    }
    const home = drop.project ? opened : homeOf(before);
    const next = { ...inputs, home, sample };
    workbench.take(next);
    if (ahead.length) workbench.covered.letGo(before);
    if (drop.project) {
      workbench.log.resume(drop.project.tried, inputs.files);
      const asSaved = inputs === drop.project.inputs ? next : drop.project.inputs;
      home.saved = { inputs: asSaved, passphrase: home.passphrase, isDownload: false };
    }
    const kept = added.inputs === drop.project?.inputs ? drop.project.results : undefined;
    if (isRoutine(inputs, drop, options)) workbench.runWhenReady(kept, 'students');
    else if (startsStudy(drop) || inputs.model) workbench.runWhenReady(kept);
  });
}

/**
 * Opens data files, saved files and filled workbooks alike. With a saved file among them, the study then runs.
 * @param sample The sample that these files carry on, if they are simulated.
 */
export const openFiles = (files: File[], newTerm?: DropOptions['newTerm'], sample?: Sample): Promise<void> =>
  open(files, newTerm, sample);

export const openContactTables = (files: File[]): Promise<void> =>
  open(files, undefined, undefined, 'contacts');

/** For files that were offered as contact tables, and are none. */
export const openAsData = (files: File[]): Promise<void> => open(files, undefined, undefined, 'students');

/** Adds a sample's next exports as a user would drop them. */
export function addRound(sample: Sample): Promise<void> {
  const [{ files, tour }, ...rounds] = sample.rounds!;
  return openFiles(files(), undefined, { ...sample, tour, rounds });
}

export function openSample(sample: Sample): Promise<void> {
  return inTurn(async (reader, signal) => {
    const start = { ...NO_INPUTS, draft: { ...NO_INPUTS.draft, ...sample.draft } };
    const { inputs } = await withDrop(start, await readDrop(sample.files(), reader));
    signal.throwIfAborted();
    workbench.take({ ...inputs, home: new Home(), sample });
    workbench.runWhenReady();
  });
}
