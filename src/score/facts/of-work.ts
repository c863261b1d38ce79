import type { Fact } from '../../explain/fact';
import type { Classmates } from './classmates';
import type { Finding } from './finding';
import { gapOf, rounded, standsOut } from './norm';
import { isMissing, usualGrade, workOf, type Work } from './work';

interface Marked {
  work: Work;
  value: number;
  gap: number;
}

const MOST_MARKS = 2;
/** In standard deviations of the class. */
const SHARP_FALL = 2;
const BEHIND = { fewest: 3, share: 0.75 };
const LEAST_DAYS_LATE = 2;

const sourcesOf = (works: Work[]): string[] => works.flatMap(({ source }) => source ?? []);

export const markOf = ({
  work: { label, outOf, grades },
  value,
}: Omit<Marked, 'gap'>): { item: string; value: number; outOf?: number; grade?: string } => ({
  item: label,
  value: rounded(value),
  ...(outOf && { outOf: rounded(outOf) }),
  ...(grades && { grade: grades[value] }),
});

export const usualOf = (work: Work): { usual: number; usualGrade?: string } => ({
  usual: work.norm.usual,
  ...(work.grades && { usualGrade: usualGrade(work) }),
});

const lackedBy = (works: Work[], row: number): Work[] =>
  works.filter((work) => isMissing(work, row)).reverse();

export const missingFact = (works: Work[], row: number): Fact & { kind: 'missing' } => ({
  kind: 'missing',
  items: lackedBy(works, row).map(({ label }) => label),
});

function missing(works: Work[], row: number): Finding[] {
  const lacked = lackedBy(works, row);
  if (!lacked.length) return [];
  return [{ fact: missingFact(works, row), isClear: true, sources: sourcesOf(lacked), reach: 'mendable' }];
}

const seriesOf = ({ label }: Work): string => label.replace(/\d+/, '#');

/** By their days or, lacking those, by their numbers in one series, such as "Quiz 1" and "Quiz 2". */
function follows(later: Work, earlier: Work): boolean {
  if (later.day > earlier.day) return true;
  return !(later.day < earlier.day) && seriesOf(later) === seriesOf(earlier);
}

/** The mark before one that is the student's latest, where that was no worse than usual and this is far worse. */
function fallenFrom(marks: Marked[], latest: Marked): Marked | undefined {
  const place = marks.indexOf(latest);
  if (marks.slice(place + 1).some(({ work }) => follows(work, latest.work))) return undefined;
  const before = marks.slice(0, place).findLast(({ work }) => follows(latest.work, work));
  if (!before || before.gap > 0 || latest.gap - before.gap < SHARP_FALL) return undefined;
  if (String(before.work.grades) !== String(latest.work.grades)) return undefined;
  const [was, is] = [before, latest].map(({ work, value }) => value / (work.outOf ?? 1));
  return latest.work.badWay * (is - was) > 0 ? before : undefined;
}

function lowMarks(marks: Marked[], pulled: Set<string>): Finding[] {
  const isPulled = ({ work }: Marked): number => Number(pulled.has(work.source!));
  const findings = marks
    .filter(({ gap }) => gap > 0)
    .sort((a, b) => isPulled(b) - isPulled(a) || b.gap - a.gap)
    .map((marked): Finding => {
      const { work, value } = marked;
      const isClear = standsOut(work.norm, value, work.badWay);
      const before = isClear && fallenFrom(marks, marked);
      const own = { ...markOf(marked), ...usualOf(work) };
      return {
        fact: before ? { kind: 'markFall', ...own, before: markOf(before) } : { kind: 'mark', ...own },
        isClear,
        sources: sourcesOf([work]),
      };
    });
  const falls = findings.filter(({ fact }) => fact.kind === 'markFall').slice(0, 1);
  const others = findings.filter(({ fact }) => fact.kind === 'mark');
  others.sort((a, b) => Number(b.isClear) - Number(a.isClear));
  return [...falls, ...others].slice(0, MOST_MARKS);
}

function marksBehind(marks: Marked[]): Finding[] {
  const value = marks.filter(({ gap }) => gap > 0).length;
  if (value < BEHIND.fewest || 2 * value <= marks.length) return [];
  return [
    { fact: { kind: 'marksBehind', value, of: marks.length }, isClear: value >= BEHIND.share * marks.length },
  ];
}

function late(works: Work[], row: number): Finding[] {
  const work = works.findLast((each) => !Number.isNaN(each.daysLate(row)));
  if (!work?.isUsuallyInTime || work.daysLate(row) < LEAST_DAYS_LATE) return [];
  return [{ fact: { kind: 'late', item: work.label, value: work.daysLate(row) }, isClear: true }];
}

/** @param pulled The sources that a model holds against the student. */
export function workFindings(classmates: Classmates, row: number, pulled: Set<string>): Finding[] {
  const works = workOf(classmates);
  const marks = works
    .map((work) => ({ work, value: work.markOf(row), gap: gapOf(work.norm, work.markOf(row), work.badWay) }))
    .filter(({ gap }) => !Number.isNaN(gap));
  return [...missing(works, row), ...lowMarks(marks, pulled), ...marksBehind(marks), ...late(works, row)];
}
