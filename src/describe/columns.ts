import type { RosterColumn } from '../build/stack';
import type { Outcome } from '../numeric/outcome';
import { gradesOf } from '../read/grades';
import { whyNoCohort } from '../recipe/cohort-names';
import { columnChanges } from '../recipe/edit';
import { holdsNumbers, levelsOf } from '../roster/cells';
import { distinctCount, filledCount, named, namesOf } from '../roster/columns';
import type { ColumnSettings, DataSettings } from '../roster/resolved';
import type { ColumnDraft } from '../roster/settings';
import { useOf } from '../roster/use';
import { message, quotedList } from '../text/message';
import * as words from '../text/words';
import {
  holdsCodes,
  holdsScores,
  isGradedWork,
  isResult,
  looksProtected,
  proposeStage,
  restatesOutcome,
  typeOf,
  weekAfterName,
} from './column-kinds';
import { noteCellsLost, noteUnseen, noteUnused } from './column-notes';
import { delayShown, type FirstMarked } from './first-marked';
import { glanceAt } from './glance';
import { identityOf, isOnlySerial, mayBeAmount } from './identity';
import type { Inquiry } from './inquiry';
import {
  askAboutOutreach,
  isNamedIn,
  isWorkedOutOfOutreach,
  looksLikeOutreach,
  outreachSettings,
} from './outreach';
import type { ColumnReport } from './reading';

/** What has been settled before the columns are. */
export interface ColumnContext extends Pick<
  DataSettings,
  'stageUnit' | 'markingDelay' | 'otherColumns' | 'cohorts' | 'outreach'
> {
  firstMarked: Map<string, FirstMarked>;
  outcome: RosterColumn;
  kind: Outcome['kind'];
  /** A history has no calendar days, by which a date could be known once it has come. */
  hasHistory: boolean;
  /** The columns that set folds, cohorts or the day of leaving. */
  design: RosterColumn[];
}

const MOST_LISTED_LEVELS = 200;

export function reportOn(column: RosterColumn): ColumnReport {
  const isListed =
    distinctCount(column) <= MOST_LISTED_LEVELS &&
    (column.isKey ? words.isClass(column.name) : !identityOf(column));
  const { levels = [], counts = [] } = isListed ? levelsOf(column) : {};
  return {
    name: column.name,
    numeric: holdsNumbers(column),
    hasGrades: !!gradesOf(column),
    glance: glanceAt(column),
    isKey: !!column.isKey,
    varies: !!column.varies,
    isWorkedOut: column.knownFrom !== undefined,
    mayBeMeasure: isOnlySerial(column),
    levels: levels.map((level, i) => ({ level, count: counts[i] })),
  };
}

/** The draft's entries by the names that the files give their columns. */
function givenEntries(
  inquiry: Inquiry,
  columns: RosterColumn[],
  { cohorts }: ColumnContext,
): Map<string, ColumnDraft> {
  const known = [...columns, ...(inquiry.draft.derived ?? [])];
  const exact = new Set(namesOf(known));
  const entries = new Map<string, ColumnDraft>();
  for (const [given, entry] of Object.entries(inquiry.draft.columns ?? {})) {
    const name = exact.has(given) ? given : named(known, given)?.name;
    if (!name && !entry.proposed)
      inquiry.setAside('column', ['columns', given], message('aside.noColumn', { name: given }));
    if (!name) continue;
    entries.set(name, { ...entries.get(name), ...entry });
    // A model's cohorts are not expected in the term that it scores.
    const cause = !inquiry.model && whyNoCohort(entry.unobserved, cohorts?.column, cohorts?.order);
    if (cause) inquiry.setAside('column', ['columns', given, 'unobserved'], cause);
  }
  return entries;
}

/** Whether a column's numbers, or a key's parts, stand for things. */
function isCoded(column: RosterColumn, given: ColumnDraft, { otherColumns }: ColumnContext): boolean {
  if (given.type) return given.type === 'category' && (column.isKey || holdsNumbers(column));
  if (!otherColumns.findCodes || identityOf(column)) return false;
  return column.isKey ? words.isClass(column.name) : holdsCodes(column);
}

function isVariable(column: RosterColumn, given: ColumnDraft, context: ColumnContext): boolean {
  if (column === context.outcome) return false;
  if (column.knownFrom !== undefined) return filledCount(column) > 0;
  if (isOnlySerial(column) && !given.shown)
    return typeof given.knownFrom === 'number' || (!column.isKey && mayBeAmount(column));
  if (column.isKey) return isCoded(column, given, context);
  if (given.shown) return filledCount(column) > 0;
  return !identityOf(column) && filledCount(column) > 0;
}

/** The stage of a column whose entry gives none. A name's word is taken only where unplaced columns predict. */
function stageOf(
  column: RosterColumn,
  isMark: boolean,
  isProtected: boolean,
  { proposed }: ColumnReport,
  { otherColumns, hasHistory }: ColumnContext,
): number | null {
  if (looksLikeOutreach(column)) return null;
  if (column.knownFrom !== undefined) return column.knownFrom;
  if (column.varies) return null;
  if (proposed && (proposed.from !== 'name' || otherColumns.knownFrom !== null)) return proposed.stage;
  if (isMark) return null;
  // A date never predicts by itself, and what is derived from it is known once it has come.
  const isPlain =
    isProtected || column.meaning === 'background' || (typeOf(column) === 'date' && !hasHistory);
  return otherColumns.knownFrom ?? (isPlain ? 0 : null);
}

