import { levelKey } from '../roster/cells';
import { message, quotedList, type Message } from '../text/message';

/** Why a setting that names some cohorts has none to act on, if it has none. */
export function whyNoCohort(
  named: string[] = [],
  column?: string,
  cohorts: string[] = [],
): Message | undefined {
  const keys = cohorts.map(levelKey);
  if (!named.length || named.some((name) => keys.includes(levelKey(name)))) return undefined;
  return column === undefined
    ? message('aside.noCohorts', { names: quotedList(named) })
    : message('aside.noLevels', { column, levels: quotedList(named, 8, 'or') });
}
