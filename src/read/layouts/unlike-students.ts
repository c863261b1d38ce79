// Who in a log behaves as no student does, told with no word of its language.
import type { Column } from '../table';

interface Deeds {
  actor: Column;
  event: Column;
  affected?: Column;
}

/** In a smaller class, any kind of event may be only a few people's. */
const FEWEST_PEOPLE = 20;
/** A kind of event is rare where no more people than this have it. */
const RARE = { people: 4, share: 0.05 };
/** A student opens the course and its pages, like everyone else, on the way to anything rare. */
const NEARLY_ALL_RARE = { events: 10, share: 0.95 };
/** A student may look at some profiles, or assess a few classmates. */
const MANY_OTHERS = { people: 10, share: 0.5 };

/** The codes of those who did next to nothing that the class does. */
function withRareEvents({ actor, event }: Deeds): number[] {
  const people = actor.values.length;
  if (people < FEWEST_PEOPLE) return [];
  const most = Math.max(RARE.people, RARE.share * people);
  const doers = event.values.map(() => new Set<number>());
  const isRare = new Uint8Array(doers.length).fill(1);
  for (let row = 0; row < event.codes.length; row++) {
    const kind = event.codes[row];
    if (isRare[kind] && doers[kind].add(actor.codes[row]).size > most) isRare[kind] = 0;
  }
  const [all, rare] = [new Uint32Array(people), new Uint32Array(people)];
  for (let row = 0; row < event.codes.length; row++) {
    all[actor.codes[row]]++;
    rare[actor.codes[row]] += isRare[event.codes[row]];
  }
  return [...all.keys()].filter(
    (code) => rare[code] >= Math.max(NEARLY_ALL_RARE.events, NEARLY_ALL_RARE.share * all[code]),
  );
}

/** The codes of those whose events were about most of the class. */
function actingOnMany({ actor, affected }: Deeds): number[] {
  if (!affected) return [];
  const isSomeone = affected.values.map((name) => name !== '' && name !== '-');
  const others = new Map<number, Set<number>>();
  for (let row = 0; row < actor.codes.length; row++) {
    if (!isSomeone[affected.codes[row]]) continue;
    const code = actor.codes[row];
    if (!others.has(code)) others.set(code, new Set());
    others.get(code)!.add(affected.codes[row]);
  }
  const fewest = Math.max(MANY_OTHERS.people, MANY_OTHERS.share * actor.values.length);
  return [...others].filter(([, some]) => some.size > fewest).map(([code]) => code);
}

/** @param idAt The id of a row's actor, or nothing. */
export function unlikeStudents(deeds: Deeds, idAt: (row: number) => string): string[] {
  const { codes, values } = deeds.actor;
  const found = [...withRareEvents(deeds), ...actingOnMany(deeds)];
  // The site's own events have no actor's name, and may be described as the student's.
  const wanted = new Set(found.filter((code) => values[code] !== '' && values[code] !== '-'));
  const ids: string[] = [];
  for (let row = 0; row < codes.length && wanted.size; row++) {
    const id = wanted.has(codes[row]) && idAt(row);
    if (!id) continue;
    ids.push(id);
    wanted.delete(codes[row]);
  }
  return ids;
}
