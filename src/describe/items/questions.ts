// Asks about the names that nothing in the files matches.
import { isMarked } from '../../read/layouts/progress';
import { outOf } from '../../read/out-of';
import { named } from '../../roster/columns';
import { own, type ColumnDraft } from '../../roster/settings';
import { message } from '../../text/message';
import { nearlySame, wordsOf } from '../../text/spelling';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';
import type { Known, Matched } from './match';
import { isNamedAsWork, isWork, lasting } from './names';

const MOST_COMPARED = 300;
const MOST_OFFERED = 8;

const saying = (label: Choice['label'], name: string, same: string): Choice => ({
  label,
  changes: [[['sameAs', name], same]],
});

function askIfSame(inquiry: Inquiry, name: string, earlier: string, shown = name): void {
  inquiry.ask({
    kind: 'sameName',
    text: message('ask.sameName', { name: shown, earlier }),
    choices: [saying(message('ask.same'), name, earlier), saying(message('ask.different'), name, name)],
    holdsUp: false,
  });
}

/** A resource, or a column that is no piece of work, is asked about only where an earlier name is nearly its own. */
export function askAboutNearNames(inquiry: Inquiry, unmatched: string[], free: string[]): void {
  const candidates = free.slice(0, MOST_COMPARED).map((name) => ({ words: wordsOf(lasting(name)), name }));
  for (const name of unmatched.slice(0, MOST_COMPARED).filter((each) => !own(inquiry.draft.sameAs, each))) {
    const words = wordsOf(lasting(name));
    const earlier = candidates.find((each) => nearlySame(words, each.words))?.name;
    if (earlier) askIfSame(inquiry, name, earlier);
  }
}

/** A piece of work, with its place among those that are unmatched, from 0 to 1. */
interface Placed {
  name: string;
  place: number;
  outOf?: number;
}

const placed = <Item>(items: Item[]): (Item & { place: number })[] =>
  items.map((item, i) => ({ ...item, place: (i + 0.5) / items.length }));

/** Words in common count for most, then the place in the gradebook, then the points. */
function likeness(a: Placed, b: Placed): number {
  const [ours, theirs] = [a, b].map(({ name }) => wordsOf(lasting(name)));
  const shared = ours.filter((word) => theirs.includes(word)).length;
  const ofWords = nearlySame(ours, theirs) ? 1 : (2 * shared) / (ours.length + theirs.length || 1);
  return 2 * ofWords - Math.abs(a.place - b.place) + (a.outOf && a.outOf === b.outOf ? 0.25 : 0);
}

const likeliestFor = <Other extends Placed>(item: Placed, others: Other[]): Other[] =>
  others.toSorted((a, b) => likeness(item, b) - likeness(item, a)).slice(0, MOST_OFFERED);

const asItems = (matches: Matched[]): (Matched & Placed)[] =>
  placed(matches.map((each) => ({ ...each, name: each.column.name, outOf: outOf(each.column) })));

/** A piece of work may be renamed outright, so any earlier one that is left over is offered once it has marks. */
export function askAboutWork(inquiry: Inquiry, open: Matched[], free: Known[]): void {
  const [items, earlier] = [asItems(open.slice(0, MOST_COMPARED)), placed(free.slice(0, MOST_COMPARED))];
  if (!earlier.length) return;
  for (const item of items.filter(({ column }) => isMarked(column))) {
    const { name, known } = item;
    const candidates = likeliestFor(item, earlier);
    const isLikely = likeliestFor(candidates[0], items)[0] === item;
    if (isLikely && candidates.length === 1) {
      askIfSame(inquiry, known, candidates[0].name, name);
      continue;
    }
    const same = candidates.map((each) => saying(each.name, known, each.name));
    const isNew = saying(message('items.isNew'), known, known);
    inquiry.ask({
      kind: 'sameName',
      text: message('items.which', { name }),
      choices: isLikely ? [...same, isNew] : [isNew, ...same],
      holdsUp: false,
    });
  }
}

const isUsersOwn = (entry?: ColumnDraft): boolean => !!entry && (!entry.proposed || !!entry.knownFrom);

/** Work that was renamed before it had marks leaves its settings behind, with nothing to prove where they belong. */
export function askAboutSettingsLeft(inquiry: Inquiry, latest: Matched[], everKnown: Known[]): void {
  const { columns = {}, sameAs, derived = [] } = inquiry.draft;
  const isGone = (name: string): boolean => !named(everKnown, name) && !named(derived, name);
  const left = Object.entries(columns)
    .filter(([name, entry]) => isUsersOwn(entry) && isGone(name) && !own(sameAs, name))
    .filter(([name, { isMark, knownFrom }]) => isMark ?? (knownFrom || isNamedAsWork(name)));
  const items = asItems(
    latest.filter(
      ({ column, known, isOpen }) => isOpen && isWork(column) && !isUsersOwn(own(columns, known)),
    ),
  );
  if (!items.length) return;
  for (const gone of placed(left.map(([name]) => ({ name })))) {
    const choices = likeliestFor(gone, items).map(({ name, known }) => saying(name, known, gone.name));
    inquiry.ask({
      kind: 'sameName',
      text: message('items.whichNow', { name: gone.name }),
      choices: [...choices, saying(message('items.isGone'), gone.name, gone.name)],
      holdsUp: false,
    });
  }
}
