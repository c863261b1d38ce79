// Where a recorded list's order was cut, for a comparison of those just above and just below.
import { append } from '../../roster/columns';
import type { WeekRecord } from './memory';

/** One part of a list, or the whole of one that is not split. */
export interface Cut {
  /** Those who could have had a place and have a score, as places in the register, the highest score first. */
  entries: number[];
  /** Parallel to `entries`. Those on either side of the cut may be level. */
  scores: number[];
  /** How many of the first were listed by their score alone. A rule, or the user, may have listed others. */
  listed: number;
}

/** None where no one score parts those listed from the rest, as under a remedy or a lottery. */
export function cutsOf(record: WeekRecord): Cut[] {
  const { members, scores, parts, chosen, byRule, remedy = 'none', lottery } = record;
  if (remedy !== 'none' || lottery) return [];
  const byPart = new Map<number, number[]>();
  members.forEach((_, i) => {
    const part = parts?.[i] ?? 0;
    if (part >= 0 && !Number.isNaN(scores[i])) append(byPart, part, i);
  });
  const hasPlace = (i: number): boolean => i < chosen - byRule;
  return [...byPart.values()].flatMap((own) => {
    const inOrder = own.toSorted((a, b) => scores[b] - scores[a]);
    const listed = own.filter(hasPlace).length;
    if (!inOrder.slice(0, listed).every(hasPlace)) return [];
    return [{ entries: inOrder.map((i) => members[i]), scores: inOrder.map((i) => scores[i]), listed }];
  });
}
