// The rows that are studied, with their outcomes: the students as they are, their enrolments, or their stays.
import { blanks } from '../numeric/rows';
import { cached } from '../read/cache';
import { limits } from '../read/limits';
import type { Table } from '../read/table';
import type { History } from '../roster/history-settings';
import type { DataSettings } from '../roster/resolved';
import type { Activity, Progress, Roster, Stage } from '../roster/roster';
import { own } from '../roster/settings';
import { problem } from '../text/problem';
import { progressByCohort, progressByResults, stagesOfRows } from './history/by-cohort';
import { populationByTerm } from './history/columns-by-term';
import { withEarlierTerms } from './history/earlier-terms';
import { withCohortsOfDates } from './history/entered';
import { panelOf, withSummaries, type Panel } from './history/panel';
import { recordsOfHistory } from './history/records';
import { firstUnripe, laterResults, membersOf, stagesWithResults } from './history/ripeness';
import { periodsOf, populationOfStays, TERMS_COLUMN, type Stays } from './history/stays';
import { staysByDate } from './history/stays-by-date';
import { staysByTerm, staysToTheEnd, type TermStay } from './history/stays-by-term';
import { columnOfNumbers, workedOut } from './history/worked-out';
import { leftDays, type LeavingParts } from './leaving';
import { cohortsOf, inCohorts, isWithheld, isWithoutResult, outcomeOf } from './outcome';
import type { Population } from './population';

export type StudiedParts = LeavingParts &
  Pick<DataSettings, 'history' | 'terms' | 'locked' | 'valuesOfLeaving'>;

export interface Studied extends Pick<Roster, 'outcome' | 'leftDay'> {
  population: Population;
  stays?: Stays;
  /** Where stays are tested by when they were, and not by their students' cohorts. */
  periods?: DataSettings['cohorts'];
  /** How many of the latest cohorts are too unsettled to learn from. */
  unripe: number;
  progressAt(stages: Stage[]): Progress | undefined;
}

export const panelIn = (tables: Table[], history: History): Panel =>
  panelOf(recordsOfHistory(tables, history.shape), history);

/** The students, with the summaries of a transcript's courses, or with cohorts from their dates of entry. */
export function withHistory(
  population: Population,
  tables: Table[],
  history?: History,
  enteredAt?: string,
): Population {
  if (enteredAt) return withCohortsOfDates(population, enteredAt);
  return history && !history.shape.isOfEachRow
    ? withSummaries(population, panelIn(tables, history))
    : population;
}

function checkStays(count: number): void {
  if (count > limits.stays) throw problem('history.tooManyTerms', { count, most: limits.stays });
}

/** The stays alone, without their columns. */
export function staysOf(students: Population, settings: StudiedParts, tables: Table[]): Stays {
  const { history } = settings;
  if (history) {
    const panel = panelIn(tables, history);
    checkStays(panel.period.length);
    if (settings.followUp.horizon) return staysByTerm(students, panel, { ...settings, history });
    return staysToTheEnd(students, panel, history, withFinalOutcome(students, settings));
  }
  const cohorts = cohortsOf(students, settings.cohorts)!;
  const stays = staysByDate(students, settings, stagesWithResults(students, settings, cohorts));
  checkStays(stays.all.length);
  return stays;
}

function byStays(students: Population, settings: StudiedParts, tables: Table[]): Studied {
  const { history, followUp } = settings;
  const stays = staysOf(students, settings, tables);
  const { all, retention } = stays;
  const terms = all.map((stay) => stay.terms);
  const periods = periodsOf(stays);
  const rows = history
    ? populationByTerm(students, panelIn(tables, history), stays as Stays<TermStay>, settings)
    : populationOfStays(students, all, [workedOut(columnOfNumbers(TERMS_COLUMN, terms), 1)]);
  const population = periods ? { ...rows, columns: [...rows.columns, workedOut(periods.column, 0)] } : rows;
  const isHidden = isWithheld(population, { ...settings, cohorts: periods?.cohorts ?? settings.cohorts });
  const values = Float64Array.from(all, ({ outcome }, row) => (isHidden(row) ? NaN : outcome));
  const isListable = (row: number): boolean => Number.isNaN(all[row].outcome) || !isHidden(row);
  const progressAt = (stages: Stage[]): Progress => ({
    stage: stagesOfRows(stages, terms).map((stage, row) => (isListable(row) ? stage : -1)),
    byTerm: {
      termsAgo: Int32Array.from(all, ({ termsAgo }) => termsAgo),
      termsInYear: followUp.stays!.termsInYear,
    },
    isOrderOnly: Uint8Array.from(all, ({ isBeyond }) => Number(!!isBeyond)),
    outlasted: new Float64Array(all.length),
    retention,
    students: students.ids.length,
  });
  const outcome = { kind: outcomeOf(students, settings).kind, values };
  return {
    population,
    stays,
    periods: periods?.cohorts,
    outcome,
    leftDay: blanks(all.length),
    unripe: 0,
    progressAt,
  };
}

