import { atRows, columnFrom, textAt } from '../read/dictionary';
import type { Column } from '../read/table';
import { pick, type Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import type { Calendar } from './calendar';
import { levelKey } from './cells';
import { named, namesOf } from './columns';
import { handInDays } from './hand-ins';
import type { Names } from './names';
import type { JoinedTerm, TermColumn } from './term';

export type DatedTerm = JoinedTerm & Calendar & { name: string };

/** A column over the students of all terms. */
export interface RosterColumn extends Column {
  files: string[];
  isKey: boolean;
  /** The day of term on which each student handed the work in. */
  handIns?: Float64Array;
}

export const TERM_COLUMN = 'Term';

/** For the students of each term in turn, the term's position. */
export function termOfStudents(terms: DatedTerm[]): Int32Array {
  const counts = terms.map(({ students }) => students.ids.length);
  const termOf = new Int32Array(sum(counts));
  for (let t = 0, first = 0; t < counts.length; first += counts[t++]) termOf.fill(t, first);
  return termOf;
}

/** Stacks the terms' columns by name. A term that lacks a column is blank there. */
export function mergeColumns(
  terms: DatedTerm[],
  names: Names,
  onUnmatched: (term: DatedTerm, names: string[]) => void,
): RosterColumn[] {
  const byName = new Map<string, (TermColumn | undefined)[]>();
  terms.forEach((term, t) => {
    const { known, unmatched } = names.match(namesOf(term.columns));
    onUnmatched(
      term,
      unmatched.filter((name) => !named(term.columns, name)!.isKey),
    );
    for (const column of term.columns) {
      // Each platform has its own name for the total.
      const total =
        column.meaning === 'outcome'
          ? [...byName].find(
              ([, parts]) => !parts[t] && parts.some((each) => each?.meaning === 'outcome'),
            )?.[0]
          : undefined;
      const name = total ?? known.get(column.name)!;
      byName.set(name, Object.assign(byName.get(name) ?? [], { [t]: column }));
    }
  });
  const termOf = termOfStudents(terms);
  const firsts = terms.map((_, t) => termOf.indexOf(t));
  const studentAt = (row: number): number => row - firsts[termOf[row]];
  const columns = [...byName].map(([name, parts]): RosterColumn => {
    const first = parts.find(Boolean)!;
    const days = terms.map((term, t) => parts[t] && handInDays(term, parts[t], term.startDay));
    const cell = (row: number): string => {
      const part = parts[termOf[row]];
      return part ? textAt(part, studentAt(row)) : '';
    };
    return {
      ...first,
      ...(terms.length > 1 ? columnFrom(name, termOf.length, cell) : { name }),
      files: parts.flatMap((part) => part?.file ?? []),
      handIns: days.some(Boolean)
        ? Float64Array.from(termOf, (t, row) => days[t]?.[studentAt(row)] ?? NaN)
        : undefined,
    };
  });
  if (terms.length < 2) return columns;
  const term = columnFrom(TERM_COLUMN, termOf.length, (row) => terms[termOf[row]].name);
  return [
    ...columns.filter((column) => column !== named(columns, TERM_COLUMN)),
    { ...term, meaning: 'background', files: [], isKey: false },
  ];
}

export function columnNamed<Named extends { name: string }>(
  columns: Named[],
  name: string,
  setting: string,
): Named {
  const column = named(columns, name);
  if (column) return column;
  throw new Problem(
    `The setting ${quoted(setting)} names the column ${quoted(name)}, which no student table has. The columns are ${listed(namesOf(columns).map(quoted), 12)}.`,
  );
}

/** Whether a row has one of the wanted values in each column named. */
export function matching(columns: Column[], where: Record<string, string[]>): (row: number) => boolean {
  const tests = Object.entries(where).map(([name, levels]) => {
    const { values, codes } = columnNamed(columns, name, 'where');
    const wanted = new Set(levels.map(levelKey));
    return { codes, holds: values.map((text) => wanted.has(levelKey(text))) };
  });
  return (row) => tests.every(({ codes, holds }) => holds[codes[row]]);
}

export const narrowed = (column: RosterColumn, rows: Rows): RosterColumn => ({
  ...column,
  ...atRows(column, rows),
  handIns: column.handIns && pick(column.handIns, rows),
});

export const blankColumn = (name: string, count: number): RosterColumn => ({
  name,
  values: [''],
  codes: new Uint32Array(count),
  files: [],
  isKey: false,
});
