import type { Table } from '../read/table';
import { quoted } from '../text/format';
import { Problem } from '../text/problem';
import { messageOf } from '../text/say';
import { assemble } from './assemble';
import { calendarOf } from './calendar';
import { entriesOf, everyFile, unpacked } from './files';
import { openReport } from './ledger';
import type { DatedTerm } from './merge';
import type { Findings, PreparedData, TermReport } from './prepared';
import { ONLY_TERM, type ByHand, type DataDraft, type TermDraft, type TrainedOn } from './settings';
import { joinTerm, type Desk } from './term';

const NOTHING_BY_HAND: ByHand = { matches: [], excluded: [] };

function termsOf(draft: DataDraft, tables: Table[]): TermDraft[] {
  if (!draft.terms)
    return [
      { name: ONLY_TERM, tables: draft.tables ?? everyFile(tables), start: draft.start, end: draft.end },
    ];
  if (draft.tables || draft.start)
    throw new Problem('The recipe has “terms” as well as “tables” or “start”. Put those inside each term.');
  const repeated = draft.terms.find(
    ({ name }, t) => draft.terms!.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < t,
  );
  if (repeated) throw new Problem(`Two terms are called ${quoted(repeated.name)}. Rename one.`);
  if (!draft.terms.length) throw new Problem('There is no term yet. Add its files.');
  return draft.terms;
}

/** From tables to the roster. Whatever stops it is returned beside all that was found up to there. */
export function prepareData(
  draft: DataDraft,
  tables: Table[],
  byHand = NOTHING_BY_HAND,
  trainedOn?: TrainedOn,
): PreparedData {
  const reports = new Map(tables.map((table) => [table, openReport(table, tables)]));
  const findings: Findings = { files: [], terms: [], columns: [], questions: [], notes: [] };
  let result: Pick<PreparedData, 'roster' | 'settings' | 'problem'>;
  try {
    const drafts = termsOf(draft, tables);
    findings.terms = drafts.map((settings): TermReport => ({
      settings: { ...settings, tables: unpacked(settings.tables, tables) },
      students: [],
      days: [],
    }));
    const terms = findings.terms.map((report, term): DatedTerm => {
      const desk: Desk = {
        term,
        byHand,
        reportOf: (table) => reports.get(table)!,
        ask: (question) => findings.questions.push(question),
      };
      const joined = joinTerm(entriesOf(report.settings.tables, tables, draft.outcome?.column), desk);
      const names = joined.namings.find(({ kind }) => kind === 'name')?.texts;
      report.students = joined.students.ids.map((id, student) => ({ id, name: names?.[student] ?? '' }));
      return { ...joined, ...calendarOf(joined, report.settings, report, desk), name: report.settings.name };
    });
    const { roster, settings } = assemble(terms, draft, byHand, findings, trainedOn);
    const settled = findings.terms.map((term) => term.settings);
    const [{ tables: own, start, end }] = settled;
    result = {
      roster,
      settings: { ...settings, ...(draft.terms ? { terms: settled } : { tables: own, start, end }) },
    };
  } catch (cause) {
    result = { problem: messageOf(cause) };
  }
  const all = [...reports.values()];
  // Of a workbook's sheets, those in use stand for it.
  const files = all.filter(
    (each) =>
      each.term !== undefined ||
      (each === all.find((other) => other.file === each.file) &&
        !all.some((other) => other.file === each.file && other.term !== undefined)),
  );
  return { ...findings, files, ...result };
}
