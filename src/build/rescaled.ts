// A piece of work that is out of other points from term to term.
import { isMarked } from '../read/layouts/progress';
import { readNumbers, unambiguous } from '../read/numbers';
import { outOf } from '../read/out-of';
import type { Column } from '../read/table';
import type { Scaled } from '../roster/resolved';
import type { Variable } from '../roster/roster';

/** One term's column, with what its settings say of its scale. */
export interface Part {
  column: Column;
  scaled?: Scaled;
}

export type Points = Pick<Variable, 'outOf' | 'asExported'>;

export const isRescaled = (part?: Part): boolean => (part?.scaled?.times ?? 1) !== 1;

/** Its texts, on the roster's scale. Codes and words such as "EX" stay as they are. */
export function textsOf(part: Part): string[] {
  const { column, scaled } = part;
  if (!scaled || !isRescaled(part)) return column.values;
  return Array.from(readNumbers(column).numbers, (mark, code) =>
    Number.isNaN(mark) || scaled.codes.includes(mark)
      ? column.values[code]
      : unambiguous(Number((mark * scaled.times).toPrecision(12))),
  );
}

/** By the latest term that has marks for it. */
export function pointsOf(parts: Part[]): Points {
  const latest = parts.findLast(({ column }) => isMarked(column)) ?? parts.at(-1)!;
  const { times = 1, outOf: points = outOf(latest.column) } = latest.scaled ?? {};
  if (times === 1) return { outOf: points };
  return { outOf: points && points * times, asExported: { times: 1 / times, outOf: points } };
}
