import { dataEntries, type ColumnDraft, type DataDraft } from '../roster/settings';
import type { Change } from './paths';
import type { Draft } from './schema';

/** The part of a draft that decides the roster. */
export const dataPart = (draft: Draft): DataDraft =>
  Object.fromEntries(Object.entries(draft).filter(([key]) => Object.hasOwn(dataEntries, key))) as DataDraft;

/** The changes that make some settings of a column the user's own. */
export const columnChanges = (name: string, settings: ColumnDraft): Change[] =>
  Object.entries({ ...settings, proposed: undefined }).map(([key, value]) => [['columns', name, key], value]);
