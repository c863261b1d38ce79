// Sorts the columns that nobody has placed into groups of like ones. It orders the choices, and decides nothing.
import { OF_COURSES } from '../build/history/transcript';
import type { RosterColumn } from '../build/stack';
import { cellsOf, cellTotals } from '../numeric/cells';
import { pick, rowsWhere } from '../numeric/rows';
import { mean, sum } from '../numeric/summary';
import { byRow, holdsNumbers, levelsOf, numbersOf } from '../roster/cells';
import type { DataSettings } from '../roster/resolved';
import { isContacted } from '../text/outreach-words';
import * as words from '../text/words';
import { namesCohorts } from './cohorts';
import { holdsDaysOfLeaving, holdsTerms, looksProtected, proposeStage, weekAfterName } from './column-kinds';
import { identityOf, mayBeAmount } from './identity';
import { holdsAnswers, looksLikeOutreach } from './outreach';

export type Placement =
  'start' | 'stage' | 'held' | 'protected' | 'shown' | 'cohort' | 'leaving' | 'contacted' | 'lottery';

/** It changes with each term, or each row; is filled in only for earlier students; never changes; or names many courses. */
export type InHistory = 'byTerm' | 'ofRow' | 'late' | 'unchanging' | 'courses';

export interface Unplaced {
  column: RosterColumn;
  /** Its place among the table's columns. */
  place: number;
  /** The stage that its name gives. */
  stage?: number;
  /** For a piece of work: the week after the one in its name. */
  offeredWeek?: number;
  /** The share of the outcome's variance that it accounts for alone. */
  tells: number;
  /** What a history shows of it. */
  inHistory?: InHistory;
}

interface Kind {
  id: GroupId;
  placement: Placement;
  holds(unplaced: Unplaced, name: string): boolean;
}

export type GroupId =
  | 'leaving'
  | 'cohort'
  | 'contacted'
  | 'outreach'
  | 'runs'
  | 'protected'
  | 'shown'
  | 'serial'
  | 'dated'
  | 'decisive'
  | 'background'
  | 'totals'
  | 'results'
  | 'numbers'
  | 'categories'
  | InHistory;

const RUNS = 8;
const MOST_JUDGED = 3000;
/** Plain background, such as school grades, and coursework have to tell more before it is doubted. */
const DECISIVE = { usual: 0.5, background: 0.7, work: 0.8 };

/** The correlation ratio, squared, less what so many cells would give by chance. */
function shareTold(column: RosterColumn, rows: Int32Array, outcomes: Float64Array): number {
  const { values, levels } = holdsNumbers(column)
    ? { values: byRow(column, numbersOf(column)), levels: undefined }
    : levelsOf(column);
  const { sizes, totals } = cellTotals(cellsOf({ values: pick(values, rows), levels }, RUNS), outcomes);
  const centre = mean(outcomes);
  const between = sum(sizes.map((size, cell) => size && size * (totals[cell] / size - centre) ** 2));
  const all = sum(outcomes.map((value) => (value - centre) ** 2));
  const freedom = rows.length - sizes.filter(Boolean).length;
  return freedom > 0 ? 1 - ((1 - between / all) * (rows.length - 1)) / freedom : 0;
}

function isDecisive({ tells }: Unplaced, name: string): boolean {
  if (words.isBackground(name)) return tells >= DECISIVE.background;
  return tells >= (words.isCoursework(name) && !words.isTotal(name) ? DECISIVE.work : DECISIVE.usual);
}

const mayChange = (name: string): boolean =>
  words.isTally(name) || words.isLatest(name) || words.isOpinion(name);

const isWork = ({ name, meaning }: RosterColumn): boolean =>
  meaning === 'mark' || words.isScore(name) || words.isCoursework(name);

