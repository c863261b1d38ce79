// Writes a list's draws into the record.
import type { RowDraw } from '../../decide/lottery';
import { periodOf } from '../contacts';
import type { Shortlist } from '../shortlist';
import type { Draw, Lottery, Memory, TermLottery } from '../weeks/memory';
import { unseenIn, type Place } from '../weeks/occasion';
import { linksTo } from '../weeks/register';
import { fixedDraws, isFixed } from './so-far';

const forGood = (draw: Draw): Draw => ({ ...draw, openFrom: undefined });

function outcomesOf(draws: RowDraw[]): string {
  const inOrder = (rows: number[]): number[] => rows.toSorted((a, b) => a - b);
  return JSON.stringify(
    [draws.flatMap(({ pool }) => pool), draws.flatMap(({ drawn }) => drawn)].map(inOrder),
  );
}

/** The term's seed, and its count of redraws with this list's own. None where the term has had no lottery. */
export function termLottery(memory: Memory, order: Shortlist, { now, own }: Place): TermLottery | undefined {
  const { study, allotment } = order;
  const kept = memory.lotteries?.find(({ term }) => term === now.term);
  if (!kept) return allotment?.lottery && { term: now.term, seed: study.recipe.seed, redrawn: 0 };
  const { rowOf } = linksTo(memory.students, study, 'waiting');
  const rowsOf = (entries: number[]): number[] => entries.map((entry) => rowOf[entry]);
  const open = (own?.lottery?.draws ?? [])
    .filter((draw) => !isFixed(memory, draw))
    .map(({ pool, drawn }) => ({ pool: rowsOf(pool), drawn: rowsOf(drawn) }));
  const isReplaced = open.length > 0 && outcomesOf(open) !== outcomesOf(allotment?.lottery?.draws ?? []);
  return { ...kept, redrawn: kept.redrawn + Number(isReplaced) };
}

/** A draw that has been acted on stays, whatever has become of the settings and the exports. */
export function lotteryOf(
  memory: Memory,
  order: Shortlist,
  place: Place,
  entryOf: Int32Array,
  scoreOf: (row: number) => number,
): Lottery | undefined {
  const { own } = place;
  const isRenewed = unseenIn(place.now, own).some(({ kind }) => kind === 'class');
  const fixed = fixedDraws(memory, own).map((draw) =>
    forGood(isRenewed ? { ...draw, isCarried: true } : draw),
  );
  const made = order.allotment?.lottery;
  if (!made) return fixed.length ? { ...own!.lottery!, draws: fixed } : undefined;
  const draws = made.draws.map(({ pool, drawn }): Draw => ({
    pool: pool.map((row) => entryOf[row]),
    drawn: drawn.map((row) => entryOf[row]),
    scores: Float32Array.from(pool, scoreOf),
    openFrom: memory.contacts.length,
  }));
  const { seed } = termLottery(memory, order, place)!;
  return { seed, sure: made.sure, period: periodOf(order.study), draws: [...fixed, ...draws] };
}

/** The same draws, after the register's places have changed. */
export function withEntriesMoved(lottery: Lottery, moved: (entry: number) => number): Lottery {
  const draws = lottery.draws.map((draw) => ({
    ...draw,
    pool: draw.pool.map(moved),
    drawn: draw.drawn.map(moved),
  }));
  return { ...lottery, draws };
}

/** A list that has left the page has been acted on. It is the same memory where no draw was open. */
export function withDrawsFixed(memory: Memory): Memory {
  const last = memory.weeks.at(-1);
  if (!last?.lottery || last.lottery.draws.every((draw) => isFixed(memory, draw))) return memory;
  const lottery = { ...last.lottery, draws: last.lottery.draws.map(forGood) };
  return { ...memory, weeks: memory.weeks.with(-1, { ...last, lottery }) };
}
