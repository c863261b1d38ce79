import { cached } from '../read/cache';
import { byName, counted, listed, percent, quoted } from '../text/format';
import { buildActivity } from './activity';
import { categoryOf } from './cells';
import { buildMarks } from './dated-marks';
import { resourcesOf, type Placed } from './events';
import { studentOfPerson } from './join';
import { leaveOut } from './ledger';
import type { DatedTerm } from './merge';
import type { Names } from './names';
import type { Activity, Roster } from './roster';
import type { Source } from './term';

/** Counting a large log takes seconds, so it is redone only when its own inputs change. */
const slotFor = cached<
  object,
  [joins: object[], inputs: string],
  { counts?: ReturnType<typeof buildActivity> }
>(() => ({}), 1);

function shareOn(
  { resources, resource, count, start }: Activity,
  unknown: Set<string>,
  isInTerm: (row: number) => boolean,
): number {
  const isKnown = resources.map((name) => !unknown.has(name));
  let [known, all] = [0, 0];
  for (let row = 0; row < start.length - 1; row++) {
    for (let entry = start[row]; isInTerm(row) && entry < start[row + 1]; entry++) {
      all += count[entry];
      if (isKnown[resource[entry]]) known += count[entry];
    }
  }
  return all ? known / all : 1;
}

/**
 * The activity and dated marks of all terms, laid out by roster row.
 * @param rowOf For the students of each term in turn, their row or −1.
 */
export function gatherRecords(
  terms: DatedTerm[],
  rowOf: Int32Array,
  termOf: Int32Array,
  names: Names,
  markingDelay: number,
  notes: string[],
): Pick<Roster, 'activity' | 'marks' | 'matchedShare'> {
  const [logs, marks, classes]: [Placed[], Placed[], string[]] = [[], [], []];
  let [offset, unknown] = [0, [] as string[]];
  terms.forEach((term, t) => {
    const rows = rowOf.subarray(offset, (offset += term.students.ids.length));
    const { known, unmatched } = names.match([...new Set(term.logs.flatMap(resourcesOf))]);
    const placed = (source: Source): Placed => ({
      ...source,
      rowOfPerson: studentOfPerson(source.join).map((student) => (student < 0 ? -1 : rows[student])),
      startDay: term.startDay,
      names: known,
    });
    logs.push(...term.logs.map(placed).sort((a, b) => byName(a.report.label, b.report.label)));
    marks.push(...term.marks.map(placed));
    rows.forEach((row, student) => row >= 0 && (classes[row] = `${t}/${term.students.classes[student]}`));
    unknown = unmatched;
  });

  const found: ReturnType<typeof gatherRecords> = { matchedShare: 1 };
  if (marks.length)
    found.marks = buildMarks(marks, Int32Array.from(categoryOf(classes).values), markingDelay);
  if (!logs.length) return found;

  const inputs = JSON.stringify([
    rowOf.join(),
    logs.map(({ settings, startDay, names }) => [settings, startDay, [...names].filter(([a, b]) => a !== b)]),
  ]);
  const { activity, dropped } = (slotFor(
    logs[0].join,
    logs.map(({ join }) => join),
    inputs,
  ).counts ??= buildActivity(logs, termOf.length));
  logs.forEach(({ report }, i) => {
    leaveOut(report, 'events with no time that can be read', dropped[i].undated);
    leaveOut(report, 'also in another download', dropped[i].repeated);
  });
  if (!unknown.length) return { ...found, activity };
  const matchedShare = shareOn(activity, new Set(unknown), (row) => termOf[row] === terms.length - 1);
  if (matchedShare < 1) {
    notes.push(
      `${counted(unknown.length, 'resource')} of the latest term ${unknown.length > 1 ? 'have' : 'has'} no match in what was trained on ` +
        `(${listed(unknown.map(quoted), 3)}), and took ${percent(1 - matchedShare)} of its activity. It counts toward each student’s habits; an earlier resource with no match is unknown, not unopened.`,
    );
  }
  return { ...found, activity, matchedShare };
}
