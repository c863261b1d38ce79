import { judgeCourses, type CourseFigures } from '../../../evaluate/course-figures';
import { pick, type Rows } from '../../../numeric/rows';
import { mean } from '../../../numeric/summary';
import { append } from '../../../roster/columns';
import type { Roster } from '../../../roster/roster';
import { currentRows } from '../../../score/rows';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';
import { testedRows } from './scores';

export interface CourseResult extends CourseFigures {
  name: string;
}

export interface ByCourse {
  /** Those with any tested student, in order of name. */
  courses: CourseResult[];
  /** The tested students whose course is blank. */
  blank: { students: number; mean: number };
  /** The courses that have current students, and none that the model learned from. */
  withoutHistory: string[];
}

interface ByCourseTask {
  spec: RunSpec;
  predictions: Float64Array;
  /** Whether the run told no student from another. */
  isFlat: boolean;
  /** A model from a file does not say which courses it learned from. */
  isFittedHere: boolean;
}

function coursesWithoutHistory(roster: Roster, spec: RunSpec): string[] {
  const { names, of } = roster.courses!;
  const coursesOf = (rows: Rows): Set<number> => new Set(rows.map((row) => of[row]));
  const learned = coursesOf(splitAt(roster, spec, spec.stage, 'all').train);
  const current = coursesOf(currentRows(roster, spec.stage));
  return names.filter((_, course) => current.has(course) && !learned.has(course));
}

export function byCourse(
  roster: Roster,
  { spec, predictions, isFlat, isFittedHere }: ByCourseTask,
): ByCourse {
  const { names, of } = roster.courses!;
  const { kind, values } = roster.outcome;
  const rowsOf = new Map<number, number[]>();
  for (const row of testedRows(roster, predictions)) append(rowsOf, of[row], row);
  const courses = [...names.keys()].filter((course) => rowsOf.has(course));
  const tested = courses.map((course) => {
    const rows = Int32Array.from(rowsOf.get(course)!);
    const predicted = pick(predictions, rows);
    // A flat prediction differs a little from fold to fold, which would pass for a ranking.
    if (isFlat) predicted.fill(mean(predicted));
    return { predicted, actual: pick(values, rows), groups: pick(roster.foldGroup, rows) };
  });
  const blank = (rowsOf.get(-1) ?? []).map((row) => values[row]);
  return {
    courses: judgeCourses(kind, tested).map((figures, c) => ({ name: names[courses[c]], ...figures })),
    blank: { students: blank.length, mean: mean(blank) },
    withoutHistory: isFittedHere ? coursesWithoutHistory(roster, spec) : [],
  };
}
