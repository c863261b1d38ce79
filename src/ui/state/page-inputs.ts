import { holdsWork } from '../../outreach/messages/kept';
import type { Inputs } from '../../project/inputs';
import type { Sample } from '../../samples/sample';
import type { Home } from './home.svelte';

export type PageInputs = Inputs & { sample?: Sample; home?: Home };

/** Whether there is anything of the user's own, which stays when the files are removed. */
const hasOwnWork = ({ notes, memory, messages }: Inputs): boolean =>
  notes.length > 0 || memory.contacts.length > 0 || holdsWork(messages);

export function hasBegun(inputs: Inputs): boolean {
  const { files, model, memory } = inputs;
  return (
    files.length > 0 || !!model || hasOwnWork(inputs) || memory.weeks.some((week) => !week.isOfThisSitting)
  );
}

/** A sample is worth no warning until it has been saved. */
export const isDisposable = ({ sample, home }: PageInputs): boolean => !!sample && !home?.saved;

export function isUnsaved(inputs: PageInputs): boolean {
  const { home, files } = inputs;
  return (files.length > 0 || hasOwnWork(inputs)) && !isDisposable(inputs) && !home?.holds(inputs);
}
