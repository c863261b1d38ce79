import { FEWEST_JUDGED, type Fault } from '../evaluate/course-figures';
import type { Stage } from '../roster/roster';
import { stageName } from '../roster/stage';
import type { ByCourse } from '../study/jobs/compare/by-course';
import type { Study } from '../study/study';
import { quotedList } from '../text/message';
import { say } from '../text/say';
import { paragraph } from './figures';
import { hiddenMeans } from './small-counts';

/** The table by course marks the rest. */
const MOST_NAMED = 25;
const FAULTS: Fault[] = ['noBetter', 'tooHigh', 'tooLow'];

const naming = (names: string[]): { count: number; courses: ReturnType<typeof quotedList> } => ({
  count: names.length,
  courses: quotedList(names, MOST_NAMED),
});

/** How many courses are served badly, and then which of them in each way. */
export function courseWarnings({ roster }: Study, found: ByCourse, stage: Stage): string[] {
  const outcome = roster.outcome.kind;
  const count = found.courses.filter(({ faults }) => faults.length).length;
  const warnings = FAULTS.flatMap((fault) => {
    const names = found.courses.filter(({ faults }) => faults.includes(fault)).map(({ name }) => name);
    return names.length ? [say(`courses.warning.${fault}`, { outcome, ...naming(names) })] : [];
  });
  if (count) warnings.unshift(say('courses.testedAt', { stage: stageName(stage), count }));
  if (found.withoutHistory.length)
    warnings.push(say('courses.warning.noHistory', naming(found.withoutHistory)));
  return warnings;
}

/** Without the courses whose counts are small, and those from which they could be worked out. */
export function withoutSmallCourses({ roster }: Study, found: ByCourse, minimum: number): ByCourse {
  const groups = found.courses.map(({ students, actual }) => ({ students, mean: actual.estimate }));
  const hidden = hiddenMeans(roster.outcome, [...groups, found.blank], minimum);
  return { ...found, courses: found.courses.filter((_, c) => !hidden[c]) };
}

export function coursesAnswer({ roster }: Study, { courses }: ByCourse): string {
  const judged = courses.flatMap(({ skill }) => skill ?? []);
  const few = courses.length - judged.length;
  const better = judged.filter(({ lower }) => lower > 0).length;
  return paragraph(
    judged.length > 0 && say('courses.answer', { better, count: judged.length }),
    few > 0 && say('courses.tooFew', { count: few, outcome: roster.outcome.kind, ...FEWEST_JUDGED }),
  );
}
