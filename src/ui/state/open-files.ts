import { readDrop, startsStudy, withDrop, type DropOptions, type Reader } from '../../project/drop';
import { NO_INPUTS } from '../../project/inputs';
import type { Sample } from '../../samples/sample';
import { nameTerm } from '../../wording/terms';
import { reasonForFailure } from './data-source.svelte';
import { workbench } from './workbench.svelte';

let lastDrop = Promise.resolve();

/** Drops take turns, or one that came during a long one would be applied first, and then replaced. */
function inTurn(work: (reader: Reader, signal: AbortSignal) => Promise<void>): Promise<void> {
  const { signal, source } = workbench;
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

/** Opens data files and saved files alike. With a saved file among them, the study then runs. */
export function openFiles(files: File[], newTerm?: DropOptions['newTerm']): Promise<void> {
  return inTurn(async (reader, signal) => {
    const drop = await readDrop(files, reader);
    const options = { nameTerm, newTerm, isStudied: !!workbench.run };
    let seen, before, added;
    // The user may change a setting while the files are compared.
    do {
      seen = workbench.inputs;
      before = workbench.base;
      added = await withDrop(before, drop, options);
    } while (seen !== workbench.inputs);
    signal.throwIfAborted();
    const { inputs, refusals } = added;
    workbench.refusals = [
      ...workbench.refusals,
      ...drop.errors.map((reason) => ({ reason, stops: true })),
      ...[...drop.refusals, ...refusals].map((reason) => ({ reason, stops: false })),
    ];
    if (inputs === before) return;
    const next = { ...inputs, sample: startsStudy(drop) ? undefined : before.sample };
    workbench.take(next);
    if (drop.project) workbench.log.resume(drop.project.tried, inputs.files);
    if (inputs === drop.project?.inputs) workbench.saved = workbench.inputs;
    if (startsStudy(drop) || inputs.model)
      workbench.runWhenReady(inputs === drop.project?.inputs ? drop.project.results : undefined);
  });
}

export function openSample(sample: Sample): Promise<void> {
  return inTurn(async (reader, signal) => {
    const start = { ...NO_INPUTS, draft: { ...NO_INPUTS.draft, ...sample.draft } };
    const { inputs } = await withDrop(start, await readDrop(sample.files(), reader), { nameTerm });
    signal.throwIfAborted();
    workbench.take({ ...inputs, sample });
    workbench.runWhenReady();
  });
}
