// The day on which each student's work was graded, where a log has the teacher's events.
import { blanks, rowsWhere } from '../numeric/rows';
import { cached } from '../read/cache';
import { textAt } from '../read/dictionary';
import { readTimes } from '../read/times';
import { looseKey, tidyKey } from '../roster/key-spelling';
import { plain } from '../text/spelling';
import { laterDay, namesOfWork } from './hand-ins';
import { loosened, type Join } from './join';
import { pairUp } from './pair-up';
import { daysOfTerm, isOtherTerms, type Source } from './source';
import { logsOf, type JoinedTerm, type TermColumn } from './term';

interface Grading {
  day: number;
  /** Several where they are namesakes, and none where the log names nobody whom it knows. */
  students: number[];
}

const studentsNamed = cached(({ namings, studentsOf }: Join, names: string[]): number[][] => {
  const known = namings.find(({ kind }) => kind === 'name');
  const people = pairUp(
    names.map((name) => looseKey(tidyKey(name))),
    known ? loosened(known) : [],
  );
  return names.map((_, i) => (people[i] ?? []).flatMap((person) => studentsOf[person] ?? []));
});

function gradingsOf(source: Source, item: string, startDay: number): Grading[] {
  const { table, settings, join } = source;
  if (!table.gradings) return [];
  const { resource, time, affected } = table.gradings;
  const isOfItem = resource.values.map((name) => namesOfWork(source, name).includes(plain(item)));
  const days = daysOfTerm(readTimes(time, settings.dateOrder, startDay), startDay);
  const students = studentsNamed(join, affected?.values ?? []);
  const rows = rowsWhere(resource.codes.length, (row) => isOfItem[resource.codes[row]]);
  return Array.from(rows, (row) => ({
    day: days[time.codes[row]],
    students: affected && textAt(affected, row) ? students[affected.codes[row]] : [],
  })).filter(({ day }) => Number.isFinite(day) && !isOtherTerms(settings, startDay + day));
}

/** A mark may change with each grading, so the last holds. Where none names its student, it holds for the class. */
export function gradedDays(term: JoinedTerm, column: TermColumn, startDay: number): Float64Array | undefined {
  if (column.meaning !== 'mark') return undefined;
  const gradings = logsOf(term).flatMap((log) => gradingsOf(log, column.item ?? column.name, startDay));
  if (!gradings.length) return undefined;
  const last = blanks(column.codes.length);
  if (gradings.every(({ students }) => !students.length))
    return last.fill(gradings.reduce((latest, { day }) => laterDay(latest, day), NaN));
  for (const { day, students } of gradings)
    for (const student of students) last[student] = laterDay(last[student], day);
  return last;
}
