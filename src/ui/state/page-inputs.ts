import type { Inputs } from '../../project/inputs';
import type { Sample } from '../../samples/sample';
import type { Home } from './home.svelte';

export type PageInputs = Inputs & { sample?: Sample; home?: Home };

export const hasBegun = ({ files, model, notes, memory }: Inputs): boolean =>
  files.length > 0 || !!model || notes.length > 0 || memory.weeks.some((week) => !week.isOfThisSitting);

/** A sample is worth no warning until it has been saved. */
export const isDisposable = ({ sample, home }: PageInputs): boolean => !!sample && !home?.saved;

export function isUnsaved(inputs: PageInputs): boolean {
  const { home, files, notes } = inputs;
  return (files.length > 0 || notes.length > 0) && !isDisposable(inputs) && !home?.holds(inputs);
}
