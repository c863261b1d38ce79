// A row for each student and each term that they stayed, whose outcome is leaving within the horizon.
import { pick } from '../../numeric/rows';
import { columnFrom } from '../../read/dictionary';
import { isEmptyText } from '../../read/numbers';
import type { Column } from '../../read/table';
import { outcomeKey } from '../../roster/cells';
import { named } from '../../roster/columns';
import type { Finished } from '../../roster/history-settings';
import { namingAt } from '../../roster/person';
import type { DataSettings } from '../../roster/resolved';
import type { Retained } from '../../roster/roster';
import type { Population } from '../population';
import { narrowed, type RosterColumn } from '../stack';

// Recipes name these columns, so they are the same in every language.
export const PERIOD_COLUMN = 'Time of prediction';
export const TERMS_COLUMN = 'Terms since entry';

/** A student at the end of one of their terms, or at entry. */
export interface Stay {
  /** Their row among the students. */
  student: number;
  /** The terms since their entry. */
  terms: number;
  termsAgo: number;
  /** NaN for a current student. A past term whose horizon has not run out is no stay. */
  outcome: number;
  /** Whether the records follow nobody like them for long enough to give a percentage. */
  isBeyond?: boolean;
}

export interface Stays<Each extends Stay = Stay> {
  all: Each[];
  retention: Retained[];
  /** Whether the first term of the records holds students who entered before it. */
  isMidway?: boolean;
  /** The name of the time so many terms ago, where stays of different intakes can be set side by side in time. */
  timeOf?(termsAgo: number): string | undefined;
}

/** Whether a student's row says that they finished. */
export function hasFinished({ columns }: Population, finished: Finished | null): (row: number) => boolean {
  if (!finished || !('column' in finished)) return () => false;
  const column = named(columns, finished.column);
  if (!column) return () => false;
  const keys = finished.values?.map(outcomeKey);
  const means = column.values.map((text) => keys?.includes(outcomeKey(text)) ?? !isEmptyText(text));
  return (row) => means[column.codes[row]];
}

export const finishingAfter = (finished: Finished | null): number =>
  finished && 'after' in finished ? finished.after : Infinity;

/** Counts each cohort's students by the terms in which they were enrolled. */
export class RetentionCount {
  private readonly cohorts = new Map<string, { size: number; enrolled: number[] }>();

  /** @param followed The terms since entry that the records cover. */
  add(cohort: string, followed: number, enrolledIn: number[]): void {
    if (!this.cohorts.has(cohort)) this.cohorts.set(cohort, { size: 0, enrolled: [] });
    const own = this.cohorts.get(cohort)!;
    own.size++;
    while (own.enrolled.length <= followed) own.enrolled.push(0);
    for (const terms of enrolledIn) own.enrolled[terms]++;
  }

  inOrder(names: string[]): Retained[] {
    return names.flatMap((cohort) => {
      const { size = 0, enrolled = [] } = this.cohorts.get(cohort) ?? {};
      return enrolled.map((students, terms) => ({ cohort, terms, students, share: students / size }));
    });
  }
}

/** When each stay was, as cohorts, so that a test is the list that would have been drawn up then. */
export function periodsOf({
  all,
  timeOf,
}: Stays): { column: Column; cohorts: DataSettings['cohorts'] } | undefined {
  if (!timeOf) return undefined;
  const times = [...new Set(all.map(({ termsAgo }) => termsAgo))].sort((a, b) => b - a);
  const names = new Map(times.map((termsAgo) => [termsAgo, timeOf(termsAgo) ?? '']));
  return {
    column: columnFrom(PERIOD_COLUMN, all.length, (row) => names.get(all[row].termsAgo)!),
    cohorts: { column: PERIOD_COLUMN, order: [...names.values()].filter(Boolean), isInTime: true },
  };
}

/**
 * A past stay's id begins with its number of terms.
 * @param own Columns with a cell for each stay, which take the place of the students' of the same name.
 */
export function populationOfStays(students: Population, stays: Stay[], own: RosterColumn[]): Population {
  const rows = Int32Array.from(stays, ({ student }) => student);
  const each = (texts: string[]): string[] => Array.from(rows, (row) => texts[row]);
  const { ids, columns } = students;
  return {
    ...students,
    columns: [
      ...columns.map((column) => own.find(({ name }) => name === column.name) ?? narrowed(column, rows)),
      ...own.filter((column) => !columns.some(({ name }) => name === column.name)),
    ],
    ids: stays.map((stay) =>
      Number.isNaN(stay.outcome) ? ids[stay.student] : `${stay.terms}|${ids[stay.student]}`,
    ),
    keys: each(students.keys),
    identity: students.identity.map((naming) => namingAt(naming, rows)),
    person: rows.map((row) => students.person[row]),
    term: rows.map((row) => students.term[row]),
    startDays: pick(students.startDays, rows),
  };
}
