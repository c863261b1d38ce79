import type { Roster, Stage } from '../roster/roster';
import { classmatesOf, type Classmates } from './facts/classmates';
import { classVisitsOf, resourceName, unopenedBy, weeksOf } from './facts/visits';
import { isMissing, usualGrade, workOf, type Work } from './facts/work';

/** A student beside the median of their classmates. NaN is an unknown figure, and is never to be drawn as zero. */
export interface Profile {
  /** Counts of events, from week 1. Before that is week 0, where the student or most of the class had any. */
  weeks: { week: number; own: number; usual: number; isPartial: boolean }[];
  isActivityUnknown: boolean;
  /** The earliest first, as far as that is known. */
  marks: { label: string; own: number; usual: number; outOf?: number; state: MarkState; graded?: Graded }[];
  /** What most of the class has opened and the student has not, the latest first. */
  unopened: string[];
}

/** Work in letters or words. The shares are of the way up its scale, for drawing. */
interface Graded {
  own?: string;
  usual?: string;
  ownShare: number;
  usualShare: number;
}

/** `notOwed` is excused or awaiting its mark, and `open` is what most of the class has yet to do. */
export type MarkState = 'marked' | 'missing' | 'notOwed' | 'open';

function stateOf(work: Work, row: number): MarkState {
  if (!Number.isNaN(work.markOf(row))) return 'marked';
  if (isMissing(work, row)) return 'missing';
  return work.isSettled(row) ? 'notOwed' : 'open';
}

function gradedOf(work: Work, grades: string[], row: number): Graded {
  const shareOf = (mark: number): number =>
    (work.badWay < 0 ? mark + 1 : grades.length - mark) / grades.length || 0;
  const [own, usual] = [work.markOf(row), usualGrade(work)];
  return {
    own: grades[own],
    usual,
    ownShare: shareOf(own),
    usualShare: usual ? shareOf(grades.indexOf(usual)) : 0,
  };
}

function activityOf(classmates: Classmates, row: number): Omit<Profile, 'marks'> {
  const isActivityUnknown = !!classmates.view.roster.activity?.unknown[row];
  const ofClass = classVisitsOf(classmates);
  if (!ofClass) return { weeks: [], unopened: [], isActivityUnknown };
  const { joinedDay } = ofClass.activity;
  const weeks = Array.from(weeksOf(ofClass, row), (count, week) => {
    const weekEnd = 7 * week;
    const isUntold =
      !count && (Number.isNaN(ofClass.weeks[week]) || (joinedDay[row] > 0 && weekEnd <= joinedDay[row]));
    const own = isActivityUnknown || isUntold ? NaN : count;
    return { week, own, usual: ofClass.weeks[week], isPartial: weekEnd > classmates.view.endDay };
  }).filter(({ week, own, usual }) => week > 0 || own > 0 || usual > 0);
  const unopened = isActivityUnknown
    ? []
    : unopenedBy(ofClass, row).map(({ resource }) => resourceName(classmates.view.roster, row, resource));
  return { weeks, unopened, isActivityUnknown };
}

/** The class's figures are worked out once, so each further student costs only their own rows. */
export function profileStudent(roster: Roster, { row, stage }: { row: number; stage: Stage }): Profile {
  const classmates = classmatesOf(roster, stage, row);
  const marks = workOf(classmates).map((work) => {
    const { label, outOf, norm, grades } = work;
    return {
      label,
      own: work.markOf(row),
      usual: norm.usual,
      outOf,
      state: stateOf(work, row),
      ...(grades && { graded: gradedOf(work, grades, row) }),
    };
  });
  return { ...activityOf(classmates, row), marks };
}
