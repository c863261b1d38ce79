// What the split, the lottery and passing over come to, in people.
import { countByPart } from '../../decide/apportion';
import { poolEnd, surePlaces } from '../../decide/lottery';
import type { LotterySettings } from '../../decide/settings';
import type { Rows } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import { statedRisk } from '../../score/own-stage';
import type { Shortlist } from '../shortlist';
import { listedRows } from './caseloads';

/** Why a student is on or off the list, where neither the order alone, a rule nor the user decided. */
export function reasonOfPlace(
  { allotment, flagged }: Shortlist,
  row: number,
): 'drawn' | 'notDrawn' | 'reached' | undefined {
  const isDrawn = allotment?.lottery?.lots.get(row);
  if (flagged[row]) return isDrawn ? 'drawn' : undefined;
  if (allotment?.passedOver.has(row)) return 'reached';
  return isDrawn === false ? 'notDrawn' : undefined;
}

export const passedOverIn = ({ allotment, flagged }: Shortlist): number[] =>
  [...(allotment?.passedOver ?? [])].filter((row) => !flagged[row]);

export function listedByLot(list: Shortlist): Record<'drawn' | 'notDrawn', number> {
  const reasons = [...(list.allotment?.lottery?.lots.keys() ?? [])].map((row) => reasonOfPlace(list, row));
  const countOf = (wanted: string): number => reasons.filter((reason) => reason === wanted).length;
  return { drawn: countOf('drawn'), notDrawn: countOf('notDrawn') };
}

/** NaN by signs, and where the records can give some of them no percentage. */
export function expectedAtRisk({ study, listing }: Shortlist, rows: Rows): number {
  return listing ? sum(Array.from(rows, (row) => statedRisk(study.roster, listing.risks, row))) : NaN;
}

/** Against as many from the top of one order, with no split and no lottery. */
export function costOfAllotting(list: Shortlist): Record<'leftOff' | 'fewerCaught', number> {
  if (!list.allotment) return { leftOff: 0, fewerCaught: 0 };
  const { order, allotted, size, reached } = list.allotment;
  const [plain, own] = [
    order.filter((row) => !reached?.has(row)).subarray(0, size),
    allotted.subarray(0, size),
  ];
  const isListed = new Set(own);
  return {
    leftOff: plain.filter((row) => !isListed.has(row)).length,
    fewerCaught: expectedAtRisk(list, plain) - expectedAtRisk(list, own),
  };
}

/** The places that the order fills, with none that a rule adds. */
export const placesFilled = ({ flagged, byRuleAlone }: Shortlist): number =>
  sum(flagged) - (byRuleAlone?.length ?? 0);

export interface LotterySize {
  places: number;
  sure: number;
  /** How far down the pool goes, with the sure places counted. */
  end: number;
}

/** What a lottery would come to in a term's first week, over all the parts. */
export function lotterySize(list: Shortlist, lottery: LotterySettings): LotterySize {
  const { rows, signs, allotment } = list;
  const leastConcern = signs && rows.reduce((least, row) => Math.min(least, signs.concern[row]), Infinity);
  const eligible = rows.filter(
    (row) => !allotment?.reached?.has(row) && (!signs || signs.concern[row] > leastConcern!),
  );
  const students = allotment ? countByPart(eligible, allotment.parts) : [eligible.length];
  const parts = (allotment?.places ?? [placesFilled(list)]).map((given, part) => {
    const places = Math.min(given, students[part]);
    const sure = places < students[part] ? surePlaces(places, lottery) : places;
    return { places, sure, end: sure < places ? Math.min(students[part], poolEnd(places, lottery)) : places };
  });
  const total = (key: keyof LotterySize): number => sum(parts.map((part) => part[key]));
  return { places: total('places'), sure: total('sure'), end: total('end') };
}

/** The first third of those listed, by which to see that need is evenly spread. */
export function topThird(list: Shortlist): Set<number> {
  const listed = listedRows(list);
  return new Set(listed.subarray(0, Math.ceil(listed.length / 3)));
}
