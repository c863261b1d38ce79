// The list's students in their groups, as one run of lines.
import type { Rows } from '../../numeric/rows';
import type { Standing, ThisWeek } from '../../results/this-week';

export type Group = Standing['kind'] | 'listed' | 'rest' | 'unlisted';
export type Grouped = Pick<ThisWeek, 'flagged' | 'standings' | 'changes'>;

const GROUPS: Group[] = ['new', 'still', 'listed', 'improved', 'gone', 'rest', 'unlisted'];

/** A line that has no row in the roster. */
export type OtherLine =
  { kind: 'heading'; group: Group; students: number } | { kind: 'departed'; name: string };

export interface Lines {
  /** A student's row, or for any other line `~place`, its place in `others`. There may be too many for objects. */
  codes: Int32Array;
  others: OtherLine[];
  /** The students alone, in the same order. */
  rows: Rows;
}

export function groupOf({ flagged, standings, changes }: Grouped, row: number): Group {
  if (changes) return standings.get(row)?.kind ?? 'rest';
  return flagged[row] ? 'listed' : 'unlisted';
}

/** @param departed Those who were listed and have left the class. They come last among the gone. */
export function linesOf(list: Grouped, rows: Rows, departed: string[]): Lines {
  const members = new Map<Group, number[]>(GROUPS.map((group) => [group, []]));
  for (const row of rows) members.get(groupOf(list, row))!.push(row);
  const codes: number[] = [];
  const others: OtherLine[] = [];
  function add(line: OtherLine): void {
    codes.push(~others.length);
    others.push(line);
  }
  for (const [group, own] of members) {
    const names = group === 'gone' ? departed : [];
    const students = own.length + names.length;
    if (students) add({ kind: 'heading', group, students });
    for (const row of own) codes.push(row);
    for (const name of names) add({ kind: 'departed', name });
  }
  const all = new Int32Array(codes);
  return { codes: all, others, rows: all.filter((code) => code >= 0) };
}