/** A column is in the first group that takes it. */
const KINDS: Kind[] = [
  {
    id: 'contacted',
    placement: 'contacted',
    holds: ({ column }, name) => isContacted(name) && holdsAnswers(column),
  },
  { id: 'leaving', placement: 'leaving', holds: ({ column }) => holdsDaysOfLeaving(column) },
  {
    id: 'cohort',
    placement: 'cohort',
    holds: ({ column, tells }) => namesCohorts(column) && tells < DECISIVE.usual,
  },
  {
    id: 'runs',
    placement: 'held',
    holds: ({ column }, name) => namesCohorts(column) || (words.isCohort(name) && holdsTerms(column)),
  },
  { id: 'protected', placement: 'protected', holds: ({ column }) => looksProtected(column) },
  { id: 'shown', placement: 'shown', holds: (_, name) => words.isStaff(name) },
  // A header cannot show that a group was drawn by lot, so none is proposed as a lottery.
  { id: 'outreach', placement: 'held', holds: ({ column }) => looksLikeOutreach(column) },
  { id: 'courses', placement: 'held', holds: ({ inHistory }) => inHistory === 'courses' },
  { id: 'late', placement: 'held', holds: ({ inHistory }) => inHistory === 'late' },
  { id: 'byTerm', placement: 'stage', holds: ({ inHistory }) => inHistory === 'byTerm' },
  { id: 'serial', placement: 'held', holds: ({ column }) => !!identityOf(column) && !mayBeAmount(column) },
  { id: 'dated', placement: 'stage', holds: ({ stage }) => stage !== undefined },
  { id: 'decisive', placement: 'held', holds: isDecisive },
  {
    id: 'background',
    placement: 'start',
    holds: ({ column }, name) =>
      column.isKey ||
      (words.isBackground(name) && !name.endsWith(OF_COURSES) && (words.isEarlier(name) || !mayChange(name))),
  },
  { id: 'ofRow', placement: 'held', holds: ({ inHistory }) => inHistory === 'ofRow' },
  { id: 'totals', placement: 'held', holds: ({ column }, name) => !column.meaning && mayChange(name) },
  { id: 'results', placement: 'held', holds: ({ column }) => isWork(column) },
  { id: 'unchanging', placement: 'start', holds: ({ inHistory }) => inHistory === 'unchanging' },
  { id: 'numbers', placement: 'held', holds: ({ column }) => holdsNumbers(column) },
  { id: 'categories', placement: 'held', holds: () => true },
];

/** Only one column can give the cohort, the day of leaving, or who was contacted. */
const ONE_ONLY: GroupId[] = ['leaving', 'cohort', 'contacted'];

export interface Group extends Omit<Kind, 'holds'> {
  members: Unplaced[];
}

/** @param has The kinds of column that the study already has. */
export function groupColumns(
  columns: Pick<Unplaced, 'column' | 'place' | 'inHistory'>[],
  outcome: Float64Array,
  general: Pick<DataSettings, 'stageUnit' | 'markingDelay'>,
  has: Partial<Record<GroupId, boolean>>,
): Group[] {
  const settled = rowsWhere(outcome.length, (row) => !Number.isNaN(outcome[row]));
  const every = Math.ceil(settled.length / MOST_JUDGED);
  const rows = settled.filter((_, i) => i % every === 0);
  const outcomes = pick(outcome, rows);
  // A term of leaving means nothing without a term of entry.
  const hasCohort =
    has.cohort || columns.some(({ column }) => namesCohorts(column) && !holdsDaysOfLeaving(column));
  const groups = KINDS.filter(({ id }) => !has[id]).map((kind) => ({ ...kind, members: [] as Unplaced[] }));
  for (const { column, place, inHistory } of columns) {
    const unplaced = {
      column,
      place,
      inHistory,
      stage: column.varies ? undefined : proposeStage(column, isWork(column), general)?.stage,
      offeredWeek: isWork(column) && general.stageUnit === 'week' ? weekAfterName(column) : undefined,
      tells: shareTold(column, rows, outcomes),
    };
    const isOpen = ({ id, members }: (typeof groups)[0]): boolean =>
      (!ONE_ONLY.includes(id) || !members.length) && (id !== 'leaving' || hasCohort || !holdsTerms(column));
    groups.find((group) => isOpen(group) && group.holds(unplaced, column.name))!.members.push(unplaced);
  }
  return groups
    .filter(({ members }) => members.length)
    .map(({ id, placement, members }) => ({ id, placement, members }));
}
