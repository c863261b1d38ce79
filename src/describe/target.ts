// What is predicted, from which columns, and how it is tested.
import { cohortsOf, hasLeft, isWithheld, isWithoutResult, outcomeColumn, outcomeOf } from '../build/outcome';
import type { Population } from '../build/population';
import { rowsWhere } from '../numeric/rows';
import { distinctCount, namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import { message } from '../text/message';
import { describeCohorts, describeLocked } from './cohorts';
import { groupColumns } from './column-groups';
import type { Inquiry } from './inquiry';
import { describeOutcome, inFinishedTerms } from './outcome';
import { checkOutcome, unsettledNote } from './outcome-checks';
import { askForMissingOutcome, checkScales } from './outcome-in-terms';
import { valuesOfLeaving } from './outcome-words';
import { askAboutColumns } from './placing';
import { Obstacle } from './question';
import { unplacedColumns, type Timing } from './unplaced';
import { describeValidation } from './validation';

type Target = Pick<DataSettings, 'outcome' | 'cohorts' | 'locked' | 'validation' | 'valuesOfLeaving'>;

export function describeTarget(
  inquiry: Inquiry,
  population: Population,
  terms: DataSettings['terms'],
  timing: Timing,
): Target {
  if (!inquiry.model && terms.every(({ running }) => running))
    throw new Obstacle(message('data.noFinishedTerm'), []);
  const finished = inquiry.model ? population.columns : inFinishedTerms(population, terms);
  const outcome = describeOutcome(inquiry, finished);
  inquiry.reading.outcome = outcome;
  let cohorts = describeCohorts(inquiry, population, outcome.column);
  const settled = {
    terms,
    outcome,
    cohorts,
    locked: describeLocked(inquiry, cohorts),
    valuesOfLeaving: valuesOfLeaving(outcome),
  };
  const gone = rowsWhere(population.ids.length, hasLeft(population, settled)).length;
  if (gone) inquiry.note(message('data.alreadyGone', { count: gone, column: outcome.column }));
  const values = outcomeOf(population, settled);
  if (!inquiry.model) {
    const column = outcomeColumn(population, outcome.column);
    askForMissingOutcome(inquiry, population, terms, outcome.column);
    checkOutcome(values, column);
    checkScales(inquiry, population, terms, outcome);
    const [isHidden, isOut] = [isWithheld(population, settled), isWithoutResult(population, settled)];
    const note = unsettledNote(column, values, (row) => isHidden(row) || isOut(row));
    if (note) inquiry.note(note);
  }
  if (inquiry.asksAboutColumns) {
    const before = inquiry.draft.cohorts;
    // What only a running term has cannot be learned from, so a new week's columns raise no question.
    const unplaced = unplacedColumns(
      inquiry,
      population.columns,
      [outcome.column, cohorts?.column],
      timing,
    ).filter(({ place }) => distinctCount(finished[place]));
    const outcomePlace = namesOf(population.columns).indexOf(outcome.column);
    const has = { cohort: !!cohorts, leaving: inquiry.draft.leftAt !== undefined };
    askAboutColumns(
      inquiry,
      groupColumns(unplaced, values.values, timing, has),
      timing.stageUnit,
      outcomePlace,
    );
    if (inquiry.draft.cohorts !== before) cohorts = describeCohorts(inquiry, population, outcome.column);
  }
  const validation = describeValidation(inquiry, population.columns, values, cohortsOf(population, cohorts));
  return { outcome, cohorts, locked: settled.locked, valuesOfLeaving: settled.valuesOfLeaving, validation };
}
