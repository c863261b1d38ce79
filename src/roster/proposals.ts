import { extent, quantile } from '../numeric/summary';
import type { Outcome } from '../numeric/outcome';
import * as words from '../text/words';
import { holdsDates, holdsNumbers, holdsWholeNumbers, numbersOf } from './cells';
import { distinctCount, filledCount } from './columns';
import type { RosterColumn } from './merge';
import type { Stage } from './roster';
import type { DataDraft } from './settings';

const stageOfDay = (day: number): number => Math.max(0, Math.floor(day / 7) + 1);

const MOST_CODES = 300;

/** Whole numbers that stand for things: by their header, or by being few and far apart. */
export function holdsCodes(column: RosterColumn): boolean {
  const { name, meaning } = column;
  const distinct = distinctCount(column);
  if (
    !holdsNumbers(column) ||
    !holdsWholeNumbers(column) ||
    distinct < 3 ||
    distinct > MOST_CODES ||
    meaning === 'mark'
  )
    return false;
  if (words.isQuantity(name) || words.isScore(name) || words.isTime(name) || words.isCount(name))
    return false;
  if (words.isCode(name)) return distinct < filledCount(column) / 2;
  const codes = numbersOf(column).filter(Number.isFinite);
  const [low, high] = extent(codes);
  return (
    filledCount(column) >= 30 * distinct &&
    low > 0 &&
    high - low > 30 * distinct &&
    codes.some((code) => code % 5)
  );
}

/** Whether a column is a result of the course, and so unknown until it has a stage. */
export function isResult(column: RosterColumn, outcome: RosterColumn, kind: Outcome['kind']): boolean {
  const { name, meaning } = column;
  if (meaning) return meaning === 'mark' || meaning === 'outcome';
  if (words.isEarlier(name)) return false;
  const isNamedSo = words.isScore(name) || words.isCoursework(name);
  const isBesideMark = kind === 'mark' && column.files.some((file) => outcome.files.includes(file));
  return holdsNumbers(column) && (isNamedSo || (isBesideMark && !words.isBackground(name)));
}

/** Where no marking delay is set, a mark is proposed as known this long after the work was in. */
export const USUAL_MARKING_DAYS = 7;

/** The stage that a column's name or hand-in days suggest. */
export function proposeStage(
  column: RosterColumn,
  isMark: boolean,
  bySemester: boolean,
  markingDelay?: number,
): { stage: number; from: string } | undefined {
  const { name } = column;
  const days = column.handIns?.filter(Number.isFinite);
  if (days && days.length >= filledCount(column) / 3) {
    return {
      stage: stageOfDay(quantile(days, 0.9) + (markingDelay ?? USUAL_MARKING_DAYS)),
      from: 'when most had handed it in, and time to mark it',
    };
  }
  if (words.isEarlier(name) || column.meaning === 'background') return undefined;
  const year = words.yearIn(name);
  const semester = words.semesterIn(name) ?? (isMark && year && year < 8 ? 2 * year : undefined);
  if (semester && semester < 20)
    return { stage: bySemester ? semester : SEMESTER_WEEKS * semester, from: 'its name' };
  const day = words.dayIn(name);
  const stage = isMark
    ? undefined
    : (words.weekIn(name) ?? (day === undefined ? undefined : stageOfDay(day)));
  return stage ? { stage, from: 'its name' } : undefined;
}

export const SEMESTER_WEEKS = 26;

export const proposeLeftAt = (columns: RosterColumn[]): RosterColumn | undefined =>
  columns.find(
    (column) =>
      words.isLeaving(column.name) &&
      (holdsDates(column) || (holdsNumbers(column) && words.isTime(column.name))),
  );

/** Each stage costs a study of its own, so a long term or a large roster gets fewer. */
export function proposeStages(termDays: number, known: number[], students: number): number[] {
  const all = Math.max(Math.round(termDays / 7), termDays ? 1 : 0);
  // The second half of a long course is too late to act in.
  const weeks = Math.min(all, Math.max(16, Math.ceil(all / 2)));
  if (!weeks) return [...new Set([0, ...known])].sort((a, b) => a - b);
  const step = Math.ceil(weeks / (students > 20_000 ? 4 : students > 3000 ? 8 : 16));
  return Array.from({ length: Math.floor(weeks / step) + 1 }, (_, i) => i * step);
}

export function stagesOf(
  given: NonNullable<DataDraft['stages']>,
  bySemester: boolean,
  hasTeaching: boolean,
): Stage[] {
  let last = 0;
  const stages = given.map((stage): Stage => {
    if (typeof stage !== 'number')
      return { ...stage, kind: 'named', number: (last = stage.number ?? (stage.endDay > 0 ? last + 1 : 0)) };
    const name = stage
      ? `${bySemester ? 'Semester' : 'Week'} ${stage}`
      : hasTeaching && !bySemester
        ? 'Before teaching'
        : 'At enrolment';
    const opening = hasTeaching && !bySemester ? 'beforeTeaching' : 'enrolment';
    const kind = stage ? (bySemester ? 'semester' : 'week') : opening;
    return { number: (last = stage), kind, name, endDay: 7 * stage * (bySemester ? SEMESTER_WEEKS : 1) };
  });
  return [...new Map(stages.map((stage) => [stage.number, stage])).values()].sort(
    (a, b) => a.number - b.number,
  );
}
