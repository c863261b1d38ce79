// The lotteries and cutoffs in a project's record of its weekly lists, and who was contacted.
import { dayOf } from '../../read/dates';
import { contactsByRow, isAttempt } from '../../results/contacts';
import type { Contact } from '../../results/weeks/contact';
import { cutsOf } from '../../results/weeks/cuts';
import { listsInTime } from '../../results/weeks/held-up';
import { listedIn, type Register, type WeekRecord } from '../../results/weeks/memory';
import type { Remembering } from '../../results/weeks/occasion';
import { linksTo } from '../../results/weeks/register';
import { append } from '../../roster/columns';
import { personAt } from '../../roster/person';
import type { TermSettings } from '../../roster/resolved';
import type { Study } from '../../study/study';
import type { Placed } from './by-cutoff';
import type { Entrant } from './by-lottery';
import { withUnripeWaiting, type Case } from './cases';
import { isPlacedInTime, timeOf } from './stays';

interface Term {
  id: number;
  isRunning: boolean;
  lists: WeekRecord[];
  students: Register;
  rowOf: Int32Array;
  /** By place in the register: the days, since 1970, of the attempts to reach them in this term. */
  attempts: Map<number, number[]>;
}

export interface Recorded {
  entrants: Entrant[];
  placed: Placed[];
}

/** Those who left the class have no row, so contacts are found through the register. */
function attemptsIn(
  { memory: { contacts, students } }: Remembering,
  term: number,
  counts: (contact: Contact) => boolean = () => true,
): Term['attempts'] {
  const attempts = new Map<number, number[]>();
  for (const [entry, own] of contactsByRow(contacts, students))
    for (const contact of own)
      if (students.term[entry] === term && contact.term === term && isAttempt(contact) && counts(contact))
        append(attempts, entry, dayOf(contact.date));
  return attempts;
}

/** The last day that a list's exports show; NaN where they are undated. */
const dayOfList = ({ until, downloaded }: WeekRecord): number => dayOf(until ?? downloaded ?? '');

/** Makes the cases of one list. A contact that an earlier list brought about is not this one's doing. */
function casesOf(term: Term, list: WeekRecord): (entry: number, isOn: boolean) => Case {
  const { id, lists, attempts, students, rowOf } = term;
  const listedBefore = new Set(lists.slice(0, lists.indexOf(list)).flatMap((each) => [...listedIn(each)]));
  const day = dayOfList(list);
  const isContacted = (entry: number): boolean =>
    !!attempts.get(entry)?.some((made) => !(listedBefore.has(entry) && made < day));
  return (entry, isOn) => ({
    row: rowOf[entry],
    person: students.keys[entry],
    isOn,
    isContacted: attempts.size ? isContacted(entry) : undefined,
    period: String(id),
    isWaiting: term.isRunning,
  });
}

/** A concern by signs runs to 100. */
const scaleOf = ({ by }: WeekRecord): number => (by === 'signs' ? 100 : 1);

/** Each person counts by their first draw, since who is in a later one depends on how the first fell. */
function entrantsIn(term: Term, seen = new Set<string>()): Entrant[] {
  return term.lists.flatMap((list) => {
    if (!list.lottery) return [];
    const caseOf = casesOf(term, list);
    const period = `${term.id}/${list.lottery.period}`;
    const entrants = list.lottery.draws.flatMap(({ pool, drawn, scores }) => {
      const [isDrawn, stratum] = [new Set(drawn), `${period}/${drawn.length / pool.length}`];
      return pool
        .map((entry, i) => ({
          ...caseOf(entry, isDrawn.has(entry)),
          period,
          stratum,
          prior: (scores?.[i] ?? NaN) / scaleOf(list),
        }))
        .filter(({ person }) => !seen.has(person));
    });
    for (const { person } of entrants) seen.add(person);
    return entrants;
  });
}

/** The list that was in force when contact began. Later ones are blurred by the help already given. */
function listActedOn({ lists, attempts }: Term): WeekRecord | undefined {
  const first = [...attempts.values()].flat().reduce((a, b) => Math.min(a, b), Infinity);
  return lists.findLast((list) => dayOfList(list) <= first) ?? lists[0];
}

