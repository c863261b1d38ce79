import { partsBy } from '../../../decide/parts';
import type { Roster } from '../../../roster/roster';
import { isNaming } from '../../../roster/shown';
import { filterableVariables, listedVariables } from '../../students/variables';

/** Those beside the list, and the background's categories, if they put students into groups. */
export function splittingColumns(roster: Roster, alsoShown: string[] | undefined, chosen?: string): string[] {
  const listed = listedVariables(roster, alsoShown);
  const names = filterableVariables(roster, alsoShown)
    .filter((column) => !isNaming(roster, column))
    .filter(
      (column) =>
        listed.includes(column) || (column.levels && column.group === 'background' && !column.graded),
    )
    .map(({ name }) => name)
    .filter((name) => {
      const parts = partsBy(roster, name);
      return (
        typeof parts !== 'string' && parts.names.length > 1 && parts.names.length <= roster.ids.length / 2
      );
    });
  return [...new Set(chosen ? [...names, chosen] : names)];
}
