import { pick, type Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { atRows, columnFrom } from '../read/dictionary';
import type { Column } from '../read/table';
import { named } from '../roster/columns';
import type { TermSettings } from '../roster/resolved';
import { own } from '../roster/settings';
import { gradedDays } from './gradings';
import { handInDays } from './hand-ins';
import { isRescaled, pointsOf, textsOf, type Points } from './rescaled';
import type { JoinedTerm, TermColumn } from './term';
import { uncoveredIn } from './uncovered';

/** `startDay` is NaN where the term's files have no dates. */
export type DatedTerm = JoinedTerm &
  Pick<TermSettings, 'name' | 'renamed' | 'scaled' | 'running'> & { startDay: number };

/** A column over the students of all terms. */
export interface RosterColumn extends Column {
  /** What the latest term that has it calls it. */
  label?: string;
  points?: Points;
  files: string[];
  isKey: boolean;
  /** The day of term on which each student handed the work in. */
  handIns?: Float64Array;
  /** In a running term, 1 for each student whose section's file does not cover it. */
  uncovered?: Uint8Array;
  /** The day of term on which each student's work was graded, where a log shows that. */
  graded?: Float64Array;
  /** For a column that is worked out from a history, the stage from which it is known. */
  knownFrom?: number;
}

/** Recipes name this column, so it is the same in every language. */
export const TERM_COLUMN = 'Term';

/** For the students of each term in turn, the term's position. */
export function termOfStudents(terms: DatedTerm[]): Int32Array {
  const counts = terms.map(({ students }) => students.ids.length);
  const termOf = new Int32Array(sum(counts));
  let first = 0;
  counts.forEach((count, t) => {
    termOf.fill(t, first);
    first += count;
  });
  return termOf;
}

/** Each name's column in each term that has it. */
function partsByName(terms: DatedTerm[]): Map<string, (TermColumn | undefined)[]> {
  const byName = new Map<string, (TermColumn | undefined)[]>();
  terms.forEach(({ columns, renamed }, t) => {
    for (const column of columns) {
      const name = own(renamed.columns, column.name) ?? column.name;
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)![t] = column;
    }
  });
  return byName;
}

/** Stacks the terms' columns by name. A term that lacks a column is blank there. */
export function stackColumns(terms: DatedTerm[]): RosterColumn[] {
  const termOf = termOfStudents(terms);
  const firsts = terms.map((_, t) => termOf.indexOf(t));
  const studentAt = (row: number): number => row - firsts[termOf[row]];
  const columns = [...partsByName(terms)].map(([name, parts]): RosterColumn => {
    const uncovered = terms.map((term, t) => term.running && parts[t] && uncoveredIn(parts[t], term));
    const stackedDays = (daysIn: typeof handInDays): Float64Array | undefined => {
      const days = terms.map((term, t) => parts[t] && daysIn(term, parts[t], term.startDay));
      if (!days.some(Boolean)) return undefined;
      return Float64Array.from(termOf, (t, row) => days[t]?.[studentAt(row)] ?? NaN);
    };
    const scaled = parts.map((column, t) => column && { column, scaled: own(terms[t].scaled, column.name) });
    const texts = scaled.map((part) => part && textsOf(part));
    const cell = (row: number): string =>
      texts[termOf[row]]?.[parts[termOf[row]]!.codes[studentAt(row)]] ?? '';
    const latest = parts.at(-1)!;
    const isConverted = scaled.some(isRescaled);
    return {
      ...parts.find(Boolean)!,
      ...(terms.length > 1 || isConverted ? columnFrom(name, termOf.length, cell) : { name }),
      ...(isConverted && { isConverted }),
      label: latest.item ?? latest.name,
      points: pointsOf(scaled.filter((part) => part !== undefined)),
      files: parts.flatMap((part) => part?.file ?? []),
      uncovered: uncovered.some(Boolean)
        ? Uint8Array.from(termOf, (t, row) => uncovered[t]?.[studentAt(row)] ?? 0)
        : undefined,
      handIns: stackedDays(handInDays),
      graded: stackedDays(gradedDays),
    };
  });
  if (terms.length < 2) return columns;
  const namesake = named(columns, TERM_COLUMN);
  const term = columnFrom(TERM_COLUMN, termOf.length, (row) => terms[termOf[row]].name);
  return [
    ...columns.filter((column) => column !== namesake),
    { ...term, meaning: 'background', files: [], isKey: false },
  ];
}

export const narrowed = (column: RosterColumn, rows: Rows): RosterColumn => ({
  ...column,
  ...atRows(column, rows),
  handIns: column.handIns && pick(column.handIns, rows),
  uncovered: column.uncovered && new Uint8Array(pick(column.uncovered, rows)),
  graded: column.graded && pick(column.graded, rows),
});

/** The day on which each student's mark was known: that of its grading, or else some days after the hand-in. */
export function markedDays({ handIns, graded }: RosterColumn, delay: number): Float64Array | undefined {
  const guessed = handIns?.map((day) => day + delay);
  return graded?.map((day, row) => (Number.isNaN(day) ? (guessed?.[row] ?? NaN) : day)) ?? guessed;
}

export const blankColumn = (name: string, count: number): RosterColumn => ({
  name,
  values: [''],
  codes: new Uint32Array(count),
  files: [],
  isKey: false,
});
