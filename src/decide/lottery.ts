// Who gets one part's last places, where they go by lot.
import type { LotterySettings } from './settings';

/** What came of a student's first draw in the term. */
export interface Lot {
  isDrawn: boolean;
  /** Set where it was made for this week's list, and has been acted on. */
  isOfThisList?: boolean;
}

export interface Drawing extends LotterySettings {
  /** A student's ticket. The lowest are drawn. */
  ticketOf(row: number): number;
  earlier: Map<number, Lot>;
}

export interface RowDraw {
  pool: number[];
  drawn: number[];
}

export interface Drawn {
  /** Those who get a place. */
  listed: number[];
  sure: number;
  /** Whether each student in the pool's reach was drawn, now or earlier. */
  lots: Map<number, boolean>;
  /** Among those who had not been in one. */
  draw?: RowDraw;
}

/** Whoever is most in need in a part is sure of a place. */
export const surePlaces = (places: number, { sure }: LotterySettings): number =>
  Math.min(places, Math.max(1, Math.round(sure * places)));

export const poolEnd = (places: number, { reach }: LotterySettings): number =>
  Math.max(places + 1, Math.round(reach * places));

/**
 * Those who were drawn before keep a place while they are within the pool's reach, and those who were not stay off.
 * The places left are drawn among students who have had no draw, so a first draw is always a fair one.
 * @param queue Those who may be listed, the most in need first.
 */
export function drawPlaces(queue: number[], places: number, drawing: Drawing): Drawn {
  const { earlier, ticketOf } = drawing;
  const [sure, end] = [surePlaces(places, drawing), poolEnd(places, drawing)];
  const lots = new Map<number, boolean>();
  if (queue.length <= places || sure === places)
    return { listed: queue.slice(0, places), sure: Math.min(places, queue.length), lots };

  const rest = queue.slice(sure);
  const inReach = rest.filter((row, i) => sure + i < end || earlier.get(row)?.isOfThisList);
  const kept = inReach.filter((row) => earlier.get(row)?.isDrawn).slice(0, places - sure);
  const open = places - sure - kept.length;
  const newInReach = inReach.filter((row) => !earlier.has(row)).length;
  // With no more newcomers than places, the pool goes further down, until it gives the usual chance.
  const usual = Math.round((open * (end - sure)) / (places - sure));
  const size = newInReach > open ? newInReach : Math.max(open + 1, usual);
  const pool = open ? rest.filter((row) => !earlier.has(row)).slice(0, size) : [];
  const tickets = new Map(pool.map((row) => [row, ticketOf(row)]));
  const winners = new Set(pool.toSorted((a, b) => tickets.get(a)! - tickets.get(b)!).slice(0, open));
  const draw = pool.length > open ? { pool, drawn: pool.filter((row) => winners.has(row)) } : undefined;

  const hasPlace = new Set([...kept, ...winners]);
  for (const row of kept) lots.set(row, true);
  for (const row of draw?.pool ?? []) lots.set(row, winners.has(row));
  // No place stays empty for the sake of the draw.
  for (const row of rest) if (hasPlace.size < places - sure) hasPlace.add(row);
  for (const row of inReach)
    if (earlier.get(row)?.isDrawn === false && !hasPlace.has(row)) lots.set(row, false);
  return { listed: [...queue.slice(0, sure), ...rest.filter((row) => hasPlace.has(row))], sure, lots, draw };
}