/** A finished term with no contact in the record has nothing to compare. */
function placedIn(term: Term): Placed[] {
  const list = listActedOn(term);
  if (!list || (!term.isRunning && !term.attempts.size) || term.lists.some(({ lottery }) => lottery))
    return [];
  const caseOf = casesOf(term, list);
  return cutsOf(list).flatMap(({ entries, scores, listed }) => {
    if (!listed || listed === entries.length) return [];
    const cutoff = (scores[listed - 1] + scores[listed]) / 2;
    return entries.map((entry, i) => ({
      ...caseOf(entry, i < listed),
      distance: (scores[i] - cutoff) / scaleOf(list),
    }));
  });
}

/** An office's list is of those who had no outcome in its export, so that export may still be the latest. */
async function listsOf(inputs: Remembering, settings: TermSettings): Promise<WeekRecord[]> {
  const inTime = await listsInTime(inputs, settings);
  return inputs.memory.weeks.flatMap((list) => {
    if (list.term !== settings.id) return [];
    if (inTime.includes(list) || !list.isRunning) return [list];
    // An export that adds only the outcomes can pass for a correction, and so take over the list that was drawn.
    const draws = list.lottery?.draws.filter(({ isCarried }) => isCarried) ?? [];
    return draws.length ? [{ ...list, lottery: { ...list.lottery!, draws } }] : [];
  });
}

/** Only a lottery records the time of its list, so these records give no cutoff. */
function entrantsOfStays(study: Study, inputs: Remembering): Entrant[] {
  if (!isPlacedInTime(study)) return [];
  const { students, weeks } = inputs.memory;
  const seen = new Set<string>();
  return study.recipe.terms.flatMap(({ id }) => {
    const byPeriod = new Map<string | undefined, WeekRecord[]>();
    for (const list of weeks)
      if (list.term === id && list.lottery) append(byPeriod, list.lottery.period, list);
    return [...byPeriod].flatMap(([period, lists]) => {
      const time = timeOf(study, period);
      const rowOf = new Int32Array(students.keys.length).fill(-1);
      for (const { pool } of lists.flatMap(({ lottery }) => lottery!.draws))
        for (const entry of pool) rowOf[entry] = time.rowOf(personAt(students, entry));
      const attempts = attemptsIn(inputs, id, (contact) => time.reaches(contact.period));
      return entrantsIn({ id, isRunning: time.isWaiting, lists, students, rowOf, attempts }, seen);
    });
  });
}

export async function readRecord(study: Study, inputs: Remembering): Promise<Recorded> {
  const { roster, recipe } = study;
  const { students, weeks } = inputs.memory;
  // A row's number is someone else's in the next export.
  if (!weeks.length || !students.identity.length) return { entrants: [], placed: [] };
  if (roster.progress?.byTerm)
    return { entrants: withUnripeWaiting(roster, entrantsOfStays(study, inputs)), placed: [] };
  const { rowOf } = linksTo(students, study, 'all');
  const terms = await Promise.all(
    recipe.terms.map(async (settings): Promise<Term> => ({
      id: settings.id,
      isRunning: !!settings.running,
      lists: await listsOf(inputs, settings),
      students,
      rowOf,
      attempts: attemptsIn(inputs, settings.id),
    })),
  );
  return {
    entrants: withUnripeWaiting(
      roster,
      terms.flatMap((term) => entrantsIn(term)),
    ),
    placed: withUnripeWaiting(roster, terms.flatMap(placedIn)),
  };
}

/** Parallel to the roster: 1 for a student whom the record shows to have been contacted in their own term. */
export function contactedInRecord(study: Study, { memory }: Remembering): Uint8Array {
  const { roster, recipe } = study;
  const contacted = new Uint8Array(roster.ids.length);
  if (roster.progress?.byTerm) {
    for (const { period, person } of memory.contacts.filter(isAttempt)) {
      const row = timeOf(study, period).rowOf(person);
      if (row >= 0) contacted[row] = 1;
    }
    return contacted;
  }
  for (const [row, own] of contactsByRow(memory.contacts, roster))
    contacted[row] = Number(
      own.some((each) => isAttempt(each) && each.term === recipe.terms[roster.term[row]].id),
    );
  return contacted;
}

/** How many were contacted at a time whose outcomes are not in. Such a time may have no rows at all. */
export function waitingAmongStays(study: Study, { memory }: Remembering): number {
  const waiting = memory.contacts.filter(isAttempt).filter(({ period, person }) => {
    const time = timeOf(study, period);
    return time.isWaiting || Number.isNaN(study.roster.outcome.values[time.rowOf(person)]);
  });
  return new Set(waiting.map(({ person }) => person.key)).size;
}
