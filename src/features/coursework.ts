import { blanks } from '../numeric/rows';
import type { Snapshot } from '../roster/as-of';
import type { DatedMarks } from '../roster/roster';
import { message } from '../text/message';
import { derivedFeature, type Feature } from './frame';

export const SUMMARIES = {
  done: message('features.workDone'),
  missed: message('features.workMissed'),
  missedShare: message('features.workMissedShare'),
  missedWeight: message('features.workMissedWeight'),
  mean: message('features.workMean'),
  weightedMean: message('features.workWeightedMean'),
  lowest: message('features.workLowest'),
  latest: message('features.workLatest'),
  relative: message('features.workRelative'),
  latestRelative: message('features.workLatestRelative'),
  lateness: message('features.workLateness'),
  latestLateness: message('features.workLatestLateness'),
};
type Summary = keyof typeof SUMMARIES;

export function classSizesOf({ classOf }: DatedMarks): number[] {
  const sizes: number[] = [];
  for (const index of classOf) sizes[index] = (sizes[index] ?? 0) + 1;
  return sizes;
}

/** Each item's mean known mark, and whether it was due: by its date or, lacking one, once most had done it. */
function itemStandings(marks: DatedMarks, endDay: number): { meanScore: number; isDue: boolean }[] {
  const tallies = marks.items.map(() => ({ done: 0, marked: 0, total: 0 }));
  marks.item.forEach((item, entry) => {
    tallies[item].done++;
    if (Number.isNaN(marks.score[entry])) return;
    tallies[item].marked++;
    tallies[item].total += marks.score[entry];
  });
  const classSizes = classSizesOf(marks);
  return marks.items.map(({ dueDay, classIndex }, item) => ({
    meanScore: tallies[item].total / tallies[item].marked,
    isDue: Number.isNaN(dueDay) ? tallies[item].done > classSizes[classIndex] / 2 : dueDay < endDay,
  }));
}

/** What a table of dated marks says of each student. A summary of no marks is blank, never zero. */
export function coursework(
  { size, endDay }: Pick<Snapshot, 'size' | 'endDay'>,
  marks: DatedMarks,
): Feature[] {
  const standings = itemStandings(marks, endDay);
  const dueIn: { count: number; weight: number }[] = [];
  marks.items.forEach(({ classIndex, weight }, item) => {
    if (!standings[item].isDue) return;
    const due = (dueIn[classIndex] ??= { count: 0, weight: 0 });
    due.count++;
    due.weight += weight || 0;
  });

  const keys = Object.keys(SUMMARIES) as Summary[];
  const columns = keys.map(() => blanks(size));
  for (let student = 0; student < size; student++) {
    const due = dueIn[marks.classOf[student]] ?? { count: 0, weight: 0 };
    let [missed, missedWeight] = [due.count, due.weight];
    let [marked, total, weights, weighted, relative, dated, lateness] = [0, 0, 0, 0, 0, 0, 0];
    let [lowest, latest, latestRelative, latestLateness] = [NaN, NaN, NaN, NaN];
    let [lastMarkedDay, lastDatedDay] = [-Infinity, -Infinity];
    for (let entry = marks.start[student]; entry < marks.start[student + 1]; entry++) {
      const { dueDay, weight } = marks.items[marks.item[entry]];
      const { meanScore, isDue } = standings[marks.item[entry]];
      const [day, score] = [marks.day[entry], marks.score[entry]];
      if (isDue) {
        missed--;
        missedWeight -= weight || 0;
      }
      if (!Number.isNaN(dueDay)) {
        dated++;
        lateness += day - dueDay;
        if (day >= lastDatedDay) [lastDatedDay, latestLateness] = [day, day - dueDay];
      }
      if (Number.isNaN(score)) continue;
      marked++;
      total += score;
      weights += weight || 0;
      weighted += (weight || 0) * score;
      relative += score - meanScore;
      if (!(score >= lowest)) lowest = score;
      if (day >= lastMarkedDay) [lastMarkedDay, latest, latestRelative] = [day, score, score - meanScore];
    }
    const found: Record<Summary, number> = {
      done: marks.start[student + 1] - marks.start[student],
      missed,
      missedShare: due.count ? missed / due.count : 0,
      missedWeight: missed ? missedWeight : 0,
      mean: total / marked,
      weightedMean: weights ? weighted / weights : total / marked,
      lowest,
      latest,
      relative: relative / marked,
      latestRelative,
      lateness: lateness / dated,
      latestLateness,
    };
    keys.forEach((key, i) => (columns[i][student] = found[key]));
  }
  return keys.map((key, i) => derivedFeature('marks', key, columns[i]));
}
