// For an outcome of each row of a history: what the student's earlier terms say.
import { op, table as arqueroTable } from 'arquero';
import { blanks } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { atRows } from '../../read/dictionary';
import type { Column } from '../../read/table';
import type { DataSettings } from '../../roster/resolved';
import { own } from '../../roster/settings';
import type { Population } from '../population';
import { narrowed } from '../stack';
import { latestEntries, trendsOf, type Panel } from './panel';
import type { Records } from './records';
import { TERMS_COLUMN } from './stays';
import { timesTaken } from './transcript';
import { columnOfNumbers, workedOut } from './worked-out';

/** A course's mean rests on at least this many earlier results. */
const FEWEST_EARLIER = 5;

/** For each row, the mean outcome of its course over all earlier terms. */
function earlierInCourse({ course, term }: Records, outcome: Float64Array): Float64Array {
  const grouped = arqueroTable({ course, term, outcome }).groupby('course', 'term');
  const runs = grouped.rollup({ total: op.sum('outcome'), count: op.valid('outcome') });
  const [courses, terms, totals, counts] = ['course', 'term', 'total', 'count'].map(
    (name) => runs.array(name) as number[],
  );
  const means = blanks(runs.numRows());
  const soFar = new Map<number, { total: number; count: number }>();
  for (const run of [...means.keys()].sort((a, b) => terms[a] - terms[b])) {
    const { total = 0, count = 0 } = soFar.get(courses[run]) ?? {};
    if (count >= FEWEST_EARLIER) means[run] = total / count;
    soFar.set(courses[run], { total: total + (totals[run] || 0), count: count + counts[run] });
  }
  return Float64Array.from(grouped.groups().keys, (run) => means[run]);
}

/** The rows of the records that the population has kept. */
const keptRows = ({ rowOf }: Population): Int32Array =>
  Int32Array.from(rowOf.keys()).filter((row) => rowOf[row] >= 0);

const ofEarlierTerms = cached((records: Records, panel: Panel, barred: string[]): Column[] => {
  const firstEntries = records.student.map((student) => panel.start[student]);
  const through = panel.entryOf.map((entry, row) => (entry > firstEntries[row] ? entry - 1 : -1));
  const ofColumns = panel.columns
    .filter(({ name }) => !barred.includes(name))
    .flatMap((column) => {
      const latest = latestEntries(panel, column);
      const rows = through.map((entry) => latest[entry] ?? -1);
      const previous = { ...atRows(column, rows), name: `${column.name} (previous term)` };
      return [previous, ...trendsOf(panel, column, through)];
    });
  const terms = panel.entryOf.map((entry, row) => entry - firstEntries[row]);
  return [...ofColumns, columnOfNumbers(TERMS_COLUMN, terms)];
}, 1);

/**
 * Recipes name the columns that it adds, so they are the same in every language.
 * @param outcome Parallel to the population.
 */
export function withEarlierTerms(
  population: Population,
  records: Records,
  panel: Panel,
  outcome: Float64Array,
  { columns: settings, history }: Pick<DataSettings, 'columns' | 'history' | 'outcome'>,
): Population {
  const { shape } = history!;
  if (!shape.term.length) return population;
  const rows = keptRows(population);
  const barred = panel.columns
    .map(({ name }) => name)
    .filter((name) => {
      const entry = own(settings, name);
      return (
        !!entry &&
        (entry.ignored ||
          entry.protected ||
          entry.shown ||
          entry.type === 'date' ||
          entry.barred === 'outreach')
      );
    });
  const columns = [...ofEarlierTerms(records, panel, barred)];
  if (shape.course.length) {
    const everyOutcome = blanks(records.term.length);
    rows.forEach((row, i) => (everyOutcome[row] = outcome[i]));
    columns.push(
      columnOfNumbers('Times taken before', timesTaken(records)),
      columnOfNumbers('Mean outcome of the course in earlier terms', earlierInCourse(records, everyOutcome)),
    );
  }
  const added = columns
    .filter(({ values }) => values.length > 2)
    .map((column) => workedOut(column, 0))
    .map((column) => (rows.length < records.term.length ? narrowed(column, rows) : column));
  return { ...population, columns: [...population.columns, ...added] };
}
