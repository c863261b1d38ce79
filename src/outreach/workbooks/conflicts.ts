// Entries of which a file has another version, where nothing proves which is right.
import type { Contact, ContactDetails } from '../../results/weeks/contact';
import type { Memory } from '../../results/weeks/memory';
import type { Origin } from '../../results/weeks/returns';
import { detailsAt, withPassedOver, withVersionTaken, type Entry } from './entries';
import { returnsOf, withReturns } from './held';
import { saySame } from './versions';

export interface Conflict extends Entry {
  /** Which of the origin's versions. */
  place: number;
  theirs: ContactDetails;
  file: string;
  /** The file that the record goes by. None where the entry was changed in the project. */
  ourFile?: string;
}

export function conflictsIn(memory: Memory): Conflict[] {
  const disputed = returnsOf(memory).origins.filter(({ open }) => open.length);
  const contacts = new Map(disputed.length ? memory.contacts.map((each) => [each.id, each]) : []);
  return disputed.flatMap((origin) => {
    const contact = contacts.get(origin.id);
    if (!contact) return [];
    const { versions, taken, open } = origin;
    const ourFile = saySame(contact, detailsAt(origin, taken)) ? versions[taken].file : undefined;
    return open
      .map((place) => ({
        contact,
        origin,
        place,
        ourFile,
        theirs: detailsAt(origin, place),
        file: versions[place].file,
      }))
      .filter(({ theirs }) => !saySame(contact, theirs));
  });
}

export type Side = 'ours' | 'theirs' | 'both';

function settled({ contact, origin, place, theirs }: Conflict, side: Side): Entry[] {
  if (side === 'theirs') return [withVersionTaken({ contact, origin }, place)];
  const open = origin.open.filter((each) => each !== place);
  if (side === 'ours')
    return [{ contact: withPassedOver(contact, origin, [place]), origin: { ...origin, open } }];
  const moved = (each: number): number => each - Number(each > place);
  const versions = origin.versions.toSpliced(place, 1);
  const id = `${contact.id}/${contact.earlier.length}.${origin.versions.length}`;
  return [
    { contact, origin: { ...origin, versions, taken: moved(origin.taken), open: open.map(moved) } },
    {
      contact: { ...contact, ...theirs, isWithdrawn: undefined, id, earlier: [] },
      origin: { ...origin, id, versions: [origin.versions[place]], taken: 0, open: [] },
    },
  ];
}

/** The side that is not chosen stays among the entry's earlier versions. With both, it becomes an entry of its own. */
export function withSideChosen(memory: Memory, conflict: Conflict, side: Side): Memory {
  const [own, other] = settled(conflict, side);
  while (other && memory.contacts.some(({ id }) => id === other.contact.id))
    other.origin.id = other.contact.id += '+';
  const replaced = <Own extends Contact | Origin>(all: Own[], first: Own, second?: Own): Own[] =>
    all.map((each) => (each.id === first.id ? first : each)).concat(second ?? []);
  return withReturns(
    { ...memory, contacts: replaced(memory.contacts, own.contact, other?.contact) },
    { origins: replaced(returnsOf(memory).origins, own.origin, other?.origin) },
  );
}
