import { dataEntries, type ColumnDraft, type DataDraft } from '../roster/settings';
import type { Change } from './paths';
import type { Draft } from './schema';

/** The part of a draft that decides the roster. */
export const dataPart = (draft: Draft): DataDraft =>
  Object.fromEntries(Object.entries(draft).filter(([key]) => Object.hasOwn(dataEntries, key))) as DataDraft;

/** The changes that make some settings of a column the user's own. */
export const columnChanges = (name: string, settings: ColumnDraft): Change[] =>
  Object.entries({ ...settings, proposed: undefined }).map(([key, value]) => [['columns', name, key], value]);

/** The changes that take a flag from being on for some columns to being on for others. */
export function flagChanges(flag: 'ignored' | 'protected', before: string[], after: string[]): Change[] {
  const changed = [...before, ...after].filter((name) => before.includes(name) !== after.includes(name));
  return changed.flatMap((name) => columnChanges(name, { [flag]: after.includes(name) }));
}
