// How far the exports reach for one student, which an entry in the record keeps so that "since then" needs no clock.
import { cached } from '../../read/cache';
import { dayOf, isoDate } from '../../read/dates';
import type { Roster } from '../../roster/roster';
import { own } from '../../roster/settings';
import { isCourseMark, today, variablesToday } from '../../roster/today';
import type { Study } from '../../study/study';
import type { Seen } from './contact';

/** A mark that a student has, by the name of its column or item. */
export interface OwnMark {
  name: string;
  label: string;
  /** NaN for work that is handed in and not yet marked. */
  mark: number;
  outOf?: number;
  grade?: string;
  /** The day of term on which it was handed in; NaN where the exports do not say. */
  day: number;
}

export function workOf({ roster, recipe }: Pick<Study, 'roster' | 'recipe'>, row: number): OwnMark[] {
  const work = variablesToday(roster)
    .filter(isCourseMark)
    .map(({ name, label, values, outOf, asExported, grades, knownDay }): OwnMark => {
      const mark = values[row] * (asExported?.times ?? 1);
      const delay = own(recipe.columns, name)?.markingDelay ?? recipe.markingDelay.gradebook;
      const day = Number.isFinite(knownDay?.[row]) ? knownDay![row] - delay : NaN;
      return { name, label, mark, outOf: asExported ? asExported.outOf : outOf, grade: grades?.[mark], day };
    });
  const { marks } = roster;
  for (let entry = marks?.start[row] ?? 0; marks && entry < marks.start[row + 1]; entry++) {
    const { name, label, outOf } = marks.items[marks.item[entry]];
    work.push({ name, label, outOf, mark: marks.score[entry], day: marks.day[entry] });
  }
  return work.filter(({ mark, day }) => !Number.isNaN(mark) || !Number.isNaN(day));
}

/** It tells a newer gradebook from the same one, where nothing is dated. */
const marksInTerm = cached((roster: Roster, term: number): number => {
  const columns = variablesToday(roster).filter(isCourseMark);
  let count = 0;
  roster.term.forEach((each, row) => {
    if (each !== term) return;
    for (const { values } of columns) count += Number(!Number.isNaN(values[row]));
    if (roster.marks) count += roster.marks.start[row + 1] - roster.marks.start[row];
  });
  return count;
});

/** None for a term that is not running. */
export function seenAt({ roster, recipe }: Pick<Study, 'roster' | 'recipe'>, row: number): Seen | undefined {
  const { start, running } = recipe.terms[roster.term[row]];
  if (!running) return undefined;
  const days = (recipe.stageUnit === 'week' && today(roster).endDay) || undefined;
  const marked = workOf({ roster, recipe }, row).filter(({ mark }) => !Number.isNaN(mark));
  return {
    days,
    until: start && days ? isoDate(dayOf(start) + days - 1) : undefined,
    marks: marked.map(({ name, mark }) => [name, mark]),
    classMarks: marksInTerm(roster, roster.term[row]),
  };
}
