import type { ColumnSettings } from './resolved';
import type { Use } from './roster';

/** The first reason that keeps a column from the learners, if there is one. */
export function useOf(column: ColumnSettings, predictWithProtected: boolean): Use {
  if (column.barred === 'design' || column.barred === 'outreach') return column.barred;
  if (column.barred || column.ignored) return 'ignored';
  if (column.shown) return 'shown';
  if (column.protected && !predictWithProtected) return 'protected';
  if (column.type === 'date') return 'date';
  return column.knownFrom === null ? 'undated' : 'predictor';
}
