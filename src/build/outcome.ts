import type { Outcome } from '../numeric/outcome';
import type { Column } from '../read/table';
import { byRow, levelKey, levelsOf, numbersOf, outcomeKey } from '../roster/cells';
import { named } from '../roster/columns';
import { fails } from '../roster/direction';
import type { DataSettings } from '../roster/resolved';
import type { Roster } from '../roster/roster';
import { SIDES, type OutcomeSettings, type Side } from '../roster/settings';
import type { Population } from './population';
import { blankColumn, type RosterColumn } from './stack';

export function cohortsOf({ columns }: Population, settings: DataSettings['cohorts']): Roster['cohorts'] {
  if (!settings) return undefined;
  const { levels, values } = levelsOf(named(columns, settings.column)!);
  const places = levels.map((level) => settings.order.indexOf(level));
  return {
    column: settings.column,
    names: settings.order,
    isInTime: settings.isInTime,
    of: Int32Array.from(values, (level) => places[level] ?? -1),
  };
}

export function inCohorts(cohorts: Roster['cohorts'], names: string[]): (row: number) => boolean {
  const isNamed = cohorts?.names.map((name) => names.map(levelKey).includes(levelKey(name)));
  return (row) => !!isNamed?.[cohorts!.of[row]];
}

/** The side that the settings give to each of a column's texts, where they give one. */
function sidesOf({ values }: Column, outcome: OutcomeSettings): (Side | undefined)[] {
  const sides = new Map(
    SIDES.flatMap((side) => (outcome[side] ?? []).map((value) => [outcomeKey(value), side] as const)),
  );
  return values.map((text) => (sides.size ? sides.get(outcomeKey(text)) : undefined));
}

const RISK_OF: Record<Side, number> = { atRisk: 1, notAtRisk: 0, unsettled: NaN, withoutResult: NaN };

function valuesOf(column: Column, outcome: OutcomeSettings): Outcome {
  const { atRisk, passMark, lowerIsBetter = false } = outcome;
  const [sides, marks] = [sidesOf(column, outcome), numbersOf(column)];
  if (!atRisk)
    return {
      kind: 'mark',
      values: byRow(
        column,
        marks.map((mark, code) => (sides[code] ? NaN : mark)),
      ),
    };
  const riskOfMark = (mark: number): number =>
    passMark === undefined || Number.isNaN(mark) ? NaN : Number(fails({ lowerIsBetter }, mark, passMark));
  return {
    kind: 'risk',
    values: byRow(
      column,
      sides.map((side, code) => (side ? RISK_OF[side] : riskOfMark(marks[code]))),
    ),
  };
}

/** A term that a model scores need not have the column. */
export const outcomeColumn = ({ columns, ids }: Population, name: string): RosterColumn =>
  named(columns, name) ?? blankColumn(name, ids.length);

export function sidesOfRows(population: Population, outcome: OutcomeSettings): (Side | undefined)[] {
  const column = outcomeColumn(population, outcome.column);
  const sides = sidesOf(column, outcome);
  return Array.from(column.codes, (code) => sides[code]);
}

type OutcomeParts = Pick<DataSettings, 'terms' | 'outcome' | 'cohorts' | 'locked' | 'valuesOfLeaving'>;

/** Whether a row's outcome is kept from the study. A running term's total is only the marks so far. */
export function isWithheld(
  population: Population,
  settings: Pick<OutcomeParts, 'terms' | 'cohorts' | 'locked'>,
): (row: number) => boolean {
  const isLocked = inCohorts(cohortsOf(population, settings.cohorts), settings.locked);
  return (row) => !!settings.terms[population.term[row]].running || isLocked(row);
}

export function outcomeOf(population: Population, settings: OutcomeParts): Outcome {
  const { kind, values } = valuesOf(outcomeColumn(population, settings.outcome.column), settings.outcome);
  const isHidden = isWithheld(population, settings);
  return { kind, values: values.map((value, row) => (isHidden(row) ? NaN : value)) };
}

/** Whether a running term's student has a status that says they are gone. */
export function hasLeft(
  population: Population,
  { outcome, terms, valuesOfLeaving }: OutcomeParts,
): (row: number) => boolean {
  const { values, codes } = outcomeColumn(population, outcome.column);
  const keys = valuesOfLeaving.map(outcomeKey);
  const meansGone = values.map((text) => keys.length > 0 && keys.includes(outcomeKey(text)));
  return (row) => meansGone[codes[row]] && !!terms[population.term[row]].running;
}

/** Whether a row will never have an outcome, as with someone who only audited the course. */
export function isWithoutResult(population: Population, settings: OutcomeParts): (row: number) => boolean {
  const column = outcomeColumn(population, settings.outcome.column);
  const [sides, isHidden] = [sidesOf(column, settings.outcome), isWithheld(population, settings)];
  const isGone = hasLeft(population, settings);
  return (row) => (sides[column.codes[row]] === 'withoutResult' && !isHidden(row)) || isGone(row);
}