/** Only a log's record of the grading dates a mark before the export that first had it. A marking delay is a guess. */
function proposalFor(
  column: RosterColumn,
  isMark: boolean,
  context: ColumnContext,
): ColumnReport['proposed'] {
  const usual = proposeStage(column, isMark, context);
  const seen = context.firstMarked.get(column.name);
  if (!seen) return usual;
  // A teacher may hide marks until all are done, and then the exports lack them.
  if (usual?.from === 'grading' && 7 * usual.stage > seen.lackedUntil) return usual;
  if (seen.stage === Infinity) return undefined;
  return { stage: seen.stage, from: seen.isByOrder ? 'order' : 'exports' };
}

/** Nobody owes optional work, so it is no sign and no fact unless the user says that it is a mark. */
const isOptional = (column: RosterColumn): boolean => !!column.isOptional || words.isOptional(column.name);

function settingsOf(
  column: RosterColumn,
  given: ColumnDraft,
  context: ColumnContext,
  report: ColumnReport,
): ColumnSettings {
  const { otherColumns, outcome, kind } = context;
  const coded = isCoded(column, given, context);
  const isMark = given.isMark ?? (!coded && isResult(column, outcome, kind));
  if (column.knownFrom === undefined && !column.varies)
    report.proposed = proposalFor(column, isMark, context);
  report.offeredWeek = isMark ? weekAfterName(column) : undefined;
  // An audit names its groups in the report, so it never covers names or addresses that are here to be shown.
  const mayBeAudited = !(given.shown && identityOf(column));
  const isProtected =
    mayBeAudited && (given.protected ?? (otherColumns.findProtected && looksProtected(column)));
  const seen =
    given.knownFrom === undefined && report.proposed?.from === 'exports' ? report.proposed : undefined;
  const isAsked = !isOptional(column) || (!!given.isMark && !given.proposed);
  return {
    ...(seen && { markingDelay: delayShown(column, seen.stage, context.markingDelay.gradebook) }),
    ...given,
    // What is only shown stays as it was written, so that a telephone number keeps its first zero.
    type: given.type ?? (coded || given.shown ? 'category' : typeOf(column)),
    isMark,
    isScore: holdsScores(column, isMark) && isAsked && !given.counts,
    ...(gradesOf(column) && {
      isGraded: isGradedWork(column, given) && isAsked && !isProtected && !context.hasHistory,
    }),
    knownFrom:
      given.knownFrom === undefined ? stageOf(column, isMark, isProtected, report, context) : given.knownFrom,
    protected: isProtected,
    barred: restatesOutcome(column) && column.knownFrom === undefined ? 'layout' : undefined,
  };
}

const designSettings = (
  column: RosterColumn,
  { label, protected: isProtected, proposed }: ColumnDraft,
): ColumnSettings => ({
  type: words.isLeaving(column.name) ? typeOf(column) : 'category',
  knownFrom: 0,
  label,
  protected: isProtected,
  proposed,
  barred: 'design',
});

function askAboutStages(inquiry: Inquiry, fromNames: ColumnReport[]): void {
  if (!fromNames.length || inquiry.model) return;
  const changes = fromNames.flatMap(({ name, proposed }) =>
    columnChanges(name, { knownFrom: proposed!.stage }),
  );
  inquiry.ask({
    kind: 'stages',
    text: message('ask.stages', { count: fromNames.length, columns: quotedList(namesOf(fromNames), 2) }),
    choices: [{ label: message('ask.stagesRight'), changes }],
    holdsUp: false,
  });
}

/** Settles which columns are variables, and each one's type, stage and use. */
export function describeColumns(
  inquiry: Inquiry,
  columns: RosterColumn[],
  context: ColumnContext,
): DataSettings['columns'] {
  const given = givenEntries(inquiry, columns, context);
  const settled = new Map<string, ColumnSettings>();
  const [unused, fromNames]: [RosterColumn[], ColumnReport[]] = [[], []];
  columns.forEach((column, j) => {
    const { name } = column;
    const entry = given.get(name) ?? { proposed: true };
    const report = inquiry.reading.columns[j];
    if (context.design.includes(column)) settled.set(name, designSettings(column, entry));
    else if (isNamedIn(context.outreach, name) || isWorkedOutOfOutreach(inquiry, name))
      settled.set(name, outreachSettings(entry));
    else if (isVariable(column, entry, context))
      settled.set(name, settingsOf(column, entry, context, report));
    else if (column !== context.outcome) unused.push(column);
    const settings = settled.get(name);
    if (!settings) return;
    noteCellsLost(inquiry, column, settings);
    const isAsProposed = settings.knownFrom === report.proposed?.stage;
    if (report.proposed?.from === 'name' && isAsProposed && entry.knownFrom === undefined)
      fromNames.push(report);
    if (settings.protected && entry.protected === undefined)
      inquiry.propose(['columns', name, 'protected'], message('proposed.protected', { column: name }));
    if (settings.type === 'category' && !entry.type && !settings.barred && holdsNumbers(column))
      inquiry.propose(['columns', name, 'type'], message('proposed.codes', { column: name }));
    if (report.proposed && isAsProposed && entry.knownFrom === undefined)
      inquiry.propose(
        ['columns', name, 'knownFrom'],
        message('proposed.knownFrom', { column: name, ...report.proposed }),
      );
  });
  noteUnused(inquiry, unused, given);
  noteUnseen(inquiry, settled, given);
  askAboutStages(inquiry, fromNames);
  const isUnanswered = ({ name }: RosterColumn): boolean =>
    settled.has(name) &&
    useOf(settled.get(name)!, false) === 'undated' &&
    given.get(name)?.knownFrom === undefined;
  askAboutOutreach(inquiry, columns.filter(looksLikeOutreach).filter(isUnanswered));
  for (const { name } of inquiry.draft.derived ?? []) {
    const entry = given.get(name);
    if (entry && !named(columns, name)) settled.set(name, { ...entry, knownFrom: entry.knownFrom ?? 0 });
  }
  return Object.fromEntries(settled);
}
