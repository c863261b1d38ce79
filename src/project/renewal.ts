// What a drop's tables do to those that are open. It needs the tables, so the page does it in a worker.
import { tableIn } from '../build/tables';
import { hasLikeHeaders, hasSameColumns, listedBy } from '../describe/in-common';
import { settingsFor } from '../describe/newer/carried';
import type { Export } from '../describe/newer/export';
import { dateOrderIn } from '../describe/newer/log';
import { spelling } from '../describe/newer/people';
import { respeltBetween, type Respelt } from '../describe/newer/respelt';
import { termAfter, usedIn } from '../describe/newer/taken-over';
import { exportsIn, lastAfter, takeoversIn } from '../describe/newer/takeovers';
import { roleOf } from '../describe/roles';
import type { Table } from '../read/table';
import type { Draft } from '../recipe/schema';
import { isRunning, termId, type TableDraft, type TermDraft } from '../roster/settings';
import type { OpenFile } from './inputs';
import { isCorrection, withCorrection } from './namesake';

/** The files and the draft with a drop's tables beside the open ones. */
export interface Arrival {
  files: OpenFile[];
  draft: Draft;
  /** The names of the drop's tables. */
  fresh: string[];
  /** An open table, and the fresh one that came under its name. */
  namesakes: [open: string, added: string][];
  hasModel: boolean;
  /** The items that are remembered by name outside the draft. */
  remembered: string[];
}

export interface Renewal {
  /** Without the tables that others have taken over from. */
  draft: Draft;
  /** The fresh tables that were older than an open one, and were not taken. */
  outdated: { file: string; newer: string; isLog: boolean }[];
  /** The students whose names those exports mend, by the ids of their terms. */
  respelt: (Respelt & { term: number })[];
}

/** A workbook's next export is read at the sheets that its last was. */
function withSheets(term: TermDraft, tables: Table[], fresh: string[]): TermDraft {
  const open = exportsIn(tables, term).filter(({ draft }) => draft.sheet && !fresh.includes(draft.file));
  const atSheets = (entry: TableDraft): TableDraft[] => {
    if (entry.sheet || !fresh.includes(entry.file)) return [entry];
    const sheets = open.flatMap(({ table }) => {
      const same = table.sheet && tableIn(tables, entry.file, table.sheet);
      return same && hasLikeHeaders(table, same) ? [same.sheet] : [];
    });
    return sheets.length ? [...new Set(sheets)].map((sheet) => ({ ...entry, sheet })) : [entry];
  };
  return { ...term, tables: term.tables.flatMap(atSheets) };
}

/** A further download of a log, or of a table of marks, is read as the last one was. */
function withSettingsShared(term: TermDraft, tables: Table[], fresh: string[]): TermDraft {
  const all = exportsIn(tables, term);
  const earlier = all.filter(
    ({ role, draft }) => role !== 'students' && !draft.week && !fresh.includes(draft.file),
  );
  const entries = [...term.tables];
  for (const added of all.filter(({ draft }) => fresh.includes(draft.file))) {
    const like = earlier.findLast(({ table }) => hasSameColumns(table, added.table));
    if (!like) continue;
    // A few days' rows may not show what they are, nor the order of day and month.
    const role = like.role === added.role ? like.draft.role : like.role;
    const dateOrder = dateOrderIn(added.table, added.draft)
      ? like.draft.dateOrder
      : dateOrderIn(like.table, like.draft);
    entries[added.place] = settingsFor(added, { ...like.draft, role, dateOrder });
  }
  return { ...term, tables: entries };
}

function renewTerm(
  before: TermDraft,
  arrival: Arrival,
  tables: Table[],
  outdated: Renewal['outdated'],
): TermDraft {
  const { draft, fresh, namesakes, hasModel, remembered } = arrival;
  const isFresh = (each: Export): boolean => fresh.includes(each.draft.file);
  const isInUse = usedIn([draft, remembered], draft.terms.length > 1 || hasModel);
  const exportNamed = (file: string, like?: Export): Export => {
    const table = tableIn(tables, file, like?.draft.sheet) ?? tableIn(tables, file)!;
    const own = like ? undefined : exportsIn(tables, before).find((each) => each.draft.file === file);
    return own ?? { table, draft: { file }, place: -1, role: roleOf(table) };
  };
  let term = before;
  for (const [from, to] of namesakes) {
    if (!term.tables.some(({ file, details }) => file === from || details === from)) continue;
    const open = exportNamed(from);
    const added = exportNamed(to, open);
    if (draft.history || isCorrection(open, added, term)) term = withCorrection(term, open, added, isInUse);
  }
  if (draft.history) return term;
  term = withSheets(term, tables, fresh);

  const found = takeoversIn(exportsIn(tables, term));
  const late = found.filter(({ older }) => isFresh(older) && !isFresh(lastAfter(older, found)));
  for (const { older } of late) {
    const { draft: newer, role } = lastAfter(older, found);
    outdated.push({ file: older.draft.file, newer: newer.file, isLog: role === 'activity' });
  }
  term = {
    ...term,
    tables: term.tables.filter((_, place) => !late.some(({ older }) => older.place === place)),
  };

  const exports = exportsIn(tables, term);
  const takeovers = takeoversIn(exports);
  // The user's date was about the exports that were open then.
  const isRenewed =
    takeovers.some(({ newer }) => isFresh(newer)) ||
    exports.some(
      (each) =>
        isFresh(each) && (each.role !== 'students' || namesakes.some(([, to]) => to === each.draft.file)),
    );
  const isStale = isRenewed && isRunning(term) && before.tables.some(({ file }) => !fresh.includes(file));
  const renewed = withSettingsShared(termAfter(term, takeovers, isInUse), tables, fresh);
  return isStale ? { ...renewed, asOf: true } : renewed;
}

/** A name that any list of the term still has is someone's yet. */
function respeltIn(before: TermDraft, after: TermDraft, tables: Table[], fresh: string[]): Respelt[] {
  const listsOf = (term: TermDraft): Export[] =>
    exportsIn(tables, term).filter(({ role }) => role === 'students');
  const standing = listsOf(after);
  const closed = listsOf(before).filter(
    ({ table, draft }) => !fresh.includes(draft.file) && !standing.some((each) => each.table === table),
  );
  const added = standing.filter(({ draft }) => fresh.includes(draft.file));
  return closed
    .flatMap((older) => added.flatMap((newer) => respeltBetween(older.table, newer.table)))
    .filter(
      ({ was }) => !standing.some(({ table }) => listedBy(table).some((names) => names.has(spelling(was)))),
    );
}

export function renewalOf(arrival: Arrival, tables: Table[]): Renewal {
  const { draft, fresh } = arrival;
  const outdated: Renewal['outdated'] = [];
  const terms = draft.terms.map((term) =>
    term.tables.some(({ file }) => fresh.includes(file)) ? renewTerm(term, arrival, tables, outdated) : term,
  );
  const respelt = draft.terms.flatMap((before, t) => {
    const isRenewed = terms[t] !== before && !draft.history;
    return isRenewed
      ? respeltIn(before, terms[t], tables, fresh).map((each) => ({ ...each, term: termId(before, t) }))
      : [];
  });
  return { draft: { ...draft, terms }, outdated, respelt };
}
