// The day on which each late joiner came, where a log's enrolments or a column of the roster show it.
import { blanks } from '../numeric/rows';
import { quantile } from '../numeric/summary';
import { columnFrom } from '../read/dictionary';
import { readTimes } from '../read/times';
import { byRow } from '../roster/cells';
import { named } from '../roster/columns';
import { looseKey, tidyKey } from '../roster/key-spelling';
import { loosened } from './join';
import { pairUp } from './pair-up';
import type { Source } from './source';
import type { DatedTerm } from './stack';
import { logsOf } from './term';

/** A column is no day of joining if more of its late students than this were active before it. */
const MOST_EARLY_SHARE = 0.25;

/** Someone who has been enrolled and has yet to visit is in the log by name alone. */
function studentsEnrolled({ table, join }: Source, { namings }: DatedTerm): (number | undefined)[] {
  const { enrolments } = table.accounts!;
  const ids = (join.namings.find(({ kind }) => kind === 'id') ?? join.namings.at(0))?.values ?? [];
  const personOf = new Map(ids.map((id, person) => [id, person]));
  const names = namings.find(({ kind }) => kind === 'name');
  const byName = pairUp(
    enrolments.map(({ name }) => looseKey(tidyKey(name))),
    names ? loosened(names) : [],
  );
  return enrolments.map(({ id }, i) => {
    const found = id && personOf.has(id) ? join.studentsOf[personOf.get(id)!] : byName[i];
    return found?.length === 1 ? found[0] : undefined;
  });
}

function byLogs(term: DatedTerm): Float64Array {
  const joined = blanks(term.students.ids.length);
  for (const source of logsOf(term).filter(({ table }) => table.accounts?.enrolments.length)) {
    const { enrolments } = source.table.accounts!;
    const times = columnFrom('', enrolments.length, (i) => enrolments[i].time);
    const days = byRow(times, readTimes(times, source.settings.dateOrder, term.startDay).days);
    studentsEnrolled(source, term).forEach((student, i) => {
      const day = days[i] - term.startDay;
      if (student !== undefined && !enrolments[i].isLeaving && !(joined[student] <= day))
        joined[student] = day;
    });
  }
  return joined;
}

function byColumn({ columns, joinedAt, startDay }: DatedTerm, firstActive: Float64Array): Float64Array {
  const column = named(columns, joinedAt ?? '');
  const times = column && readTimes(column, undefined, startDay);
  if (!times || times.doubt || times.isRelative) return blanks(firstActive.length);
  const joined = byRow(column, times.days).map((day) => day - startDay);
  const late = [...joined.keys()].filter((student) => joined[student] > 0 && firstActive[student] < Infinity);
  const early = late.filter((student) => firstActive[student] < joined[student] - 1);
  return early.length > MOST_EARLY_SHARE * late.length ? blanks(joined.length) : joined;
}

/**
 * For each of a term's students; 0 for those who came no later than most.
 * @param firstActive The day of each one's first event, or Infinity.
 */
export function joinedDaysIn(term: DatedTerm, firstActive: Float64Array): Float64Array {
  const [ofLogs, ofColumn] = [byLogs(term), byColumn(term, firstActive)];
  const days = firstActive.map((first, student) =>
    Math.min(first, [ofLogs[student], ofColumn[student], 0].find(Number.isFinite)!),
  );
  const usual = Math.max(0, quantile(days, 0.5));
  return days.map((day) => (day > usual ? day : 0));
}
