// What a history shows of finishing and of breaks.
import { RETURN_COLUMN } from '../../build/history/reshape';
import type { Panel } from '../../build/history/panel';
import { finishingAfter } from '../../build/history/stays';
import { beginsMidway, careersOf, type Career } from '../../build/history/careers';
import type { Population } from '../../build/population';
import { panelIn } from '../../build/studied';
import { quantile } from '../../numeric/summary';
import { best } from '../../roster/columns';
import type { FollowUp, History } from '../../roster/history-settings';
import type { DataSettings } from '../../roster/resolved';
import { message } from '../../text/message';
import type { Inquiry } from '../inquiry';
import { Obstacle } from '../question';
import { BY_ABSENCE } from './ask-outcome';
import { describeFinishing, type Stayers } from './finishing';

/** A break is allowed for while more than this share of those who take one so long come back. */
const RETURNING_SHARE = 0.2;
const FEWEST_TO_JUDGE = 10;
/** The terms that must be left to learn from once the latest are set aside. */
const FEWEST_RIPE_TERMS = 3;
const USUAL_YEARS = 4;

/** The terms after which staying on is rarest, among students who have had the time. */
function likelyLengths(careers: Career[], latest: number, { termsInYear, isOwnCount }: History): number[] {
  const counts: { reached: number; stopped: number }[] = [];
  for (const { periods } of careers) {
    periods.forEach((period, place) => {
      if (period === latest) return;
      const count = (counts[place] ??= { reached: 0, stopped: 0 });
      count.reached++;
      count.stopped += Number(place === periods.length - 1);
    });
  }
  const places = [...counts.keys()].filter(
    (place) => place > 0 && counts[place].stopped > counts[place].reached / 3,
  );
  const most = Math.max(...places.map((each) => counts[each].stopped));
  const usual = places.filter((place) => counts[place].stopped >= most / 4).map((place) => place + 1);
  return usual.length ? usual : [isOwnCount ? latest + 1 : USUAL_YEARS * termsInYear];
}

function stayersIn(careers: Career[], panel: Panel, history: History): Stayers {
  const counted = beginsMidway(careers) ? careers.filter(({ periods }) => periods[0] > 0) : careers;
  const lastEntry = careers.reduce((latest, { periods }) => Math.max(latest, periods[0]), 0);
  const newest = careers.filter(({ periods }) => periods[0] > lastEntry - history.termsInYear);
  return {
    unit: history.unit,
    lengths: likelyLengths(counted, panel.periods.length - 1, history),
    newest:
      newest.length < careers.length / 2 ? Int32Array.from(newest, ({ student }) => student) : undefined,
  };
}

function likelyBreaks(careers: Career[], latest: number, { termsInYear }: History): number {
  const most = Math.min(termsInYear, latest - FEWEST_RIPE_TERMS);
  for (let breaks = 0; breaks < most; breaks++) {
    let [absent, returned] = [0, 0];
    for (const { periods, end } of careers) {
      periods.forEach((period, i) => {
        const next = periods[i + 1] ?? (end === 'finished' ? period : Infinity);
        if (next <= period + breaks + 1 || period + breaks + 1 + termsInYear > latest) return;
        absent++;
        returned += Number(next < Infinity);
      });
    }
    if (returned < FEWEST_TO_JUDGE || returned <= RETURNING_SHARE * absent) return breaks;
  }
  return Math.max(0, most);
}

/** Leavers have at most this share of the terms of those who finish. */
const SHORTER_SHARE = 0.8;

/** Whether a status that no word explains is one of leaving, and not, say, a class of degree. */
function stopSooner(careers: Career[]): boolean {
  const termsOf = (isLeaver: boolean): number =>
    quantile(
      careers.filter(({ end }) => (end === 'left') === isLeaver).map(({ periods }) => periods.length),
      isLeaver ? 0.5 : 0.75,
    );
  return termsOf(true) <= SHORTER_SHARE * termsOf(false);
}

/** A campus whose records stop early looks like a term after which many leave. */
function noteMassLeaving(inquiry: Inquiry, careers: Career[], names: string[], breaks: number): void {
  const counts = names.map((term) => ({ term, enrolled: 0, stopped: 0 }));
  for (const { periods, end } of careers) {
    for (const period of periods) counts[period].enrolled++;
    counts[periods.at(-1)!].stopped += Number(end === 'unknown');
  }
  const judged = counts.slice(0, -1 - breaks).filter(({ enrolled }) => enrolled >= 10 * FEWEST_TO_JUDGE);
  const shareIn = ({ stopped, enrolled }: (typeof counts)[0]): number => stopped / enrolled;
  const [worst, usual] = [best(judged, shareIn), quantile(judged.map(shareIn), 0.75)];
  if (worst && judged.length > FEWEST_RIPE_TERMS && shareIn(worst) > 2 * usual + 0.05)
    inquiry.note(message('history.massLeaving', { term: worst.term, share: shareIn(worst), usual }));
}

/** Under "Graduated", a no is also every student who is still there. */
function checkStatus(careers: Career[], latest: number, column: string): void {
  const newest = careers.filter(({ periods }) => periods[0] === latest);
  if (newest.length >= FEWEST_TO_JUDGE && newest.every(({ end }) => end === 'left'))
    throw new Obstacle(message('history.statusTooSoon', { column }), [BY_ABSENCE]);
}

export function followUpOfHistory(
  inquiry: Inquiry,
  population: Population,
  outcome: DataSettings['outcome'],
  history?: History,
): FollowUp {
  const followUp = { given: inquiry.draft.followUp ?? {}, breaks: 0, finished: null, inferredFor: [] };
  if (!history?.shape.term.length || history.shape.isOfEachRow) return followUp;
  const { unit, termsInYear, isOwnCount } = history;
  const stays = { unit, termsInYear };
  if (outcome.passMark !== undefined) return { ...followUp, stays };
  const panel = panelIn(inquiry.opened, history);
  const latest = panel.periods.length - 1;
  const unfinished = careersOf(population, panel, outcome, null);
  const isDerived = outcome.column === RETURN_COLUMN;
  if (!isDerived && !isOwnCount && !inquiry.model) checkStatus(unfinished, latest, outcome.column);
  const isUsual = outcome.event === 'atRisk' ? stopSooner(unfinished) : outcome.event !== 'failed';
  const isAsked = isDerived || (isUsual && !isOwnCount);
  const finished = describeFinishing(
    inquiry,
    population,
    outcome,
    isAsked ? stayersIn(unfinished, panel, history) : undefined,
  );
  const careers = careersOf(population, panel, outcome, finished);
  const breaks = followUp.given.breaks ?? (isOwnCount ? 0 : likelyBreaks(careers, latest, history));
  const away = careers.filter(
    ({ periods, end }) => end === 'unknown' && periods.at(-1)! < latest && periods.at(-1)! >= latest - breaks,
  );
  const done = careers.filter(
    ({ periods }) => periods.at(-1) === latest && periods.length >= finishingAfter(finished),
  );
  if (done.length) inquiry.note(message('history.countedAsFinished', { count: done.length }));
  if (finishingAfter(finished) === Infinity) noteMassLeaving(inquiry, careers, panel.periods, breaks);
  if (breaks) inquiry.note(message('history.breaks', { breaks, unit, count: away.length }));
  return { ...followUp, stays, finished, breaks, horizons: { ...stays, isUsual } };
}
