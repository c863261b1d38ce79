// Each student's terms in a history, and how they end.
import type { FollowUp } from '../../roster/history-settings';
import type { DataSettings } from '../../roster/resolved';
import type { Side } from '../../roster/settings';
import { sidesOfRows } from '../outcome';
import type { Population } from '../population';
import { studentsInPanel, type Panel } from './panel';
import { RETURN_COLUMN } from './reshape';
import { hasFinished } from './stays';

export interface Career {
  student: number;
  firstEntry: number;
  /** Their entries in terms that are not optional, and those terms. */
  entries: number[];
  periods: number[];
  /** What their row says became of them. */
  end: 'left' | 'finished' | 'didNotLeave' | 'unknown';
}

export const ENDINGS: Career['end'][] = ['left', 'finished'];
const END_OF_SIDE: Partial<Record<Side, Career['end']>> = { atRisk: 'left', notAtRisk: 'didNotLeave' };

export function careersOf(
  population: Population,
  panel: Panel,
  outcome: DataSettings['outcome'] | undefined,
  finished: FollowUp['finished'],
): Career[] {
  const sides = !outcome || outcome.column === RETURN_COLUMN ? [] : sidesOfRows(population, outcome);
  const isFinished = hasFinished(population, finished);
  const careers: Career[] = [];
  studentsInPanel(population, panel).forEach((own, student) => {
    const entries: number[] = [];
    for (let entry = panel.start[own]; entry < panel.start[own + 1]; entry++)
      if (panel.period[entry] >= 0) entries.push(entry);
    const side = sides[student] ?? 'unsettled';
    if (!entries.length || side === 'withoutResult') return;
    const end = side !== 'atRisk' && isFinished(student) ? 'finished' : (END_OF_SIDE[side] ?? 'unknown');
    const periods = entries.map((entry) => panel.period[entry]);
    careers.push({ student, firstEntry: panel.start[own], entries, periods, end });
  });
  return careers;
}

/** Beside its usual rate, how often the latest term must show an ending for it to count as written in time. */
const IN_TIME_SHARE = 1 / 3;

/** Whether an ending is on record by the close of its term. If not, nobody can be passed over for it. */
export function isWrittenInTime(careers: Career[], end: Career['end'], latest: number): boolean {
  const inLatest = careers.filter(({ periods }) => periods.at(-1) === latest);
  const countIn = (some: Career[]): number => some.filter((career) => career.end === end).length;
  const termsOfAll = careers.reduce((total, { periods }) => total + periods.length, 0);
  return countIn(inLatest) / inLatest.length >= (IN_TIME_SHARE * countIn(careers)) / termsOfAll;
}

/** A first term this many times the size of any later intake holds students who entered before it. */
const CROWDED_START = 1.6;
/** Later intakes under this share of it are only the latecomers of a single cohort. */
const LATECOMERS = 0.1;

export function beginsMidway(careers: Career[]): boolean {
  const intakes: number[] = [];
  for (const { periods } of careers) intakes[periods[0]] = (intakes[periods[0]] ?? 0) + 1;
  const [opening = 0, ...later] = intakes;
  const largest = Math.max(0, ...later.filter(Boolean));
  return opening > CROWDED_START * largest && largest > LATECOMERS * opening;
}
