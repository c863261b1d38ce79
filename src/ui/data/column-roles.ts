// What each column is for, and the changes that give it another role.
import { finishingColumn } from '../../describe/history/finishing';
import type { Question } from '../../describe/question';
import type { ColumnReport, Reading } from '../../describe/reading';
import { MOST_COHORTS } from '../../describe/cohorts';
import { columnChanges } from '../../recipe/edit';
import type { Change } from '../../recipe/paths';
import type { ColumnSettings } from '../../roster/resolved';
import { own, type ColumnDraft, type DataDraft } from '../../roster/settings';
import { useOf } from '../../roster/use';

export const ROLES = [
  'outcome',
  'start',
  'later',
  'mark',
  'activity',
  'absences',
  'idle',
  'held',
  'protected',
  'shown',
  'ignored',
  'cohort',
  'leaving',
  'finishing',
  'outreach',
  'date',
  'identity',
  'folds',
  'terms',
  'restates',
  'empty',
  'open',
] as const;
export type Role = (typeof ROLES)[number];

const TIMED_ROLES: Role[] = ['start', 'later', 'held'];
const ROLES_BY_SIGNS: Role[] = ['mark', 'activity', 'absences'];
export const USUAL_ROLES: Role[] = [...TIMED_ROLES, ...ROLES_BY_SIGNS, 'protected', 'shown', 'ignored'];

export interface ListedColumn extends ColumnReport {
  role: Role;
  /** The roles that it can be given. */
  offered: Role[];
  settings?: ColumnSettings;
}

/** The columns whose roles in the reading are only the likeliest answers to open questions. */
function columnsInQuestion(questions: Question[]): Set<unknown> {
  const changes = questions
    .filter(({ kind }) => kind === 'columns' || kind === 'marks' || kind === 'outcome')
    .flatMap(({ choices }) => choices[0].changes);
  const names = changes.map(([[key, name], value]) => {
    if (key === 'columns') return name;
    return key === 'leftAt' || key === 'outreach'
      ? value
      : (value as { column?: string } | undefined)?.column;
  });
  return new Set(names);
}

function roleByUse(settings: ColumnSettings, isBySigns: boolean): Role {
  if (isBySigns && settings.isGraded) return 'mark';
  if (settings.barred === 'layout') return isBySigns && settings.ignored ? 'ignored' : 'restates';
  const use = useOf(settings, false);
  if (use === 'design') return 'folds';
  if (isBySigns && (use === 'undated' || use === 'predictor'))
    return settings.counts ?? (settings.isMark && settings.isScore ? 'mark' : 'idle');
  if (use === 'undated') return 'held';
  if (use !== 'predictor') return use;
  return settings.knownFrom ? 'later' : 'start';
}

function roleOf({ name, glance }: ColumnReport, { outcome, settings }: Reading): Role {
  if (name === (outcome ?? settings?.outcome)?.column) return 'outcome';
  if (name === settings?.intakes?.column) return settings.history ? 'folds' : 'cohort';
  if (name === settings?.cohorts?.column && (settings.intakes || settings.history)) return 'folds';
  if (settings && name === finishingColumn(settings.followUp)) return 'finishing';
  if (name === settings?.cohorts?.column) return settings.cohorts.areTerms ? 'terms' : 'cohort';
  if (name === settings?.leftAt) return 'leaving';
  const entry = own(settings?.columns, name);
  if (entry) return roleByUse(entry, settings!.isBySigns);
  if (!glance.distinct) return 'empty';
  return settings || glance.kind === 'identity' ? 'identity' : 'open';
}

/** The outcome gives way only to another. The rest are what they are by the files or by the way of testing. */
const FIXED: Role[] = ['outcome', 'folds', 'terms', 'finishing', 'outreach', 'empty'];

const NOT_IN_HISTORY: Role[] = ['outcome', 'cohort', 'leaving'];

function rolesFor(
  { glance, isKey, isWorkedOut, mayBeMeasure, numeric }: ColumnReport,
  role: Role,
  settings?: ColumnSettings,
): Role[] {
  if (FIXED.includes(role)) return [];
  if (isWorkedOut) return ['start', 'later', 'held', 'ignored'];
  if (role === 'restates') return ['outcome'];
  // Work that a platform exports only in letters is a mark by signs, and never predicts.
  if (settings?.barred === 'layout') return settings.isGraded === undefined ? [] : ['mark', 'ignored'];
  const naming: Role[] = isKey ? ['identity'] : ['identity', 'shown'];
  if (mayBeMeasure) return [...naming, 'start', 'later', 'outcome'];
  if (glance.kind === 'identity' || role === 'identity') return isKey ? [] : naming;
  if (glance.kind === 'date' || settings?.type === 'date')
    return ['date', 'protected', 'shown', 'ignored', 'leaving'];
  const roles: Role[] = [...USUAL_ROLES, 'outcome'];
  if (glance.distinct >= 2 && glance.distinct <= MOST_COHORTS) roles.push('cohort');
  if (glance.blankShare > 0 && (numeric || glance.distinct <= MOST_COHORTS)) roles.push('leaving');
  return roles;
}

