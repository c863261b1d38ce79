import { pick, rowsWhere, type Rows } from '../numeric/rows';
import { counted, whole } from '../text/format';
import { Problem } from '../text/problem';
import { categoryOf } from './cells';
import { named } from './columns';
import { matching, narrowed, termOfStudents, type DatedTerm, type RosterColumn } from './merge';
import type { Roster } from './roster';
import type { DataDraft } from './settings';

/** The students who are studied, out of those of all terms. */
export interface Population extends Pick<Roster, 'ids' | 'identity' | 'person' | 'term'> {
  columns: RosterColumn[];
  /** For the students of each term in turn, their row or −1. */
  rowOf: Int32Array;
}

const MOST_STUDENTS = 500_000;

function identitiesOf(terms: DatedTerm[], rows: Rows): Roster['identity'] {
  const kinds = new Map(
    terms.flatMap(({ namings }) => namings.map(({ name, kind }) => [name, kind] as const)),
  );
  return [...kinds].map(([name, kind]) => {
    const texts = terms.flatMap(
      ({ namings, students }) => named(namings, name)?.texts ?? students.ids.map(() => ''),
    );
    return { name, kind, values: Array.from(rows, (row) => texts[row]) };
  });
}

function personsOf(terms: DatedTerm[], rows: Rows): Int32Array {
  const persons = terms.flatMap(({ students }, t) =>
    students.ids.map((id, i) => students.persons[i] ?? `${t}/${id.padStart(8)}`),
  );
  return new Int32Array(categoryOf(Array.from(rows, (row) => persons[row])).values);
}

export function populationOf(
  terms: DatedTerm[],
  all: RosterColumn[],
  where: DataDraft['where'],
  excludedIds: string[],
  notes: string[],
): Population {
  const everyone = terms.flatMap(({ students }) => students.ids);
  if (everyone.length > MOST_STUDENTS)
    throw new Problem(
      `There are ${whole(everyone.length)} students, and the limit is ${whole(MOST_STUDENTS)}. Export fewer years.`,
    );
  const [isWanted, excluded] = [matching(all, where ?? {}), new Set(excludedIds)];
  const rows = rowsWhere(everyone.length, (row) => isWanted(row) && !excluded.has(everyone[row]));
  if (!rows.length)
    throw new Problem(
      'No student is left once the study is narrowed. Keep more values under “Who is studied”.',
    );
  if (rows.length < everyone.length)
    notes.push(
      `${counted(everyone.length - rows.length, 'student is', 'students are')} left out by your settings.`,
    );
  const columns = rows.length < everyone.length ? all.map((column) => narrowed(column, rows)) : all;
  const term = new Int32Array(pick(termOfStudents(terms), rows));
  const rowOf = new Int32Array(everyone.length).fill(-1);
  rows.forEach((row, kept) => (rowOf[row] = kept));
  const ids = Array.from(rows, (row, kept) =>
    terms.length > 1 ? `${terms[term[kept]].name}|${everyone[row]}` : everyone[row],
  );
  return { ids, identity: identitiesOf(terms, rows), person: personsOf(terms, rows), term, columns, rowOf };
}
