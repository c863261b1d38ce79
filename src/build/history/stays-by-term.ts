// Who stayed and who left, from the terms in which each student has a row.
import type { History } from '../../roster/history-settings';
import type { DataSettings } from '../../roster/resolved';
import type { Retained, Roster } from '../../roster/roster';
import type { Population } from '../population';
import { beginsMidway, careersOf, ENDINGS, isWrittenInTime, type Career } from './careers';
import { type Panel } from './panel';
import { RETURN_COLUMN } from './reshape';
import { finishingAfter, RetentionCount, type Stay, type Stays } from './stays';

export interface TermStay extends Stay {
  /** The entry of the term that the student is in or has just ended; at entry, their first. */
  entry: number;
  /** The last entry whose results are known; −1 for none. */
  through: number;
  missed: number;
  /** Their first term. */
  first: number;
}

type Moment = Omit<TermStay, 'outcome'>;

/** A career as it stood in each of its terms: at their start where the latest is under way, and else at their end. */
function momentsOf(
  { student, entries, periods, firstEntry }: Career,
  latest: number,
  isUnderWay: boolean,
): Moment[] {
  const [first] = periods;
  const inTerms = entries.map((entry, place): Moment => {
    const before = entry > firstEntry ? entry - 1 : -1;
    const terms = periods[place] - first + Number(!isUnderWay);
    const [termsAgo, missed] = [latest - periods[place], periods[place] - first - place];
    return { student, first, entry, terms, termsAgo, missed, through: isUnderWay ? before : entry };
  });
  const atEntry = { ...inTerms[0], terms: 0, termsAgo: latest - first + 1, through: -1 };
  return isUnderWay ? inTerms : [atEntry, ...inTerms];
}

function retentionOf(careers: Career[], { periods: names }: Panel, { isOwnCount }: History): Retained[] {
  if (isOwnCount) return [];
  const retention = new RetentionCount();
  for (const { periods } of careers) {
    const enrolledIn = periods.map((period) => period - periods[0]);
    retention.add(names[periods[0]], names.length - 1 - periods[0], enrolledIn);
  }
  return retention.inOrder(names);
}

type Parts = Pick<DataSettings, 'outcome' | 'followUp'> & { history: History };

export function staysByTerm(
  population: Population,
  panel: Panel,
  { history, outcome, followUp }: Parts,
): Stays<TermStay> {
  const { breaks, finished } = followUp;
  const horizon = followUp.horizon!;
  const { isUnderWay } = history;
  const careers = careersOf(population, panel, outcome, finished);
  const latest = panel.periods.length - 1;
  const isDerived = outcome.column === RETURN_COLUMN;
  // Where terms are each student's own, only a status can say who is still there.
  const hasOwnClock = history.isOwnCount && !isDerived;
  const length = finishingAfter(finished);
  const endsInTime = ENDINGS.filter(
    (end) => !isUnderWay && (hasOwnClock || isWrittenInTime(careers, end, latest)),
  );

  /** The terms by whose start a student had left. With no status, a long break counts, whatever came after. */
  function leavingsOf({ periods, end }: Career): number[] {
    const last = periods.at(-1)!;
    const beforeBreaks = periods.filter(
      (period, i) => isDerived && periods[i + 1] > period + breaks + 1 && i + 1 < length,
    );
    const leavings = beforeBreaks.map((period) => period + 1);
    if (end === 'left') leavings.push(endsInTime.includes(end) ? last : last + 1);
    if (end === 'unknown' && !hasOwnClock && periods.length < length) leavings.push(last + 1);
    return leavings;
  }

  const isMidway = beginsMidway(careers);
  const all = careers.flatMap((career) => {
    const { periods, end } = career;
    // With no entry to count from, one who stops coming may as well have finished.
    const isUncounted = isMidway && periods[0] === 0 && length < Infinity;
    const last = periods.at(-1)!;
    const leavings = leavingsOf(career);
    const isOpen = end === 'unknown' || (end === 'didNotLeave' && !hasOwnClock);
    return momentsOf(career, latest, isUnderWay).flatMap((moment): TermStay[] => {
      const at = latest - moment.termsAgo;
      const hasGone = (at === last && endsInTime.includes(end)) || at >= periods[length - 1];
      if (hasGone) return [];
      if (isOpen && at === (hasOwnClock ? last : latest))
        return [{ ...moment, outcome: NaN, isBeyond: isUncounted }];
      if (isUncounted) return [];
      const leaves = leavings.some((time) => time > at && time <= at + horizon);
      return hasOwnClock || moment.termsAgo >= horizon + breaks
        ? [{ ...moment, outcome: Number(leaves) }]
        : [];
    });
  });
  const hasIntakes =
    !history.isOwnCount && careers.some(({ periods }) => periods[0] !== careers[0].periods[0]);
  const timeOf = (termsAgo: number): string | undefined => panel.periods[latest - termsAgo];
  return {
    all,
    retention: retentionOf(careers, panel, history),
    timeOf: hasIntakes ? timeOf : undefined,
    isMidway,
  };
}

/** Each term of a student with a final outcome, but for their last, by the end of which it is known. */
export function staysToTheEnd(
  population: Population,
  panel: Panel,
  history: History,
  { outcome: { values }, leftDay }: Pick<Roster, 'outcome' | 'leftDay'>,
): Stays<TermStay> {
  const careers = careersOf(population, panel, undefined, null);
  const all = careers.flatMap((career) => {
    const outcome = values[career.student];
    if (leftDay[career.student] === -Infinity) return [];
    const stays = momentsOf(career, panel.periods.length - 1, history.isUnderWay).map((each) => ({
      ...each,
      outcome,
    }));
    if (!Number.isNaN(outcome)) return history.isUnderWay ? stays : stays.slice(0, -1);
    return stays.slice(-1).filter(({ termsAgo }) => !termsAgo || history.isOwnCount);
  });
  return { all, retention: retentionOf(careers, panel, history) };
}
