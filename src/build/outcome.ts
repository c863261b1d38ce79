import type { Outcome } from '../numeric/outcome';
import type { Column } from '../read/table';
import { byRow, levelKey, levelsOf, numbersOf } from '../roster/cells';
import { named } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { Roster } from '../roster/roster';
import type { OutcomeSettings } from '../roster/settings';
import type { Population } from './population';
import { blankColumn, type RosterColumn } from './stack';

export function cohortsOf({ columns }: Population, settings: DataSettings['cohorts']): Roster['cohorts'] {
  if (!settings) return undefined;
  const { levels, values } = levelsOf(named(columns, settings.column)!);
  const places = levels.map((level) => settings.order.indexOf(level));
  return {
    column: settings.column,
    names: settings.order,
    of: Int32Array.from(values, (level) => places[level] ?? -1),
  };
}

export function inCohorts(cohorts: Roster['cohorts'], names: string[]): (row: number) => boolean {
  const isNamed = cohorts?.names.map((name) => names.map(levelKey).includes(levelKey(name)));
  return (row) => !!isNamed?.[cohorts!.of[row]];
}

function valuesOf(column: Column, { atRisk, notAtRisk = [] }: OutcomeSettings): Outcome {
  if (!atRisk) return { kind: 'mark', values: byRow(column, numbersOf(column)) };
  const sides = new Map<string, number>();
  for (const level of notAtRisk) sides.set(levelKey(level), 0);
  for (const level of atRisk) sides.set(levelKey(level), 1);
  const ofText = column.values.map((text) => sides.get(levelKey(text)) ?? NaN);
  return { kind: 'risk', values: byRow(column, ofText) };
}

/** A term that a model scores need not have the column. */
export const outcomeColumn = ({ columns, ids }: Population, name: string): RosterColumn =>
  named(columns, name) ?? blankColumn(name, ids.length);

type OutcomeParts = Pick<DataSettings, 'terms' | 'outcome' | 'cohorts' | 'locked'>;

/** Whether a row's outcome is kept from the study. A running term's total is only the marks so far. */
export function isWithheld(
  population: Population,
  settings: Omit<OutcomeParts, 'outcome'>,
): (row: number) => boolean {
  const isLocked = inCohorts(cohortsOf(population, settings.cohorts), settings.locked);
  return (row) => !!settings.terms[population.term[row]].running || isLocked(row);
}

export function outcomeOf(population: Population, settings: OutcomeParts): Outcome {
  const { kind, values } = valuesOf(outcomeColumn(population, settings.outcome.column), settings.outcome);
  const isHidden = isWithheld(population, settings);
  return { kind, values: values.map((value, row) => (isHidden(row) ? NaN : value)) };
}
