import type { RosterColumn } from '../build/stack';
import { distinctCount } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { ColumnDraft } from '../roster/settings';
import { tidy } from '../text/spelling';
import * as words from '../text/words';
import type { Unplaced } from './column-groups';
import { holdsDaysOfLeaving, proposeStage, restatesOutcome, typeOf } from './column-kinds';
import type { FirstMarked } from './first-marked';
import { identityOf, isOnlySerial } from './identity';
import type { Inquiry } from './inquiry';

export interface Timing extends Pick<DataSettings, 'stageUnit' | 'markingDelay'> {
  /** Whether a log or dated marks give the term its weeks. */
  isDated: boolean;
  /** The marks that a finished term's recorded weeks have dated. */
  firstMarked: Map<string, FirstMarked>;
}

const isPlaced = ({ knownFrom, ignored, shown, protected: isProtected }: ColumnDraft): boolean =>
  knownFrom !== undefined || !!ignored || !!shown || !!isProtected;

/** Whether the files leave it open what a column is for, or when it was known. */
function needsPlacing(column: RosterColumn, timing: Timing): boolean {
  if (!distinctCount(column) || restatesOutcome(column) || words.isFold(column.name)) return false;
  if (column.isKey) return words.isClass(column.name) && !identityOf(column) && distinctCount(column) > 1;
  if (identityOf(column)) return isOnlySerial(column);
  if (typeOf(column) === 'date') return holdsDaysOfLeaving(column);
  const from = proposeStage(column, true, timing)?.from;
  if (timing.firstMarked.has(column.name) || from === 'handIns' || from === 'grading') return false;
  // Beside a log, a gradebook's undated items can wait. Without one, nothing else would predict.
  if (column.meaning) return column.meaning === 'mark' && !timing.isDated;
  return true;
}

/** @param taken The columns that have another part in the study. */
export function unplacedColumns(
  { draft }: Inquiry,
  columns: RosterColumn[],
  taken: (string | undefined)[],
  timing: Timing,
): Pick<Unplaced, 'column' | 'place'>[] {
  const placed = Object.entries(draft.columns ?? {}).flatMap(([name, entry]) =>
    isPlaced(entry) ? [name] : [],
  );
  const others = [
    ...taken,
    draft.leftAt,
    draft.cohorts?.column,
    draft.validation?.foldColumn,
    ...Object.values(draft.outreach ?? {}),
  ];
  const settled = new Set([...placed, ...others].map((name) => tidy(name ?? '')));
  return columns
    .map((column, place) => ({ column, place }))
    .filter(({ column }) => !settled.has(tidy(column.name)) && needsPlacing(column, timing));
}
