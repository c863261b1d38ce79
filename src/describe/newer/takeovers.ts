// Which of a term's exports have been taken over by newer ones. Only the files decide it.
import { tableIn } from '../../build/tables';
import { sum } from '../../numeric/summary';
import type { Table } from '../../read/table';
import { filledCount } from '../../roster/columns';
import type { TermDraft } from '../../roster/settings';
import { roleOf } from '../roles';
import type { Takeover } from './carried';
import type { Export, Succession } from './export';
import { listSuccession, studentsInCommon } from './lists';
import { readLog } from './log';
import { isBridged, isSameKindOfLog, logSuccession } from './logs';
import { asGradebook, marksSuccession } from './marks';
import { isMostlyKnown } from './same-class';

/** A term's tables that are open, each once. */
export function exportsIn(tables: Table[], term: TermDraft): Export[] {
  const all = term.tables.flatMap((draft, place): Export[] => {
    const table = tableIn(tables, draft.file, draft.sheet) ?? tableIn(tables, draft.file);
    return table && !draft.catalogue ? [{ table, draft, place, role: draft.role ?? roleOf(table) }] : [];
  });
  return all.filter(({ table }, i) => all.findIndex((each) => each.table === table) === i);
}

/** How one export would stand in for another. None where they are not exports of one thing. */
export function successionOf(older: Export, newer: Export, lists: Table[] = []): Succession | undefined {
  const role = older.draft.role ?? newer.draft.role ?? newer.role;
  if ([older, newer].some(({ draft }) => (draft.role ?? role) !== role)) return undefined;
  if (role === 'activity') return logSuccession(older, newer, lists);
  if (role === 'marks') return marksSuccession(older, newer);
  const sections = [older, newer].map(({ draft }) => draft.section);
  if (sections.every(Boolean) && sections[0] !== sections[1]) return undefined;
  const succession = listSuccession(older.table, newer.table);
  // Two lists that the user has joined may well differ only in their columns.
  const areJoined = older.draft.role && newer.draft.role && !older.table.layout;
  return areJoined && succession?.proof === 'columns' ? undefined : succession;
}

/** One export of the whole class may follow one for each section. */
function hasKnownStudents(newer: Export, all: Export[]): boolean {
  if (newer.role === 'activity') return true;
  const listOf = (each: Export): Table | undefined =>
    each.role === 'marks' ? asGradebook(each) : each.table;
  const olders = all.filter((older) => older !== newer && successionOf(older, newer));
  const common = olders.flatMap((older) => {
    const [ours, theirs] = [listOf(older), listOf(newer)];
    return (ours && theirs && studentsInCommon(ours, theirs)) ?? [];
  });
  return isMostlyKnown(common);
}

/** An order in which each export is likely to be followed by the next, so that few pairs need comparing. */
export function byRecency(exports: Export[]): Export[] {
  const measureOf = ({ table, draft, role }: Export): number[] => {
    if (role === 'activity') return [readLog(table, draft)?.last ?? 0, table.rowCount];
    return [table.downloadedAt ?? 0, sum(table.columns.map(filledCount))];
  };
  if (exports.length < 2) return exports;
  const measures = new Map(exports.map((each) => [each, measureOf(each)]));
  const difference = (a: Export, b: Export, i: number): number => measures.get(a)![i] - measures.get(b)![i];
  return exports.toSorted((a, b) => difference(a, b, 0) || difference(a, b, 1));
}

/** The export that stands in the end. */
export function lastAfter(first: Export, takeovers: Takeover[]): Export {
  const next = takeovers.find(({ older }) => older === first);
  return next ? lastAfter(next.newer, takeovers) : first;
}

function takeoversAmong(exports: Export[], lists: Table[]): Takeover[] {
  const ordered = byRecency(exports);
  const takeovers: Takeover[] = [];
  ordered.forEach((older, i) => {
    for (const newer of [...ordered.slice(i + 1), ...ordered.slice(0, i).reverse()]) {
      if (lastAfter(newer, takeovers) === older) continue;
      const succession = successionOf(older, newer, lists);
      if (!succession?.proof || !hasKnownStudents(newer, exports)) continue;
      takeovers.push({ ...succession, older, newer });
      return;
    }
  });
  return takeovers;
}

/** Downloads of the last few weeks overlap, so that most of them hold nothing that their neighbours lack. */
function bridgedAmong(logs: Export[], lists: Table[]): Takeover[] {
  const takeovers: Takeover[] = [];
  const kept: Export[] = [];
  for (const newer of byRecency(logs)) {
    const [older, earlier] = kept.filter((each) => isSameKindOfLog(each, newer)).reverse();
    if (earlier && isBridged(earlier, older, newer, lists)) {
      takeovers.push({ older, newer, proof: 'events', items: [], resources: [], lacking: [] });
      kept.splice(kept.indexOf(older), 1);
    }
    kept.push(newer);
  }
  return takeovers;
}

/** The first days of a log may have too few rows to be known for one. */
export const isLogAmong = (one: Export, all: Export[]): boolean =>
  one.role === 'activity' ||
  (!one.draft.role && all.some((other) => other.role === 'activity' && isSameKindOfLog(one, other)));

/** Those that the files prove, the earliest of each chain first. Lists come before logs, since they show who has left. */
export function takeoversIn(exports: Export[]): Takeover[] {
  const logs = exports.filter((each) => isLogAmong(each, exports));
  const others = exports.filter((each) => !logs.includes(each));
  const ofLists = takeoversAmong(others, []);
  const lists = others.filter((each) => each.role === 'students' && lastAfter(each, ofLists) === each);
  const classes = lists.map(({ table }) => table);
  const ofLogs = takeoversAmong(logs, classes);
  const standing = logs.filter((each) => lastAfter(each, ofLogs) === each);
  const all = [...ofLists, ...ofLogs, ...bridgedAmong(standing, classes)];
  const stepsLeft = ({ newer }: Takeover): number => {
    const next = all.find(({ older }) => older === newer);
    return next ? 1 + stepsLeft(next) : 0;
  };
  return all.sort((a, b) => stepsLeft(b) - stepsLeft(a));
}
