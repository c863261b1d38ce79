// What is predicted, from which columns, and how it is tested.
import { hasLeft, isWithheld, isWithoutResult, outcomeColumn, outcomeOf } from '../build/outcome';
import type { Population } from '../build/population';
import { panelIn, withHistory } from '../build/studied';
import type { Outcome } from '../numeric/outcome';
import { rowsWhere } from '../numeric/rows';
import { steady } from '../read/cache';
import { distinctCount, namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import { message } from '../text/message';
import { describeCohorts } from './cohorts';
import { groupColumns } from './column-groups';
import { reportOn } from './columns';
import { askWhichAreMarks, outcomeToCome } from './first-term';
import { describeEntered } from './history/ask-leaving';
import { signsInHistory } from './history/column-signs';
import { withCourseResults } from './history/course-results';
import { finishingColumn } from './history/finishing';
import { followUpOfHistory } from './history/follow-up-by-term';
import type { Inquiry } from './inquiry';
import { describeOutcome, inFinishedTerms } from './outcome';
import { checkOutcome, unsettledNote } from './outcome-checks';
import { askForMissingOutcome, checkScales } from './outcome-in-terms';
import { valuesOfLeaving } from './outcome-words';
import { askAboutColumns } from './placing';
import { unplacedColumns, type Timing } from './unplaced';

export interface Target extends Pick<
  DataSettings,
  'isBySigns' | 'outcome' | 'cohorts' | 'locked' | 'valuesOfLeaving' | 'history' | 'followUp'
> {
  /** With what a history adds to their columns. */
  students: Population;
}

type Settled = Omit<Target, 'students' | 'followUp' | 'isBySigns'> & Pick<DataSettings, 'terms'>;

function checkTarget(inquiry: Inquiry, population: Population, settled: Settled, values: Outcome): void {
  const { terms, outcome } = settled;
  const column = outcomeColumn(population, outcome.column);
  askForMissingOutcome(inquiry, population, terms, outcome.column);
  checkOutcome(values, column);
  checkScales(inquiry, population, terms, outcome);
  const [isHidden, isOut] = [isWithheld(population, settled), isWithoutResult(population, settled)];
  const note = unsettledNote(column, values, (row) => isHidden(row) || isOut(row));
  if (note && !settled.history) inquiry.note(note);
}

function placeColumns(
  inquiry: Inquiry,
  { students, outcome, cohorts, history, followUp }: Target,
  terms: DataSettings['terms'],
  values: Float64Array,
  timing: Timing,
): void {
  const taken = [outcome.column, cohorts?.column, finishingColumn(followUp)];
  // What only a running term has cannot be learned from, so a new week's columns raise no question.
  const finished = inFinishedTerms(students, terms);
  const signOf = history && signsInHistory(students, panelIn(inquiry.opened, history), history);
  const unplaced = unplacedColumns(inquiry, students.columns, taken, timing)
    .filter(({ place }) => distinctCount(finished[place]))
    .map((each) => ({ ...each, inHistory: signOf?.(each.column) }));
  const outcomePlace = namesOf(students.columns).indexOf(outcome.column);
  const has = {
    cohort: !!cohorts || !!history?.shape.term.length,
    contacted: !!inquiry.draft.outreach?.contacted,
    leaving: inquiry.draft.leftAt !== undefined || !!history,
  };
  askAboutColumns(inquiry, groupColumns(unplaced, values, timing, has), timing.stageUnit, outcomePlace);
}

export function describeTarget(
  inquiry: Inquiry,
  population: Population,
  terms: DataSettings['terms'],
  timing: Timing,
): Target {
  const isBySigns = !inquiry.model && terms.every(({ running }) => running);
  const outcome = isBySigns
    ? outcomeToCome(inquiry)
    : describeOutcome(inquiry, inquiry.model ? population.columns : inFinishedTerms(population, terms));
  if (!isBySigns) inquiry.reading.outcome = outcome;
  const history =
    inquiry.history && steady(inquiry.history.shape, withCourseResults(inquiry, inquiry.history, outcome));
  const enteredAt = describeEntered(inquiry, population, outcome);
  const students = withHistory(population, inquiry.opened, history, enteredAt);
  inquiry.reading.columns.push(...students.columns.slice(population.columns.length).map(reportOn));
  const cohorts = describeCohorts(inquiry, students, outcome.column);
  const locked = inquiry.draft.locked ?? [];
  const settled = { outcome, cohorts, locked, valuesOfLeaving: valuesOfLeaving(outcome), history };
  const gone = rowsWhere(students.ids.length, hasLeft(students, { ...settled, terms })).length;
  if (gone) inquiry.note(message('data.alreadyGone', { count: gone, column: outcome.column }));
  const values = outcomeOf(students, { ...settled, terms });
  const target = {
    ...settled,
    isBySigns,
    students,
    followUp: { ...followUpOfHistory(inquiry, students, outcome, history), enteredAt },
  };
  if (isBySigns) {
    askWhichAreMarks(inquiry, students, timing);
    return target;
  }
  // Where leaving is read from the terms, it is the stays that must have enough of each outcome.
  if (!inquiry.model && !target.followUp.horizons)
    checkTarget(inquiry, students, { ...settled, terms }, values);
  if (!inquiry.asksAboutColumns) return target;
  const before = inquiry.draft.cohorts;
  placeColumns(inquiry, target, terms, values.values, timing);
  return inquiry.draft.cohorts === before
    ? target
    : { ...target, cohorts: describeCohorts(inquiry, students, outcome.column) };
}
