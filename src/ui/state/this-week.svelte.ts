import type { Results } from '../../results/results';
import { figuresInUse, thisWeek, type Figures, type ThisWeek } from '../../results/this-week';
import { Analysis } from './analysis.svelte';
import { workbench } from './workbench.svelte';

/** The list of a step's results, kept up to date while the step is open. */
export function followList(results: () => Results): Analysis<ThisWeek> {
  // Not the whole of the inputs, since a note changes no list.
  const { files, draft, memory } = $derived(workbench.inputs);
  return new Analysis((signal) => thisWeek(results(), { files, draft, memory }, signal));
}

/** The same for the model's figures. */
export function followFigures(results: () => Results | undefined): Analysis<Figures> {
  const { files, draft, memory } = $derived(workbench.inputs);
  return new Analysis((signal) => {
    const own = results();
    return own && figuresInUse(own, { files, draft, memory }, signal);
  });
}
