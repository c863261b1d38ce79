import type { Source } from '../build/source';
import { tableFor } from '../build/tables';
import { startTerm, studentsIn, withTable, type JoinedTerm } from '../build/term';
import { namesOf, titleOf } from '../roster/columns';
import type { TableSettings } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import { problem, type Problem } from '../text/problem';
import { describeCalendar, type Calendar } from './calendar';
import type { Entry } from './entries';
import { askAboutFurtherLists } from './further-lists';
import type { Inquiry } from './inquiry';
import { enterConflicts, enterJoin, enterStudents, openReport } from './ledger';
import { afresh } from './mends';
import { Obstacle, withMends, type Choice } from './question';
import type { FileReport, TermReport } from './reading';
import { describeTable } from './table';
import { askAboutMatches } from './unmatched';

/** A term whose files are open. */
export interface OpenTerm {
  report: TermReport;
  entries: (Entry & { report: FileReport })[];
}

export interface DescribedTerm extends Calendar {
  joined: JoinedTerm;
  report: TermReport;
  tables: TableSettings[];
}

function labelOf({ table, role }: Entry, { week }: TableDraft): Message {
  if (table.layout) return table.layout.label;
  return week ? message('data.kind.counts', { week }) : message(`data.kind.${role}`);
}

/** Gives every file its report before any is read, so that each has a form whatever stops the study. */
export function openTerm(inquiry: Inquiry, report: TermReport, entries: Entry[]): OpenTerm {
  const { tables, reading } = inquiry;
  const { position } = report;
  reading.terms.push(report);
  const withReports = entries.map((entry) => {
    const { table, draft, role, place, details } = entry;
    const own = { ...openReport(table, tables, position), entry: place, role, label: labelOf(entry, draft) };
    own.settings = { ...draft, role };
    reading.files.push(own);
    if (details) {
      const label = message('data.kind.details');
      reading.files.push({
        ...openReport(details, tables, position),
        role: 'details',
        label,
        joined: details.rowCount,
      });
    }
    return { ...entry, report: own };
  });
  return { report, entries: withReports };
}

const leavingOut = ({ table, path }: Entry): Choice => ({
  label: message('mend.leaveOut', { file: table.file }),
  changes: [[path, undefined]],
});

/** The choice to forget an entry's settings, if it has any. */
function workingOut({ draft, path }: Entry): Choice[] {
  const { file, ...settings } = { ...draft, sheet: undefined };
  return Object.values(settings).some(Boolean) ? [afresh(file, path)] : [];
}

/** A table may fail to join through a setting of the one that lists the students. */
const mendsFor = (entry: Entry, first: Entry): Choice[] => [
  ...[...new Set([entry, first])].flatMap(workingOut),
  leavingOut(entry),
];

function noCommonKey({ table, join }: Source, first: Entry, { students }: JoinedTerm): Problem {
  const sample = (texts: string[]): string[] => [...new Set(texts)].filter(Boolean).slice(0, 3);
  const ours = join.namings[0];
  return problem('data.noCommonKey', {
    file: titleOf(table),
    column: ours.name,
    count: sample(ours.values).length,
    examples: quotedList(sample(ours.values)),
    roster: titleOf(first.table),
    rosterColumn: students.namings[0].name,
    rosterExamples: quotedList(sample(students.ids)),
  });
}

function refuseWithoutStudents({ entries }: OpenTerm): never {
  const files = quotedList(
    entries.map(({ table }) => titleOf(table)),
    4,
  );
  const stated = entries.filter(({ draft }) => draft.role).flatMap(workingOut);
  throw new Obstacle(message('data.noStudents', { files, count: entries.length }), [
    ...stated,
    ...entries.map(leavingOut),
  ]);
}

/** Joins a term's tables one by one, since each key is chosen by the students found so far. */
export function describeTerm(inquiry: Inquiry, open: OpenTerm): DescribedTerm {
  const { report: termReport, entries } = open;
  if (entries[0].role !== 'students') refuseWithoutStudents(open);
  askAboutFurtherLists(inquiry, termReport.position, entries);
  const { start } = inquiry.draft.terms[termReport.position];
  const tables: TableSettings[] = [];

  function join(entry: OpenTerm['entries'][0], before?: JoinedTerm): JoinedTerm {
    const { report } = entry;
    const settings = describeTable(inquiry, entry, start, before);
    const table = tableFor(inquiry.tables, settings);
    Object.assign(report, { settings, label: labelOf(entry, settings), columns: namesOf(table.columns) });
    inquiry.reports.set(settings, report);
    tables.push(settings);
    const term = before
      ? withTable(before, table, settings, inquiry.byHand.matches)
      : startTerm(termReport.id, table, settings);
    if (!before) enterStudents(report, table, term.students);
    else if (!enterJoin(report, term.sources.at(-1)!, before)) {
      if (!report.unmatched.some(({ why }) => why === 'namesake'))
        throw noCommonKey(term.sources.at(-1)!, entries[0], before);
      askAboutMatches(inquiry, termReport.id, report, termReport.students!);
      throw problem('data.allNamesakes', { file: titleOf(table) });
    }
    enterConflicts(report, term.columns.slice(before?.columns.length));
    termReport.students = studentsIn(term.students, term.namings);
    return term;
  }

  let joined: JoinedTerm | undefined;
  for (const entry of entries) joined = withMends(mendsFor(entry, entries[0]), () => join(entry, joined));
  for (const { report } of entries) askAboutMatches(inquiry, termReport.id, report, termReport.students!);
  const timed = entries.filter((_, i) => tables[i].time).map(leavingOut);
  const calendar = withMends(timed, () => describeCalendar(inquiry, joined!, termReport, timed));
  return { ...calendar, joined: joined!, report: termReport, tables };
}
