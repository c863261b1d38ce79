// The day on which each student left, counted from their own start.
import { blanks } from '../numeric/rows';
import { readTimes } from '../read/times';
import { byRow, outcomeKey } from '../roster/cells';
import { named } from '../roster/columns';
import { SEMESTER_MONTHS } from '../roster/months';
import type { DataSettings } from '../roster/resolved';
import type { Activity } from '../roster/roster';
import { daysIn } from '../roster/stage';
import { laterResults, type ResultParts } from './history/ripeness';
import { monthsOf } from './history/stays-by-date';
import { outcomeColumn, sidesOfRows } from './outcome';
import type { Population } from './population';

/** An office learns that a student has gone some time after they fall silent. Until then, they can be reached. */
export const SILENT_DAYS = 14;

export type LeavingParts = ResultParts &
  Pick<DataSettings, 'leftAt' | 'followUp' | 'cohorts' | 'outcome' | 'stageUnit'>;

function fromOwnCohort(population: Population, settings: LeavingParts): Float64Array {
  const { entries, exits } = monthsOf(population, settings);
  const sides = sidesOfRows(population, settings.outcome);
  return exits.map((exit, row) =>
    sides[row] === 'unsettled' && settings.followUp.calendar!.datesEveryone
      ? NaN
      : ((exit - entries[row]) * daysIn('semester')) / SEMESTER_MONTHS,
  );
}

function afterLastActivity({ start, day, unknown }: Activity): Float64Array {
  return Float64Array.from(start.subarray(1), (end, student) => {
    if (unknown[student]) return NaN;
    const last = end > start[student] ? day[end - 1] : 0;
    return Math.max(0, last) + SILENT_DAYS;
  });
}

/** The eve of the first stage from which a student has no results at all. */
export function afterLastResult(population: Population, settings: LeavingParts): Float64Array {
  const results = laterResults(population, settings);
  const stages = [...new Set(results.map(({ stage }) => stage))].sort((a, b) => a - b);
  return Float64Array.from(population.ids, (_, row) => {
    const last = Math.max(0, ...results.filter(({ has }) => has[row]).map(({ stage }) => stage));
    return (stages.find((stage) => stage > last) ?? NaN) * daysIn(settings.stageUnit) - 1;
  });
}

export function isAmong(population: Population, column: string, values: string[]): (row: number) => boolean {
  const { values: texts, codes } = outcomeColumn(population, column);
  const keys = values.map(outcomeKey);
  const holds = texts.map((text) => keys.includes(outcomeKey(text)));
  return (row) => holds[codes[row]];
}

/** NaN for a student who did not leave, or of whom it is not known when. */
export function leftDays(population: Population, settings: LeavingParts, activity?: Activity): Float64Array {
  const { leftAt, followUp, outcome } = settings;
  const { columns, startDays } = population;
  if (followUp.calendar) return fromOwnCohort(population, settings);
  if (leftAt) {
    const column = named(columns, leftAt)!;
    const { days, isRelative } = readTimes(column, undefined, startDays[0]);
    return byRow(column, days).map((day, row) => (isRelative ? day : day - startDays[row]));
  }
  if (!followUp.inferredFor.length) return blanks(startDays.length);
  const isLeaver = isAmong(population, outcome.column, followUp.inferredFor);
  const days = activity ? afterLastActivity(activity) : afterLastResult(population, settings);
  return days.map((day, row) => (isLeaver(row) ? day : NaN));
}
