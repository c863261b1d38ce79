import type { Marking } from '../../roster/resolved';
import { statedRisk } from '../../score/own-stage';
import { factsOf } from '../facts';
import { withDealKept } from '../places/caseloads';
import { lotteryOf } from '../places/draws';
import { entriesCounted } from '../places/so-far';
import type { Results } from '../results';
import { percentOf } from '../risk-check';
import { signsBehind } from '../signs';
import { thisWeek, type ThisWeek } from '../this-week';
import { checksumsOf } from './correction';
import type { Memory, WeekRecord } from './memory';
import type { Remembering } from './occasion';
import { markedIn, workShares } from './own-progress';
import { withEntered } from './register';

/** An office lists thousands, and their facts would be most of the file. */
const MOST_WITH_FACTS = 500;

function marksIn({ study: { roster, recipe }, rows, place }: ThisWeek): Marking & { marked: string[] } {
  const { marking } = recipe.terms.find(({ id }) => id === place!.now.term)!;
  if (!marking) return { marked: [], unmarked: 0 };
  return { ...marking, marked: markedIn(roster, rows) };
}

function partsIn({ order: { rows, allotment } }: ThisWeek): Int32Array | undefined {
  return allotment && rows.map((row) => (allotment.reached?.has(row) ? -1 : allotment.parts.of[row]));
}

async function recordOf(
  list: ThisWeek,
  memory: Memory,
  entryOf: Int32Array,
  signal?: AbortSignal,
): Promise<WeekRecord> {
  const { study, order, listing, signs, picks } = list;
  const chosen = order.rows.filter((row) => order.flagged[row]);
  const listed = [...list.rows].filter(
    (row, i) => list.flagged[row] && (i < MOST_WITH_FACTS || picks.has(row)),
  );
  const facts = await factsOf(list, listed, signal);
  const work = workShares(study.roster, order.rows);
  const checksums = checksumsOf(study.roster);
  const { concern } = (listing?.isBySigns ? await signsBehind(study, listing, signal) : signs) ?? {};
  const scoreOf = (row: number): number => concern?.[row] ?? statedRisk(study.roster, listing!.risks, row);
  return {
    ...list.place!.now,
    by: concern ? 'signs' : 'model',
    stage: listing && list.stage.number,
    remedy: listing?.remedy,
    members: order.rows.map((row) => entryOf[row]),
    scores: Float32Array.from(order.rows, scoreOf),
    percents: listing && Float32Array.from(order.rows, (row) => percentOf(study, listing, row)),
    checksums: order.rows.map((row) => checksums[row]),
    parts: partsIn(list),
    chosen: chosen.length,
    byRule: order.byRuleAlone?.length ?? 0,
    work: Float32Array.from(chosen, (row) => work[row]),
    lottery: lotteryOf(memory, order, list.place!, entryOf, scoreOf),
    reached: entriesCounted(memory, study, list.place!),
    byHand: [...picks].map(([row, { isListed, reason }]) => ({ student: entryOf[row], isListed, reason })),
    facts: listed.map((row, i) => ({ student: entryOf[row], facts: facts[i] })),
    ...marksIn(list),
    isOfThisSitting: list.place!.own ? list.place!.own.isOfThisSitting : true,
  };
}

/** The memory with the list that some results give as the record of their exports. No other record is touched. */
export async function memoryWith(
  results: Results,
  inputs: Remembering,
  signal?: AbortSignal,
): Promise<Memory> {
  const { memory } = inputs;
  const list = await thisWeek(results, inputs, signal);
  const { place } = list;
  if (!place || place.isPast) return memory;
  const [students, entryOf] = withEntered(memory.students, list.study, list.rows);
  const record = await recordOf(list, memory, entryOf, signal);
  const { team, lotteries = [] } = memory;
  return {
    ...memory,
    students,
    weeks: [...memory.weeks.filter((each) => each !== place.own), record],
    ...(team && { team: withDealKept(team, list, list.caseloads ?? [], !place.own) }),
    ...(list.lottery && {
      lotteries: [...lotteries.filter(({ term }) => term !== record.term), list.lottery],
    }),
  };
}
