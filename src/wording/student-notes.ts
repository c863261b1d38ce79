import { checkNote } from '../explain/note-checker';
import { TOP, type NoteFacts } from '../explain/reason';
import { isTelling } from '../explain/vocabulary';
import { sourceLabel } from '../features/labels';
import { protectedOf } from '../results/decision';
import type { Explanation } from '../score/explain';
import type { Study } from '../study/study';
import { worded } from '../text/say';
import { writeNote } from './notes';

export function noteFacts(study: Study, { reasons, sources }: Explanation): NoteFacts {
  const audited = protectedOf(study);
  const isOpen = ({ name }: { name: string }): boolean => !audited.some((each) => each.name === name);
  return {
    top: reasons.slice(0, TOP).filter(({ source }) => isOpen(source)),
    sources: sources
      .filter(isOpen)
      .map((source) => ({ name: source.name, label: worded(sourceLabel(source)) })),
    protectedWords: audited.flatMap(({ name, label, levels = [] }) => [
      name,
      label,
      ...levels.slice(0, 50).filter(isTelling),
    ]),
    wordings: new Map(Object.entries(study.recipe.notes ?? {})),
  };
}

/** The user's own note if it passes the checker, or else the one written by rules. */
export function noteFor(study: Study, explanation: Explanation, edited?: string): string {
  const facts = noteFacts(study, explanation);
  return edited && !checkNote(edited, facts).length ? edited : writeNote(facts);
}
