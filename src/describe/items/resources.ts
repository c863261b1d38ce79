// Which of a term's resources are those that the earlier terms, or a model, know by some name.
import { resourcesOf } from '../../build/events';
import { logsOf, type JoinedTerm } from '../../build/term';
import { append } from '../../roster/columns';
import { own, type TermDraft } from '../../roster/settings';
import type { Inquiry } from '../inquiry';
import type { Matched } from './match';
import { lasting } from './names';
import { askAboutNearNames } from './questions';

/** What each resource has been called: in older downloads, and as the piece of work that it is. */
function formerNames(joined: JoinedTerm, term: TermDraft, matches: Matched[]): Map<string, string[]> {
  const formers = new Map<string, string[]>();
  for (const [name, former] of Object.entries(term.sameAs ?? {})) append(formers, name, former);
  for (const { settings } of logsOf(joined))
    for (const [former, name] of Object.entries(settings.found.download?.renamed ?? {}))
      append(formers, name, own(term.sameAs, former) ?? former);
  for (const { column, known } of matches) if (column.item) append(formers, column.item, known);
  return formers;
}

/** Adds the term's resources to the earlier ones. Gives those that were renamed, and those that are new. */
export function matchResources(
  inquiry: Inquiry,
  joined: JoinedTerm,
  term: TermDraft,
  matches: Matched[],
  earlier: Set<string>,
): { renamed: Map<string, string>; unmatched: string[] } {
  const { sameAs } = inquiry.draft;
  const names = new Set(logsOf(joined).flatMap(resourcesOf));
  const free = new Map([...earlier].filter((name) => !names.has(name)).map((name) => [lasting(name), name]));
  const formers = formerNames(joined, term, matches);
  const freeFor = (name: string): string | undefined =>
    [name, ...(formers.get(name) ?? [])]
      .map((each) => free.get(lasting(own(sameAs, each) ?? each)))
      .find(Boolean);
  const renamed = new Map<string, string>();
  for (const name of names) {
    const same = own(sameAs, name) ?? (earlier.has(name) || !free.size ? name : freeFor(name));
    if (same && same !== name) {
      free.delete(lasting(same));
      renamed.set(name, same);
    }
  }
  const knownAs = (name: string): string => renamed.get(name) ?? name;
  const unmatched = earlier.size ? [...names].filter((name) => !earlier.has(knownAs(name))) : [];
  askAboutNearNames(inquiry, unmatched, [...free.values()]);
  for (const name of names) earlier.add(knownAs(name));
  return { renamed, unmatched };
}