/** Students with a final outcome. Of an unripe cohort, those who have one already are the early leavers. */
function withRipeOutcomes(population: Population, settings: StudiedParts, activity?: Activity): Studied {
  const outcome = outcomeOf(population, settings);
  const isOut = isWithoutResult(population, settings);
  const leftDay = leftDays(population, settings, activity).map((day, row) => (isOut(row) ? -Infinity : day));
  // A log or a running term says by its dates how far it has got.
  const isUndated = !settings.history && !activity && !settings.terms.some(({ running }) => running);
  const byResults = (stages: Stage[]): Progress | undefined =>
    isUndated ? progressByResults(laterResults(population, settings), outcome.values, stages) : undefined;
  const plain = { population, outcome, leftDay, unripe: 0, progressAt: byResults };
  const cohorts = cohortsOf(population, settings.cohorts);
  if (!cohorts?.isInTime || settings.cohorts!.areTerms) return plain;

  const isHidden = isWithheld(population, settings);
  const members = membersOf(cohorts, (row) => !isOut(row) && !isHidden(row));
  const first = firstUnripe(members, outcome.values);
  const isOfRows = !!settings.history?.shape.isOfEachRow;
  if (outcome.kind === 'mark' && !isOfRows) return plain;
  const isUnripe = (row: number): boolean => cohorts.of[row] >= first;
  const isSettled = (row: number): boolean => !Number.isNaN(outcome.values[row]);
  // A blank in a term that is over is a result that never came.
  const isPassedOver = (row: number): boolean =>
    isUnripe(row) ? isSettled(row) : isOfRows && !isSettled(row) && !isHidden(row);
  const hasProgress = first < members.length && isUndated;
  const reached = hasProgress ? stagesWithResults(population, settings, cohorts) : undefined;
  return {
    population,
    outcome: { ...outcome, values: outcome.values.map((value, row) => (isUnripe(row) ? NaN : value)) },
    leftDay: leftDay.map((day, row) => (isPassedOver(row) ? -Infinity : day)),
    unripe: members.length - first,
    progressAt: (stages) =>
      reached
        ? progressByCohort({ cohorts, outcome: outcome.values, leftDay, firstUnripe: first, reached }, stages)
        : byResults(stages),
  };
}

/** Those whose outcome is locked away are past students all the same, and belong on no list. */
function withFinalOutcome(population: Population, settings: StudiedParts, activity?: Activity): Studied {
  const studied = withRipeOutcomes(population, { ...settings, locked: [] }, activity);
  const { outcome, leftDay } = studied;
  const isLocked = inCohorts(cohortsOf(population, settings.cohorts), settings.locked);
  const isHidden = (row: number): boolean => isLocked(row) && !Number.isNaN(outcome.values[row]);
  return {
    ...studied,
    outcome: { ...outcome, values: outcome.values.map((value, row) => (isHidden(row) ? NaN : value)) },
    leftDay: leftDay.map((day, row) => (isHidden(row) ? -Infinity : day)),
  };
}

function study(students: Population, settings: StudiedParts, tables: Table[], activity?: Activity): Studied {
  const { history, followUp } = settings;
  if (followUp.stays) return byStays(students, settings, tables);
  const studied = withFinalOutcome(students, settings, activity);
  if (!history?.shape.isOfEachRow) return studied;
  const [records, panel] = [recordsOfHistory(tables, history.shape), panelIn(tables, history)];
  const population = withEarlierTerms(students, records, panel, studied.outcome.values, settings);
  return { ...studied, population };
}

/** A large history takes seconds, and both `describe` and `build` ask for it. */
const kept = cached<Population, [inputs: string, activity?: Activity], { studied?: Studied }>(() => ({}), 1);

export function studiedIn(
  students: Population,
  settings: StudiedParts,
  tables: Table[],
  activity?: Activity,
): Studied {
  const { history, followUp, outcome, cohorts, leftAt, locked, stageUnit, predictWithProtected } = settings;
  const columns = students.columns.map(({ name }) => own(settings.columns, name));
  const inputs = [
    history,
    followUp,
    outcome,
    cohorts,
    leftAt,
    locked,
    stageUnit,
    predictWithProtected,
    columns,
  ];
  const holder = kept(students, JSON.stringify(inputs), activity);
  holder.studied ??= study(students, settings, tables, activity);
  return holder.studied;
}
