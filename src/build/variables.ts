import { blanks } from '../numeric/rows';
import { cached } from '../read/cache';
import { gradesOf } from '../read/grades';
import { readNumbers } from '../read/numbers';
import { readTimes } from '../read/times';
import { byRow, categoryOf, levelKey, levelsOf, numbersOf, textOf } from '../roster/cells';
import { useOf } from '../roster/use';
import type { ColumnSettings, DataSettings } from '../roster/resolved';
import type { Roster, Values, Variable } from '../roster/roster';
import { own } from '../roster/settings';
import { byName } from '../text/format';
import { laterDay } from './hand-ins';
import { cohortsOf, inCohorts } from './outcome';
import type { Population } from './population';
import { markedDays, type RosterColumn } from './stack';

const READERS: Record<Variable['type'], (column: RosterColumn) => Values> = {
  number: (column) => ({ values: byRow(column, numbersOf(column)) }),
  category: (column) => ({ values: levelsOf(column).values, levels: levelsOf(column).levels }),
  date(column) {
    const { days, doubt } = readTimes(column, undefined, NaN);
    return { values: byRow(column, doubt ? days.map(() => NaN) : days) };
  },
};

const valuesOf = cached((column: RosterColumn, type: Variable['type']): Values => READERS[type](column));

/** Canvas writes this for work that the student was not set. */
const NOT_SET = /^n\/a$/i;

/** Only an empty cell or an absence is work not done. None where there are no others. */
const notOwedIn = cached((column: RosterColumn): Uint8Array | undefined => {
  const { statuses } = readNumbers(column);
  const isLetOff = statuses.map(
    (status, code) => ['excused', 'awaiting', 'text'].includes(status) || NOT_SET.test(column.values[code]),
  );
  return isLetOff.includes(true)
    ? Uint8Array.from(column.codes, (code) => Number(isLetOff[code]))
    : undefined;
});

function gradedIn(column: RosterColumn): Variable['graded'] {
  const grades = gradesOf(column);
  if (!grades) return undefined;
  const ranks = byRow(column, grades.ranks);
  return {
    scale: grades.scale,
    ranks,
    notOwed: notOwedIn(column)?.map((flag, row) => (ranks[row] >= 0 ? 0 : flag)),
  };
}

function withBlanks(read: Values, codes?: number[]): Values {
  if (!codes || read.levels) return read;
  return { values: read.values.map((value) => (codes.includes(value) ? NaN : value)) };
}

function relabelled(read: Values, labels: Record<string, string> = {}): Values {
  if (!Object.keys(labels).length) return read;
  const byKey = new Map(Object.entries(labels).map(([level, label]) => [levelKey(level), label]));
  const known = new Map<number, string>();
  const labelAt = (value: number, row: number): string => {
    if (!known.has(value)) known.set(value, byKey.get(levelKey(textOf(read, row))) ?? textOf(read, row));
    return known.get(value)!;
  };
  return categoryOf(Array.from(read.values, labelAt));
}

/** A column's values, whatever the cohort of each row. */
export const cellValues = (column: RosterColumn, entry: ColumnSettings): Values =>
  relabelled(withBlanks(valuesOf(column, entry.type!), entry.blanks), entry.levelLabels);

function blankedIn(cohorts: Roster['cohorts'], names: string[] = [], values: Float64Array): Float64Array {
  if (!names.length) return values;
  const isUnobserved = inCohorts(cohorts, names);
  return values.map((value, row) => (isUnobserved(row) ? NaN : value));
}

/** Work that a section's file does not cover has no mark there, and is not owed. */
function withUnknown(variable: Variable, unknown: Uint8Array | undefined): Variable {
  if (!unknown || variable.group !== 'marks' || variable.levels) return variable;
  return {
    ...variable,
    values: variable.values.map((value, row) => (unknown[row] ? NaN : value)),
    notOwed: unknown.map((flag, row) => flag | (variable.notOwed?.[row] ?? 0)),
    unknown,
  };
}

export type VariableParts = Pick<
  DataSettings,
  'columns' | 'cohorts' | 'predictWithProtected' | 'markingDelay' | 'stageUnit' | 'terms'
>;

/** The student tables' columns that have an entry in the settings, in order of name. */
export function columnVariables(population: Population, settings: VariableParts): Variable[] {
  const cohorts = cohortsOf(population, settings.cohorts);

  /** Whatever its stage, a running term's mark is not known on a day whose export lacked it. */
  function notBeforeExports(
    name: string,
    values: Float64Array,
    days?: Float64Array,
  ): Float64Array | undefined {
    const lackedUntil = settings.terms.map(
      ({ exported }) => exported?.findLast(({ marked }) => !marked.includes(name))?.days ?? NaN,
    );
    if (lackedUntil.every(Number.isNaN)) return days;
    return (days ?? blanks(values.length)).map((day, row) =>
      Number.isNaN(values[row]) ? day : laterDay(day, lackedUntil[population.term[row]]),
    );
  }

  function variableOf(column: RosterColumn, entry: ColumnSettings): Variable {
    const { values, levels } = cellValues(column, entry);
    const knownFrom = entry.knownFrom ?? Infinity;
    const isResult = entry.isMark || (knownFrom > 0 && settings.stageUnit === 'semester');
    // A date is known once it has come.
    const knownDay =
      entry.type === 'date'
        ? withBlanks(valuesOf(column, 'date'), entry.blanks).values.map(
            (day, row) => day - population.startDays[row],
          )
        : markedDays(column, entry.markingDelay ?? settings.markingDelay.gradebook);
    return {
      name: column.name,
      label: entry.label ?? column.label ?? column.name,
      values: blankedIn(cohorts, entry.unobserved, values),
      levels,
      type: levels ? 'category' : entry.type!,
      group: isResult ? 'marks' : 'background',
      use: useOf(entry, settings.predictWithProtected),
      isScore: entry.isScore && !levels,
      ...(entry.type === 'number' && !levels && column.points),
      isProtected: !!entry.protected,
      knownFrom,
      knownDay: isResult ? notBeforeExports(column.name, values, knownDay) : knownDay,
      notOwed: isResult && !levels ? notOwedIn(column) : undefined,
      ...(entry.isGraded && { graded: gradedIn(column) }),
      ...(entry.counts && !levels && { counts: entry.counts }),
    };
  }

  return population.columns
    .filter(({ name }) => own(settings.columns, name))
    .map((column, place) => ({
      ...withUnknown(variableOf(column, settings.columns[column.name]), column.uncovered),
      place,
    }))
    .sort((a, b) => byName(a.name, b.name));
}
