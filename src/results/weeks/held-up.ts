// How the lists that were shown during a term compare with what happened. They were drawn up with no hindsight.
import { shareEstimate, type Estimate } from '../../evaluate/estimate';
import { dayOf } from '../../read/dates';
import type { TermSettings } from '../../roster/resolved';
import { atRiskOf } from '../../score/risks';
import type { Study } from '../../study/study';
import { listedIn, type WeekRecord } from './memory';
import { exportsOf, type Remembering } from './occasion';
import { enrolledIn, linksTo } from './register';
import { nameOfList, type ListName } from './timing';

export interface Tally {
  students: number;
  atRisk: number;
}

export interface HeldWeek extends ListName, Pick<WeekRecord, 'by'> {
  /** Of that week's class and of its list as shown, those who have an outcome. */
  all: Tally;
  listed: Tally;
  /** Of those listed, the share who were at risk; and of those at risk, the share who were listed. */
  precision?: Estimate;
  recall?: Estimate;
  /** How many at risk a list of the same length would hold if it were drawn by lot. */
  byChance: number;
  /** Those listed who have no outcome, as when the final export leaves out whoever dropped the course. */
  unknown: number;
  /** Those whom the user added, and took off. */
  added: Tally;
  removed: Tally;
}

export interface HeldTerm {
  name: string;
  weeks: HeldWeek[];
  /** Those at risk who were in any week's class, and how many of them were on any of these lists. */
  atRisk: number;
  everListed: number;
}

/** An office's leavers are settled years before its graduates, so a list is judged once nearly all are. */
const MOST_WAITING = 0.1;

function tallyOf(entries: Iterable<number>, outcomeOf: (entry: number) => number): Tally {
  const known = Array.from(entries, outcomeOf).filter((outcome) => !Number.isNaN(outcome));
  return { students: known.length, atRisk: known.filter(Boolean).length };
}

function heldWeek(record: WeekRecord, name: ListName, outcomeOf: (entry: number) => number): HeldWeek {
  const shown = listedIn(record);
  const chosen = new Set(record.members.subarray(0, record.chosen));
  const [all, listed] = [tallyOf(record.members, outcomeOf), tallyOf(shown, outcomeOf)];
  const onlyIn = (some: Set<number>, others: Set<number>): Tally =>
    tallyOf(
      [...some].filter((entry) => !others.has(entry)),
      outcomeOf,
    );
  return {
    ...name,
    by: record.by,
    all,
    listed,
    precision: listed.students ? shareEstimate(listed.atRisk, listed.students) : undefined,
    recall: all.atRisk ? shareEstimate(listed.atRisk, all.atRisk) : undefined,
    byChance: (listed.students * all.atRisk) / all.students,
    unknown: shown.size - listed.students,
    added: onlyIn(shown, chosen),
    removed: onlyIn(chosen, shown),
  };
}

/** A later list of the same week may have had a newer gradebook beside an old log. */
const isFirstOfWeek = ({ week }: ListName, i: number, all: ListName[]): boolean =>
  week === undefined || all.findIndex((each) => each.week === week) === i;

/** A term's lists, less any that was drawn up from its final marks. */
export async function listsInTime(inputs: Remembering, settings: TermSettings): Promise<WeekRecord[]> {
  const records = inputs.memory.weeks.filter(({ term }) => term === settings.id);
  if (settings.running || !records.length) return records;
  const finals = (await exportsOf(inputs, settings)).filter(({ kind }) => kind === 'class');
  const knewOutcomes = ({ exports }: WeekRecord): boolean =>
    exports.some(({ stamp }) => finals.some((each) => each.stamp === stamp));
  return records.filter((record) => !knewOutcomes(record));
}

async function heldTerm(study: Study, inputs: Remembering, t: number): Promise<HeldTerm | undefined> {
  const { roster, recipe } = study;
  const settings = recipe.terms[t];
  const records = inputs.memory.weeks.filter(({ term }) => term === settings.id);
  if (settings.running || !records.length) return undefined;
  const inTime = await listsInTime(inputs, settings);
  const { rowOf } = linksTo(inputs.memory.students, study, 'all');
  const atRisk = atRiskOf(roster, recipe.outcome.passMark);
  const outcomeOf = (entry: number): number => atRisk[rowOf[entry]] ?? NaN;
  const isSettled = ({ members, isRunning }: WeekRecord): boolean => {
    const present = members.filter((entry) => rowOf[entry] >= 0);
    const waiting = present.filter((entry) => Number.isNaN(outcomeOf(entry))).length;
    return waiting < present.length && (isRunning || waiting <= MOST_WAITING * present.length);
  };
  const names = records.map((record, i) => nameOfList(dayOf(settings.start ?? ''), record, i));
  const judged = records.filter(
    (record, i) => isFirstOfWeek(names[i], i, names) && inTime.includes(record) && isSettled(record),
  );
  if (!judged.length) return undefined;
  const atRiskAmong = (entriesIn: (record: WeekRecord) => Iterable<number>): number =>
    tallyOf(new Set(judged.flatMap((record) => [...entriesIn(record)])), outcomeOf).atRisk;
  return {
    name: settings.name,
    weeks: judged.map((record) => heldWeek(record, names[records.indexOf(record)], outcomeOf)),
    atRisk: atRiskAmong(({ members }) => members),
    everListed: atRiskAmong(listedIn),
  };
}

/** The finished terms that have lists to judge, the latest first. */
export async function heldUp(study: Study, inputs: Remembering): Promise<HeldTerm[]> {
  // A row for each term stayed has an outcome for each, and a row's number is someone else's in the next export.
  if (study.roster.progress?.byTerm || !inputs.memory.weeks.length || !enrolledIn(study).identity.length)
    return [];
  const terms = await Promise.all(study.recipe.terms.map((_, t) => heldTerm(study, inputs, t)));
  return terms.filter((term) => term !== undefined).reverse();
}
