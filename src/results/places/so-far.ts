// What the term has so far settled about the list's places: who has been reached, and who has been in a draw.
import type { Lot } from '../../decide/lottery';
import type { Study } from '../../study/study';
import { contactsInTerm, hasBeenReached } from '../contact-status';
import { contactsByRow, isAttempt, periodOf } from '../contacts';
import type { SoFar } from '../decision';
import type { Draw, Memory, WeekRecord } from '../weeks/memory';
import type { Place } from '../weeks/occasion';
import { enrolledIn, linksTo } from '../weeks/register';

/** For each student who has been reached this term, the id of an entry that shows it. */
export function reachingEntries({ contacts }: Memory, study: Study): string[] {
  const inTerm = [...contactsInTerm(contacts, study).values()];
  return [...new Set(inTerm.flatMap((own) => own.find((each) => hasBeenReached([each]))?.id ?? []))];
}

/** The entries that count for a list are settled when it first appears, so that working down it moves nobody. */
export function entriesCounted(memory: Memory, study: Study, { own, isPast, earlier, now }: Place): string[] {
  if (own) return own.reached ?? [];
  if (!isPast) return reachingEntries(memory, study);
  return memory.weeks.filter(({ term }) => term === now.term)[earlier.length]?.reached ?? [];
}

/** An entry that was made by mistake keeps nobody off the list. */
function reachedBefore(memory: Memory, study: Study, place: Place): Set<number> {
  const counted = new Set(entriesCounted(memory, study, place));
  const rows = [...contactsByRow(memory.contacts, study.roster)].filter(([, own]) =>
    own.some(({ id, isWithdrawn }) => counted.has(id) && !isWithdrawn),
  );
  return new Set(rows.map(([row]) => row));
}

/** A draw stands for good once anyone has been contacted since, or the project has been closed. */
export const isFixed = ({ contacts }: Memory, { openFrom }: Draw): boolean =>
  openFrom === undefined || contacts.slice(openFrom).some(isAttempt);

export const fixedDraws = (memory: Memory, record?: WeekRecord): Draw[] =>
  record?.lottery?.draws.filter((draw) => isFixed(memory, draw)) ?? [];

function firstLots(memory: Memory, study: Study, { earlier, own }: Place): Map<number, Lot> {
  const { rowOf } = linksTo(memory.students, study, 'waiting');
  const lots = new Map<number, Lot>();
  function enter(draws: Draw[], isOfThisList: boolean): void {
    for (const { pool, drawn } of draws) {
      const winners = new Set(drawn);
      for (const entry of pool)
        if (rowOf[entry] >= 0 && !lots.has(rowOf[entry]))
          lots.set(rowOf[entry], { isDrawn: winners.has(entry), isOfThisList });
    }
  }
  const period = periodOf(study);
  // A row's number is someone else's in the next export.
  const before = enrolledIn(study).identity.length ? earlier : [];
  for (const { lottery } of before) if (lottery && lottery.period === period) enter(lottery.draws, false);
  // A ticket is a person's, so one that has been seen cannot make a fair draw in another of their courses.
  const { person } = study.roster;
  const ofPerson = new Map([...lots].reverse().map(([row, lot]) => [person[row], lot]));
  person.forEach((own, row) => {
    if (ofPerson.has(own) && !lots.has(row)) lots.set(row, ofPerson.get(own)!);
  });
  enter(fixedDraws(memory, own), true);
  return lots;
}

export function soFarIn(memory: Memory, study: Study, place: Place): SoFar {
  const { skipReached, lottery } = study.recipe.decision;
  return {
    reached: skipReached ? reachedBefore(memory, study, place) : new Set(),
    lots: lottery ? firstLots(memory, study, place) : new Map(),
    seed: memory.lotteries?.find(({ term }) => term === place.now.term)?.seed,
  };
}

/** Lets those who have been reached since a record's list appeared give up their places too. */
export function withReachedCounted<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  study: Study,
  { now }: Place,
): Inputs {
  const { memory } = inputs;
  const own = memory.weeks.findLast(({ term }) => term === now.term);
  const reached = reachingEntries(memory, study);
  const weeks = memory.weeks.map((record) => (record === own ? { ...record, reached } : record));
  return { ...inputs, memory: { ...memory, weeks } };
}