/** With no finished term nothing predicts, so no column needs a stage. */
function isOffered(
  role: Role,
  { numeric, hasGrades }: ColumnReport,
  { history, settings }: Reading,
): boolean {
  if (ROLES_BY_SIGNS.includes(role))
    return !!settings?.isBySigns && (numeric || (role === 'mark' && hasGrades));
  if (settings?.isBySigns) return role !== 'outcome' && !TIMED_ROLES.includes(role);
  // A history's outcome is chosen in its own form, and its cohorts and leaving are read from its rows.
  return !(history && NOT_IN_HISTORY.includes(role));
}

/** The outcome first, and then as in the files. */
export function listedColumns(reading: Reading): ListedColumn[] {
  const open = columnsInQuestion(reading.questions);
  const listed = reading.columns.map((column): ListedColumn => {
    const isOpen = open.has(column.name);
    const role = isOpen ? 'open' : roleOf(column, reading);
    const settings = isOpen ? undefined : own(reading.settings?.columns, column.name);
    const offered = rolesFor(column, role, settings).filter((each) => isOffered(each, column, reading));
    return { ...column, role, settings, offered };
  });
  return listed.sort((a, b) => Number(b.role === 'outcome') - Number(a.role === 'outcome'));
}

const OPEN_TO_COURSE: Role[] = [...TIMED_ROLES, 'idle', 'shown', 'ignored', 'open'];

/** The columns that could name the course. It keeps its role besides, so it may predict too. */
export function courseColumns(columns: ListedColumn[], chosen: string | null): string[] {
  const mayName = ({ role, glance, settings, numeric, isKey }: ListedColumn): boolean =>
    (OPEN_TO_COURSE.includes(role) || (isKey && role === 'identity')) &&
    glance.distinct > 1 &&
    glance.kind !== 'identity' &&
    glance.kind !== 'date' &&
    (isKey || !numeric || settings?.type === 'category');
  return columns.filter((column) => column.name === chosen || mayName(column)).map(({ name }) => name);
}

export const takesStage = ({ offered, role }: ListedColumn): boolean =>
  offered.includes('later') && role !== 'cohort' && role !== 'leaving';

export const likelyStage = ({ proposed, offeredWeek }: ColumnReport): number =>
  proposed?.stage || offeredWeek || 1;

const UNFLAGGED: ColumnDraft = { protected: false, shown: undefined, ignored: undefined };

function entryFor(column: ListedColumn, role: Role): ColumnDraft | undefined {
  const knownFrom = column.settings?.barred ? undefined : column.settings?.knownFrom;
  const entries: Partial<Record<Role, ColumnDraft>> = {
    start: { knownFrom: 0 },
    later: { knownFrom: knownFrom || likelyStage(column) },
    mark: { isMark: true, counts: undefined },
    activity: { isMark: false, counts: 'activity' },
    absences: { isMark: false, counts: 'absences' },
    held: { knownFrom: null },
    identity: { knownFrom: null },
    date: { knownFrom: knownFrom ?? 0 },
    protected: { protected: true, knownFrom: knownFrom ?? 0 },
    shown: { shown: true },
    ignored: { ignored: true },
  };
  return entries[role] && { ...UNFLAGGED, ...entries[role] };
}

/** Testing by a column's cohorts keeps it as the cohort, whatever else is said. */
const untestedByCohorts = ({ validation }: DataDraft): Change[] =>
  validation?.cohortColumn ? [[['validation'], undefined]] : [];

function changesToFree({ name, role }: ListedColumn, draft: DataDraft): Change[] {
  // A saved recipe has what is only shown as text, even if it holds numbers.
  if (role === 'shown') return columnChanges(name, { type: undefined });
  if (role === 'cohort') return [[['cohorts'], null], ...untestedByCohorts(draft)];
  return role === 'leaving' ? [[['leftAt'], null]] : [];
}

function changesToGive(column: ListedColumn, role: Role, draft: DataDraft): Change[] {
  const { name } = column;
  if (role === 'outcome') return [[['outcome'], { column: name }]];
  if (role === 'cohort') return [[['cohorts'], { column: name }], ...untestedByCohorts(draft)];
  if (role === 'leaving') return [[['leftAt'], name]];
  return columnChanges(name, entryFor(column, role)!);
}

export function changesForRole(column: ListedColumn, role: Role, draft: DataDraft): Change[] {
  if (role === column.role || !column.offered.includes(role)) return [];
  return [...changesToFree(column, draft), ...changesToGive(column, role, draft)];
}

/** With no stage, a column goes by its exports or hand-in dates if it has them, and is otherwise held back. */
export function changesForStage(column: ListedColumn, stage: number | undefined): Change[] {
  if (!takesStage(column)) return [];
  const knownFrom = stage ?? (column.proposed && column.proposed.from !== 'name' ? undefined : null);
  return columnChanges(column.name, { ...(column.role !== 'protected' && UNFLAGGED), knownFrom });
}
