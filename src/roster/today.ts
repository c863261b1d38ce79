// A running term as its latest exports show it. Nothing that is learned may go by this.
import { cached } from '../read/cache';
import type { Roster, Stage, Variable } from './roster';

export const isCourseMark = ({ group, use }: Variable): boolean =>
  group === 'marks' && (use === 'predictor' || use === 'undated');

export const isCount = ({ counts, use }: Variable): boolean =>
  !!counts && (use === 'predictor' || use === 'undated');

/** An A is the best whichever way the course's numbers run. */
function gradesAsMark({ graded, ...variable }: Variable, { lowerIsBetter }: Roster): Variable {
  const { scale, ranks, notOwed } = graded!;
  return {
    ...variable,
    type: 'number',
    levels: undefined,
    values: lowerIsBetter ? ranks.map((rank) => scale.length - 1 - rank) : ranks,
    grades: lowerIsBetter ? scale.toReversed() : scale,
    group: 'marks',
    use: variable.use === 'predictor' ? 'predictor' : 'undated',
    isScore: true,
    notOwed,
  };
}

/** Where nobody has a zero, only absences were written down. */
function withNoAbsences(variable: Variable): Variable {
  const { values } = variable;
  return values.includes(0) ? variable : { ...variable, values: values.map((count) => count || 0) };
}

/** The roster's variables, with work in letters or words as marks like any other. */
export const variablesToday = cached((roster: Roster): Variable[] =>
  roster.variables.map((variable) => {
    if (variable.graded) return gradesAsMark(variable, roster);
    return variable.counts === 'absences' ? withNoAbsences(variable) : variable;
  }),
);

/** The days that the running terms' files cover. */
function daysSoFar({ terms }: Roster): number {
  return Math.max(0, ...terms.map(({ daysCovered }) => daysCovered).filter(Number.isFinite));
}

/** It is named for the last full week, and knows every day that the files cover. */
export function today(roster: Roster): Stage {
  const number = Math.floor(daysSoFar(roster) / 7);
  // Nobody has been silent on days that may be still to come.
  const seen = roster.terms.map(({ daysCovered, idleDays = 0 }) => daysCovered - idleDays);
  const endDay = Math.max(0, ...seen.filter(Number.isFinite));
  return { number, kind: number ? 'week' : 'latest', endDay };
}

/** Work that has been handed in is not owed, though it has no mark yet. */
function markAsOfToday({ knownDay, notOwed, ...mark }: Variable): Variable {
  const orHandedIn =
    knownDay && Uint8Array.from(knownDay, (day, row) => notOwed?.[row] || Number(!Number.isNaN(day)));
  return { ...mark, use: 'predictor', knownFrom: 0, notOwed: orHandedIn ?? notOwed };
}

/** The roster in which every mark in the exports is known, whatever its date, and every running term has reached today. */
export const asOfToday = cached((roster: Roster): Roster => ({
  ...roster,
  terms: roster.terms.map((term) => ({
    ...term,
    daysCovered: Math.max(term.daysCovered, daysSoFar(roster)),
  })),
  variables: variablesToday(roster).map((variable) =>
    isCourseMark(variable) || isCount(variable) ? markAsOfToday(variable) : variable,
  ),
  marks: roster.marks && {
    ...roster.marks,
    markingDelay: 0,
    // The table of marks may be newer than the log.
    day: roster.marks.day.map((day) => Math.min(day, today(roster).endDay - 1)),
  },
}));
