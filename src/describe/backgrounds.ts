import { extent } from '../numeric/summary';
import type { Group, GroupId, Unplaced } from './column-groups';

/**
 * Sets of held-back columns that may be background after all, so that each is one answer away where there is no form.
 * Tables keep like columns together, so the ones before or after the block of results are such sets.
 */
export function likelyBackgrounds(groups: Group[], outcomePlace: number): Unplaced[][] {
  const membersOf = (...ids: GroupId[]): Unplaced[] =>
    groups
      .filter(({ id }) => ids.includes(id))
      .flatMap(({ members }) => members)
      .sort((a, b) => a.place - b.place);
  const unknown = membersOf('numbers', 'categories');
  const withResults = membersOf('numbers', 'categories', 'results');
  const later = membersOf('decisive', 'results', 'totals').map(({ place }) => place);
  const [first, last] = extent([...later, outcomePlace]);
  const sets = [
    unknown,
    withResults,
    membersOf('categories'),
    membersOf('numbers'),
    unknown.filter(({ place }) => place < first),
    unknown.filter(({ place }) => place > last),
    withResults.filter(({ place }) => place < outcomePlace),
    withResults.filter(({ place }) => place > outcomePlace),
    membersOf('numbers', 'categories', 'results', 'totals'),
  ].filter(({ length }) => length);
  return [...new Map(sets.map((set) => [String(set.map(({ place }) => place)), set])).values()];
}
