import { TOP, type NoteFacts } from '../explain/reason';
import { isTelling } from '../explain/vocabulary';
import { sourceLabel } from '../features/labels';
import { protectedOf } from '../results/decision';
import type { Explanation } from '../score/explain';
import type { Study } from '../study/study';
import { worded } from '../text/say';
import { writeNote } from './notes';

/** The names and levels of the protected columns. */
export const protectedWordsOf = (study: Study): string[] =>
  protectedOf(study).flatMap(({ name, label, levels = [] }) => [
    name,
    label,
    ...levels.slice(0, 50).filter(isTelling),
  ]);

export function noteFacts(study: Study, { reasons, sources }: Explanation): NoteFacts {
  const audited = protectedOf(study);
  const isOpen = ({ name }: { name: string }): boolean => !audited.some((each) => each.name === name);
  return {
    top: reasons.slice(0, TOP).filter(({ source }) => isOpen(source)),
    sources: sources
      .filter(isOpen)
      .map((source) => ({ name: source.name, label: worded(sourceLabel(source)) })),
    protectedWords: protectedWordsOf(study),
    wordings: new Map(Object.entries(study.recipe.notes ?? {})),
  };
}

/** A few sentences for a tutor, written by rules. */
export const noteFor = (study: Study, explanation: Explanation): string =>
  writeNote(noteFacts(study, explanation));
