// A file with the name of an open one may be a corrected copy of it, or another export altogether.
import { personKeys } from '../describe/in-common';
import { itemsCarried } from '../describe/newer/carried';
import { timeBetween, type Export } from '../describe/newer/export';
import { carriedBetween, compared, growthOf, isMeasured, studentsInCommon } from '../describe/newer/lists';
import { isSameKindOfLog } from '../describe/newer/logs';
import { asGradebook } from '../describe/newer/marks';
import { isMostlyKnown, keepsClass } from '../describe/newer/same-class';
import { successionOf } from '../describe/newer/takeovers';
import { weekOfCounts } from '../describe/roles';
import { isRunning, type TableDraft, type TermDraft } from '../roster/settings';

/** Whether a sheet of marks would lose any of them, or most of its students, to its namesake. */
function wouldLoseMarks({ table }: Export, added: Export): boolean {
  if (!table.columns.some(isMeasured)) return false;
  const both = compared(table, added.table);
  if (!both || !isMostlyKnown([both.people]) || !keepsClass(table, both.people)) return true;
  const { lost, dropped } = growthOf(both);
  return lost + dropped + both.lacking.length > 0;
}

function correctsList(open: Export, added: Export, term: TermDraft): boolean {
  const people = studentsInCommon(open.table, added.table);
  // With no students to go by, as in a history or a table of things, the name is all that there is.
  if (!people) return true;
  // A bare “Name” may be a thing's too, so only a running term's marks overrule the file's name.
  if (!personKeys(open.table).length) return !isRunning(term) || !wouldLoseMarks(open, added);
  if (!isMostlyKnown([people])) return false;
  if (timeBetween(open.table, added.table) === 0) return true;
  const [forwards, backwards] = [successionOf(open, added)?.proof, successionOf(added, open)?.proof];
  if (isRunning(term)) return false;
  // Once a term is over, a file with a column fewer has been tidied.
  return !forwards && (!backwards || backwards === 'columns');
}

/** Whether it replaces the open one by its name alone. Any other is judged by its contents, as under a new name. */
export function isCorrection(open: Export, added: Export, term: TermDraft): boolean {
  if (open.role === 'activity')
    return !!open.draft.week || !!weekOfCounts(open.table) || !isSameKindOfLog(open, added);
  if (open.role === 'students') return correctsList(open, added, term);
  if (!asGradebook(open) || !asGradebook(added)) return true;
  const either = [successionOf(open, added), successionOf(added, open)];
  return !isRunning(term) && either.some(Boolean) && !either.some((each) => each?.proof);
}

/** The term with a corrected copy wherever it named the open file. */
export function withCorrection(
  term: TermDraft,
  open: Export,
  added: Export,
  isInUse: (name: string) => boolean,
): TermDraft {
  const [from, to] = [open.draft.file, added.draft.file];
  const corrected = (table: TableDraft): TableDraft => ({
    ...table,
    ...(table.file === from && { file: to, replaces: undefined }),
    ...(table.details === from && { details: to }),
  });
  const both = open.role === 'students' && compared(open.table, added.table);
  return {
    ...term,
    ...(both && itemsCarried(term, carriedBetween(both), isInUse)),
    tables: term.tables.filter(({ file }) => file !== to).map(corrected),
  };
}
