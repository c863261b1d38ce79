import { pick, rowsWhere, type Rows } from '../numeric/rows';
import { cached } from '../read/cache';
import { dayOf } from '../read/dates';
import type { Column, Table } from '../read/table';
import { categoryOf, levelKey } from '../roster/cells';
import { named } from '../roster/columns';
import { namingAt, type Match, type Naming } from '../roster/person';
import type { DataSettings, TermSettings } from '../roster/resolved';
import type { Roster } from '../roster/roster';
import { problem } from '../text/problem';
import { exclusionsIn } from './excluded';
import { narrowed, stackColumns, termOfStudents, type DatedTerm, type RosterColumn } from './stack';
import { tableFor } from './tables';
import { startTerm, withTable } from './term';

/** The students of all terms, before the study is narrowed. */
export interface Everyone {
  terms: DatedTerm[];
  columns: RosterColumn[];
}

/** The students who are studied. */
export interface Population extends Everyone, Pick<Roster, 'ids' | 'keys' | 'identity' | 'person' | 'term'> {
  /** For the students of each term in turn, their row or −1. */
  rowOf: Int32Array;
  /** The first day of each student's term. */
  startDays: Float64Array;
}

const MOST_STUDENTS = 500_000;
const MOST_ENROLMENTS = 1_000_000;

function datedTerm(settings: TermSettings, tables: Table[], matches: Match[]): DatedTerm {
  const [first, ...others] = settings.tables;
  let term = startTerm(settings.id, tableFor(tables, first), first);
  for (const each of others) term = withTable(term, tableFor(tables, each), each, matches);
  const { name, renamed, scaled, running } = settings;
  return { ...term, name, renamed, scaled, running, startDay: dayOf(settings.start ?? '') };
}

export const everyoneIn = cached((settings: TermSettings[], tables: Table[], matches: Match[]): Everyone => {
  const terms = settings.map((term) => datedTerm(term, tables, matches));
  const count = terms.reduce((total, { students }) => total + students.ids.length, 0);
  const isOfHistory = terms[0].students.key.columns.some(({ isPerson }) => isPerson);
  const most = isOfHistory ? MOST_ENROLMENTS : MOST_STUDENTS;
  if (count > most)
    throw problem(isOfHistory ? 'history.tooManyEnrolments' : 'data.tooManyStudents', { count, most });
  return { terms, columns: stackColumns(terms) };
});

/** Whether a row has one of the wanted values in each column named. */
function matching(columns: Column[], where: DataSettings['where']): (row: number) => boolean {
  const tests = Object.entries(where).map(([name, levels]) => {
    const { values, codes } = named(columns, name)!;
    const wanted = new Set(levels.map(levelKey));
    return { codes, holds: values.map((text) => wanted.has(levelKey(text))) };
  });
  return (row) => tests.every(({ codes, holds }) => holds[codes[row]]);
}

const atRows = (texts: string[], rows: Rows): string[] => Array.from(rows, (row) => texts[row]);

function identitiesOf(terms: DatedTerm[], rows: Rows): Roster['identity'] {
  const kinds = new Map(
    terms.flatMap(({ namings }) => namings.map(({ name, kind }) => [name, kind] as const)),
  );
  return [...kinds].map(([name, kind]) => {
    const ofTerms = terms.map(({ namings }) => named(namings, name));
    const stacked = (textsOf: (naming: Naming) => string[] | undefined): string[] =>
      terms.flatMap(({ students }, t) => (ofTerms[t] && textsOf(ofTerms[t])) ?? students.ids.map(() => ''));
    const naming: Naming = { name, kind, values: stacked(({ values }) => values) };
    if (ofTerms.some((each) => each?.parts))
      naming.parts = {
        first: stacked(({ parts }) => parts?.first),
        last: stacked(({ parts }) => parts?.last),
      };
    return namingAt(naming, rows);
  });
}

/** Rows that are only numbered are padded, so that they keep their order. */
function personNumbers(terms: DatedTerm[], rows: Rows): Int32Array {
  const sortable = terms.flatMap(({ students }, t) =>
    students.areNumbered ? students.ids.map((id) => `${t}/${id.padStart(8)}`) : students.keys,
  );
  return new Int32Array(categoryOf(atRows(sortable, rows)).values);
}

export const populationOf = cached(
  ({ terms, columns }: Everyone, where: DataSettings['where'], excludedIds: string[]): Population => {
    const ids = terms.flatMap(({ students }) => students.ids);
    const isWanted = matching(columns, where);
    const excluded = new Set(exclusionsIn(terms, excludedIds).flatMap(({ rows }) => rows));
    const rows = rowsWhere(ids.length, (row) => isWanted(row) && !excluded.has(row));
    if (!rows.length) throw problem('data.nobodyLeft');
    const term = new Int32Array(pick(termOfStudents(terms), rows));
    const rowOf = new Int32Array(ids.length).fill(-1);
    rows.forEach((row, kept) => (rowOf[row] = kept));
    const keys = terms.flatMap(({ students }) => students.keys);
    return {
      terms,
      columns: rows.length < ids.length ? columns.map((column) => narrowed(column, rows)) : columns,
      ids: atRows(ids, rows).map((id, row) => (terms.length > 1 ? `${terms[term[row]].name}|${id}` : id)),
      keys: atRows(keys, rows),
      identity: identitiesOf(terms, rows),
      person: personNumbers(terms, rows),
      term,
      rowOf,
      startDays: Float64Array.from(term, (t) => terms[t].startDay),
    };
  },
);
