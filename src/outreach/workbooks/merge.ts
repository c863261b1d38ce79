// Merges the rows that have come back into the record. Twice is the same as once.
import { contactsByRow, type Enrolled } from '../../results/contacts';
import { MOST_CONTACTS, type Contact } from '../../results/weeks/contact';
import type { Memory } from '../../results/weeks/memory';
import type { HeldRow, Origin, ReturnedRow, Version } from '../../results/weeks/returns';
import { append } from '../../roster/columns';
import { byName } from '../../text/format';
import { problem } from '../../text/problem';
import { newContact, withVersion, type Effect } from './entries';
import { placer, returnsOf, rowDigest, withReturns, type Placed } from './held';
import { digestOf } from './reference';
import { detailsFrom, likeness, saySame, typedKey } from './versions';

/** What became of the rows. Of the new entries, some had no date, and some had cells that were kept as text. */
export type Tally = Record<Effect | 'added' | 'held' | 'undated' | 'unread', number>;

const versionOf = ({ typed, file, savedAt, savedBy }: Placed): Version => ({ typed, file, savedAt, savedBy });

const isOfBook = (origin: Origin, { book }: Placed): boolean => origin.book === book || !origin.book || !book;

/** The record, while rows are merged into it. */
class Merge {
  readonly tally: Tally = {
    added: 0,
    corrected: 0,
    conflicts: 0,
    known: 0,
    older: 0,
    held: 0,
    undated: 0,
    unread: 0,
  };
  readonly contacts: Map<string, Contact>;
  readonly origins: Map<string, Origin>;
  /** The ids of the entries made so far, by their student's key. */
  private readonly made = new Map<string, string[]>();

  constructor(
    private readonly study: Enrolled,
    private readonly memory: Memory,
  ) {
    this.contacts = new Map(memory.contacts.map((contact) => [contact.id, contact]));
    this.origins = new Map(returnsOf(memory).origins.map((origin) => [origin.id, origin]));
  }

  /** One student's rows in one sheet. No two of them are the same entry. */
  take(rows: Placed[], hasRowsHeld: boolean): void {
    const { people, row } = rows[0].student;
    const before = contactsByRow(this.memory.contacts, people).get(row) ?? [];
    const free = new Set([...before.map(({ id }) => id), ...(this.made.get(people.keys[row]) ?? [])]);
    const unseen = new Set(rows);
    const met: string[] = [];
    for (const each of rows) {
      const id = [...free].find((other) => this.isSeenIn(other, each));
      if (id === undefined) continue;
      free.delete(id);
      unseen.delete(each);
      met.push(id);
      this.tally.known++;
    }
    const pairs = [...unseen]
      .flatMap((each) => [...free].map((id) => ({ each, id, score: this.likenessTo(id, each) })))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || byName(a.id, b.id));
    for (const { each, id } of pairs) {
      if (!unseen.has(each) || !free.delete(id)) continue;
      unseen.delete(each);
      met.push(id);
      this.revise(id, each);
    }
    for (const each of unseen) met.push(this.add(each));
    if (hasRowsHeld) for (const id of met) this.noteSheet(id, rows[0].sheet);
  }

  private noteSheet(id: string, sheet: string): void {
    const origin = this.origins.get(id);
    if (origin) this.origins.set(id, { ...origin, sheets: [...new Set(origin.sheets).add(sheet)] });
  }

  /** A dated row is known from any file, or from the page. Last week's bare tick is not this week's. */
  private isSeenIn(id: string, row: Placed): boolean {
    const [contact, origin] = [this.contacts.get(id)!, this.origins.get(id)];
    const isSameRow = ({ typed }: Version): boolean => typedKey(typed) === typedKey(row.typed);
    if (origin && isOfBook(origin, row)) return origin.versions.some(isSameRow);
    const details = detailsFrom(row.typed, row);
    return !!row.typed.date && [contact, ...contact.earlier].some((each) => saySame(each, details));
  }

  private likenessTo(id: string, row: Placed): number {
    const origin = this.origins.get(id);
    if (!origin || !isOfBook(origin, row) || origin.sheets?.includes(row.sheet)) return 0;
    return Math.max(...origin.versions.map(({ typed }) => likeness(typed, row.typed, row)));
  }

  private revise(id: string, row: Placed): void {
    const origin = this.origins.get(id)!;
    const entry = {
      contact: this.contacts.get(id)!,
      origin: { ...origin, listDate: origin.listDate ?? row.listDate },
    };
    const [revised, effect] = withVersion(entry, versionOf(row));
    this.contacts.set(id, revised.contact);
    this.origins.set(id, revised.origin);
    this.tally[effect]++;
  }

  private add(row: Placed): string {
    const { student, book, listDate, typed } = row;
    const key = student.people.keys[student.row];
    let id = `file-${digestOf(`${book}|${key}|${typedKey(typed)}`)}`;
    while (this.contacts.has(id)) id += '+';
    this.contacts.set(id, newContact(this.study, student, detailsFrom(typed, row), id));
    this.origins.set(id, { id, book, listDate, versions: [versionOf(row)], taken: 0, open: [] });
    append(this.made, key, id);
    this.tally.added++;
    if (!typed.date) this.tally.undated++;
    if (typed.unread) this.tally.unread++;
    return id;
  }
}

export const withWaiting = (memory: Memory, rows: ReturnedRow[]): Memory =>
  rows.length ? withReturns(memory, { waiting: [...returnsOf(memory).waiting, ...rows] }) : memory;

/** Merges the waiting rows, and any that were held and can now be placed. */
export function merged(memory: Memory, study: Enrolled, today: string): { memory: Memory; tally: Tally } {
  const { waiting, held: heldBefore, discarded } = returnsOf(memory);
  const [merge, place, gone] = [new Merge(study, memory), placer(study, memory, today), new Set(discarded)];
  const held = new Map<string, HeldRow>();
  const groups = new Map<string, Placed[]>();
  const heldSheets = new Set(heldBefore.map((row) => row.sheet + rowDigest(row)));
  // A sheet that is dropped again brings the rows that are held from it.
  const fresh = waiting.filter((row) => !heldSheets.has(row.sheet + rowDigest(row)));
  for (const row of [...heldBefore, ...fresh]) {
    if (gone.size && gone.has(rowDigest(row))) continue;
    const placed = place(row);
    if ('student' in placed)
      append(groups, `${placed.student.people.keys[placed.student.row]}|${row.sheet}`, placed);
    else if (!held.has(rowDigest(row))) held.set(rowDigest(row), placed);
  }
  const unfinished = new Set([...held.values()].map(({ sheet }) => sheet));
  for (const rows of groups.values()) merge.take(rows, unfinished.has(rows[0].sheet));
  const count = merge.contacts.size;
  if (count > MOST_CONTACTS) throw problem('contacts.tooMany', { most: MOST_CONTACTS, count });
  const returns = { waiting: [], held: [...held.values()], origins: [...merge.origins.values()] };
  return {
    memory: withReturns({ ...memory, contacts: [...merge.contacts.values()] }, returns),
    tally: { ...merge.tally, held: new Set(waiting.map(rowDigest).filter((each) => held.has(each))).size },
  };
}
