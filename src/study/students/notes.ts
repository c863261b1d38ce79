import { checkNote } from '../../explain/note-checker';
import { writeNote } from '../../explain/notes';
import { TOP, type NoteFacts } from '../../explain/reason';
import { isNo, isYes } from '../../text/words';
import { protectedOf } from '../decision/settings';
import type { Study } from '../runner';
import type { Explanation } from './explain';

/** A level such as "Female" gives a protected attribute away; "Yes", "1" and "Other" do not. */
const isTelling = (level: string): boolean =>
  /\p{L}{4}/u.test(level) &&
  !isYes(level) &&
  !isNo(level) &&
  !/^(other|none|unknown|high|low|higher|lower)$/i.test(level);

export function noteFacts(study: Study, { reasons, sources }: Explanation): NoteFacts {
  const audited = protectedOf(study);
  const isOpen = ({ name }: { name: string }): boolean => !audited.some((each) => each.name === name);
  return {
    top: reasons.slice(0, TOP).filter(({ source }) => isOpen(source)),
    sources: sources.filter(isOpen),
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
