import type { Source } from '../build/source';
import { tableFor, tableIn } from '../build/tables';
import { startTerm, studentsIn, withTable, type JoinedTerm } from '../build/term';
import type { Table } from '../read/table';
import { namesOf, titleOf } from '../roster/columns';
import type { TableSettings } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import { problem, type Problem } from '../text/problem';
import { describeCalendar, type Calendar } from './calendar';
import type { Entry } from './entry';
import { askAboutFurtherLists, withSectionsTogether } from './further-lists';
import type { Inquiry } from './inquiry';
import {
  enterCells,
  enterConflicts,
  enterJoin,
  enterStudents,
  leaveOut,
  openReport,
  type Range,
} from './ledger';
import { afresh } from './mends';
import { takeoverNotes } from './newer/describe';
import { Obstacle, withMends, type Choice } from './question';
import type { FileReport, TermReport } from './reading';
import { seriesIn } from './series';
import { describeTable } from './table';
import { askAboutMatches, cautionAboutUntold } from './unmatched';

/** A term whose files are open. */
export interface OpenTerm {
  report: TermReport;
  entries: (Entry & { report: FileReport })[];
}

export interface TermWithTables extends OpenTerm {
  joined: JoinedTerm;
  tables: TableSettings[];
}

export type DescribedTerm = TermWithTables & Calendar;

function labelOf({ table, role, cells }: Entry, { week }: TableDraft): Message {
  if (cells && role === 'activity')
    return message(cells.present ? 'data.kind.attendance' : 'data.kind.cells');
  if (cells) return message('data.kind.marks');
  if (table.layout) return table.layout.label;
  return week ? message('data.kind.counts', { week }) : message(`data.kind.${role}`);
}

function enterCatalogue(report: FileReport, { rowCount }: Table): void {
  Object.assign(report, { label: message('data.kind.catalogue'), role: 'catalogue', joined: rowCount });
  leaveOut(report, message('data.leftOut.things'), rowCount);
  report.notes.push(message('data.catalogue'));
}

/** Gives every file its report before any is read, so that each has a form whatever stops the study. */
export function openTerm(inquiry: Inquiry, report: TermReport, entries: Entry[]): OpenTerm {
  const { tables, reading } = inquiry;
  const { position } = report;
  reading.terms.push(report);
  const withReports = entries.map((entry) => {
    const { table, draft, role, place, details } = entry;
    const own = {
      ...openReport(entry.cells ? tableIn(tables, table.file, table.sheet)! : table, tables, position),
      entry: entry.isImplied ? undefined : place,
      role,
      label: labelOf(entry, draft),
    };
    own.settings = { ...draft, role };
    own.hasDatedColumns = role === 'students' && (!!entry.folded || !!seriesIn(table, 1, draft.dateOrder));
    own.notes.unshift(...takeoverNotes(draft));
    reading.files.push(own);
    if (entry.isCatalogue) enterCatalogue(own, table);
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
  return { report, entries: withReports.filter(({ isCatalogue }) => !isCatalogue) };
}

const leavingOut = ({ table, path }: Entry): Choice => ({
  label: message('mend.leaveOut', { file: table.file }),
  changes: [[path, undefined]],
});

/** The choice to forget an entry's settings, if it has any. */
function workingOut({ draft, path }: Entry): Choice[] {
  const { file, ...settings } = { ...draft, sheet: undefined, replaces: undefined };
  return Object.values(settings).some(Boolean) ? [afresh(file, path)] : [];
}

/** A table may fail to join through a setting of the one that lists the students. */
const mendsFor = (entry: Entry, first: Entry): Choice[] => [
  ...[...new Set([entry, first])].filter(({ ofLogs }) => !ofLogs).flatMap(workingOut),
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

function refuseWithoutStudents({ draft }: Inquiry, { entries, report: { position } }: OpenTerm): never {
  const files = quotedList(
    entries.map(({ table }) => titleOf(table)),
    4,
  );
  const stated = entries.filter(({ draft }) => draft.role).flatMap(workingOut);
  const isOnlyFinished =
    draft.terms[position].asOf === false && entries.some(({ role }) => role === 'activity');
  const running: Choice = {
    label: message('signs.stillRunning'),
    changes: [[['terms', position, 'asOf'], true]],
  };
  throw new Obstacle(message('data.noStudents', { files, count: entries.length }), [
    ...(isOnlyFinished ? [running] : []),
    ...stated,
    ...entries.map(leavingOut),
  ]);
}

/** Each section's rows in their stack. */
function rangesOf(sections: Entry[]): Range[] {
  let until = 0;
  return sections.map(({ table }) => [until, (until += table.rowCount)]);
}

/** Joins a term's tables one by one, since each key is chosen by the students found so far. */
export function joinTerm(inquiry: Inquiry, open: OpenTerm): TermWithTables {
  const { report: termReport, entries } = open;
  if (entries[0].role !== 'students') refuseWithoutStudents(inquiry, open);
  askAboutFurtherLists(inquiry, termReport.position, entries);
  const tables: TableSettings[] = [];

  function join(sections: OpenTerm['entries'], before?: JoinedTerm): JoinedTerm {
    const [entry] = sections;
    const { report } = entry;
    const settings = describeTable(inquiry, sections, termReport.position, before);
    const table = tableFor(inquiry.tables, settings);
    for (const each of sections) each.report.settings = { ...each.report.settings, id: settings.id };
    Object.assign(report, { settings, label: labelOf(entry, settings) });
    if (entry.details) report.columns = namesOf(table.columns);
    if (entry.cells) enterCells(report, table, entry.cells);
    inquiry.reports.set(settings, report);
    tables.push(settings);
    const term = before
      ? withTable(before, table, settings, inquiry.byHand.matches)
      : startTerm(termReport.id, table, settings);
    const ranges = rangesOf(sections);
    const source = term.sources.at(-1)!;
    const enter = (each: OpenTerm['entries'][0], i: number): number =>
      enterJoin(each.report, source, before!, { range: sections.length > 1 ? ranges[i] : undefined });
    if (!before) sections.forEach((each, i) => enterStudents(each.report, term.students, ranges[i]));
    else if (!sections.map(enter).some(Boolean)) {
      if (!report.unmatched.some(({ why }) => why === 'namesake'))
        throw noCommonKey(source, entries[0], before);
      askAboutMatches(inquiry, termReport.id, report, termReport.students!);
      throw problem('data.allNamesakes', { file: titleOf(table) });
    }
    enterConflicts(report, term.columns.slice(before?.columns.length));
    termReport.students = studentsIn(term.students, term.namings);
    return term;
  }

  let joined: JoinedTerm | undefined;
  for (const sections of withSectionsTogether(entries))
    joined = withMends(mendsFor(sections[0], entries[0]), () => join(sections, joined));
  return { ...open, joined: joined!, tables };
}

/** Asks about a joined term's matches, and settles its dates. */
export function describeTerm(inquiry: Inquiry, term: TermWithTables): DescribedTerm {
  const { report: termReport, entries, joined } = term;
  // The rows made from dated columns are matched as their list is.
  for (const { report } of entries.filter(({ cells }) => !cells?.timeColumn))
    askAboutMatches(inquiry, termReport.id, report, termReport.students!);
  cautionAboutUntold(termReport, joined);
  const timed = entries.filter(({ report }) => report.settings.time).map(leavingOut);
  return {
    ...term,
    ...withMends(timed, () => describeCalendar(inquiry, joined, termReport, entries, timed)),
  };
}
