// Dropped exports go to the term that their contents show, which may be one that they begin.
import { belongingOf, type Belonging } from '../describe/next-term';
import type { Table } from '../read/table';
import { isRunning, withIds, type TermDraft } from '../roster/settings';
import { tidy } from '../text/spelling';
import type { Inputs } from './inputs';
import { nameTerm, withLastTerm, withNewTerm } from './terms';

/** The part of the inputs that decides it. A record of a large class is slow to send to a worker. */
export interface Course extends Pick<Inputs, 'files'> {
  terms: TermDraft[];
  /** The ids of the terms that have recorded lists. */
  kept: number[];
}

export const courseOf = ({ files, draft, memory }: Inputs): Course => ({
  files,
  terms: withIds(draft.terms),
  kept: memory.weeks.filter(({ isRunning }) => isRunning).map(({ term }) => term),
});

export function belongingIn({ terms, kept }: Course, open: Table[], fresh: Table[]): Belonging {
  const positions = [...terms.keys()].filter((t) => kept.includes(terms[t].id!));
  return belongingOf(fresh, open, terms, positions);
}

const withTerms = (inputs: Inputs, terms: TermDraft[]): Inputs => ({
  ...inputs,
  draft: { ...inputs.draft, terms },
});

/** It is numbered, and so is one before it that was called “This term”. */
export function withNextTerm(inputs: Inputs): Inputs {
  const { terms } = inputs.draft;
  const numbered = nameTerm(terms.length, false);
  const isFree = !terms.some(({ name }) => tidy(name) === tidy(numbered));
  const isOutdated = terms.at(-1)!.name === nameTerm(terms.length, true) && isFree;
  const renamed = isOutdated ? withLastTerm(inputs, { name: numbered }) : inputs;
  return withLastTerm(withNewTerm(renamed, false), { asOf: true, follows: 'proposed' });
}

/** Does to an earlier term what is done to the latest. Files for one that was left out are taken to be its last. */
export async function inEarlierTerm<Result extends { inputs: Inputs }>(
  inputs: Inputs,
  position: number,
  change: (inputs: Inputs) => Promise<Result>,
): Promise<Result> {
  const terms = withIds(inputs.draft.terms);
  const moved = withTerms(inputs, [...terms.toSpliced(position, 1), terms[position]]);
  const result = await change(moved);
  if (result.inputs === moved) return { ...result, inputs };
  const after = result.inputs.draft.terms;
  const term = after.at(-1)!;
  const own = term.leftOut ? { ...term, leftOut: undefined, asOf: undefined } : term;
  return { ...result, inputs: withTerms(result.inputs, after.slice(0, -1).toSpliced(position, 0, own)) };
}

/** Whether a change finishes a term that has recorded lists, which can then be judged and learned from. */
export function endsTerm(before: Inputs, after: Inputs): boolean {
  const { terms, kept } = courseOf(before);
  const running = terms.filter((term) => isRunning(term) && kept.includes(term.id!)).map(({ id }) => id);
  const isSameWork = before.memory === after.memory;
  return (
    isSameWork && withIds(after.draft.terms).some((term) => running.includes(term.id) && !isRunning(term))
  );
}
