import { readNumbers } from '../numbers';
import type { Column } from '../table';

/** "Quiz 1 [Total Pts: up to 10 Score] |51772". The closing number is the sign in any language. */
export const ITEM = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*\d+$/;
/** Words between the colon and the points: "up to", in any language. */
const UP_TO = /[:：]\s*\p{L}\D*\d/u;

/** What a column's header says of it. */
export interface About {
  item: string;
  /** NaN where the header gives none. */
  points: number;
  /** Its points differ from student to student, as only a calculated column's do. */
  isUpTo: boolean;
  isPercentage: boolean;
  isWording: boolean;
}

export function about(column: Column): About {
  const [, item = column.name, detail = ''] = ITEM.exec(column.name) ?? [];
  const written = /\d[\d.,]*/.exec(detail)?.[0] ?? '';
  const { statuses, isPercentage } = readNumbers(column);
  return {
    item,
    points: readNumbers({ ...column, values: [written] }).numbers[0],
    isUpTo: UP_TO.test(detail),
    isPercentage: isPercentage || /percent|porcent|pourcent|prozent/i.test(detail),
    isWording:
      /\b(letter|text)$/i.test(detail) || (statuses.includes('text') && !statuses.includes('number')),
  };
}
