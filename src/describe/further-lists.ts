import { sum } from '../numeric/summary';
import type { Change } from '../recipe/paths';
import { naturally } from '../roster/cells';
import { filledCount, titleOf } from '../roster/columns';
import { isRunning } from '../roster/settings';
import { message, quotedList } from '../text/message';
import * as words from '../text/words';
import type { Entry } from './entry';
import { MUCH_UNMARKED } from './finished';
import { byLikeHeaders, shareOnList } from './in-common';
import type { Inquiry } from './inquiry';
import { areOfOneThing, asNewerOrOlder } from './newer/list-choices';
import { asOwnTerms, termsServed } from './own-terms';
import { MOST_CHOICES, Obstacle, type Choice } from './question';
import { asWrongFiles } from './wrong-file';

const MOST_NAMED = 6;

/** Lists with like headers: those whose part in the term is settled, and the rest. */
interface Alike {
  settled: Entry[];
  fresh: Entry[];
}

const titleIn = ({ table }: Entry): string => titleOf(table);
const listsAmong = <Own extends Entry>(entries: Own[]): Own[] =>
  entries.filter(({ role }) => role === 'students').sort((a, b) => a.rank - b.rank);

function unsettledAmong(entries: Entry[], areAlike: (a: Entry, b: Entry) => boolean): Alike | undefined {
  const kinds = byLikeHeaders(listsAmong(entries), areAlike).map((lists): Alike => {
    const stated = lists.filter(({ draft }) => draft.role || draft.section);
    const hasSections = stated.some(({ draft }) => draft.section);
    const settled = hasSections ? stated : [...new Set([lists[0], ...stated])];
    return { settled, fresh: lists.filter((list) => !settled.includes(list)) };
  });
  const open = kinds.filter(({ fresh }) => fresh.length);
  // What the roster's own lists are decides where the others go.
  return open.find(({ settled, fresh }) => [...settled, ...fresh].includes(entries[0])) ?? open[0];
}

function asSections({ settled, fresh }: Alike): Choice {
  const lists = [...settled, ...fresh];
  const short = lists.map(
    ({ table, draft }) => draft.section ?? table.sheet ?? table.file.replace(/^.*\/|\.\w+$/g, ''),
  );
  const names = new Set(short).size === lists.length ? short : lists.map(titleIn);
  return {
    label: message('ask.listsAreSections', { count: fresh.length }),
    changes: lists.map(({ path }, i): Change => [[...path, 'section'], names[i]]),
  };
}

const filledPerRow = ({ table }: Entry): number => sum(table.columns.map(filledCount)) / table.rowCount;

/** By the numbers in their names. With none, a list that still lacks its results is likely the later. */
function earlierFirst(a: Entry, b: Entry): number {
  const areNumbered = [a, b].every((list) => /\d/.test(titleIn(list)));
  const fuller = areNumbered ? 0 : Math.round(filledPerRow(b)) - Math.round(filledPerRow(a));
  return fuller || naturally(titleIn(a), titleIn(b));
}

function asTerms(inquiry: Inquiry, position: number, entries: Entry[], { settled, fresh }: Alike): Choice[] {
  const inOrder = (parts: Entry[][]): Change[] => asOwnTerms(inquiry, position, entries, parts, settled);
  const singly = [settled, ...fresh.map((list) => [list])].sort(([a], [b]) => earlierFirst(a, b));
  const orders = [singly, singly.toReversed()];
  if (fresh.length === 1)
    return orders.map((parts) => ({
      label: message(parts[0] === settled ? 'ask.listIsLater' : 'ask.listIsEarlier'),
      changes: inOrder(parts),
    }));
  const choices = orders.map((parts): Choice => {
    const order = quotedList(
      parts.map(([list]) => titleIn(list)),
      MOST_NAMED,
    );
    return { label: message('ask.listsAreTerms', { order }), changes: inOrder(parts) };
  });
  // The fresh lists are then asked about among themselves.
  return [
    ...choices,
    { label: message('ask.listsAreLater'), changes: inOrder([settled, fresh]) },
    { label: message('ask.listsAreEarlier'), changes: inOrder([fresh, settled]) },
  ];
}

/** For files that are of several kinds: a fresh list joins the first as a section, and the rest are asked about again. */
function oneAsSection({ settled, fresh }: Alike): Choice[] {
  if (fresh.length < 2) return [];
  return fresh.slice(0, MOST_NAMED - 2).map((list) => ({
    label: message('ask.listIsSection', { file: titleIn(list), first: titleIn(settled[0]) }),
    changes: asSections({ settled, fresh: [list] }).changes,
  }));
}

function seemSections({ settled, fresh }: Alike): boolean {
  const lists = [...settled, ...fresh];
  const distinct = (values: unknown[]): number => new Set(values).size;
  const days = lists.map(({ table }) => table.downloadedDay);
  if (distinct(lists.map((list) => /(?<!\d)20\d\d/.exec(titleIn(list))?.[0])) > 1) return false;
  return lists.every((list) => words.isSection(titleIn(list))) || (!!days[0] && distinct(days) === 1);
}

/** The fresh lists go, with any other file that is about their students alone. */
function asMistake(inquiry: Inquiry, position: number, entries: Entry[], { settled, fresh }: Alike): Choice {
  const isOfFresh = (entry: Entry): boolean => {
    const served = settled.includes(entry) ? [] : termsServed(entry, [settled, fresh]);
    return served.length === 1 && served[0] === fresh;
  };
  const wrong = entries.filter((entry) => fresh.includes(entry) || isOfFresh(entry));
  const { tables } = inquiry.draft.terms[position];
  return asWrongFiles(
    inquiry,
    position,
    tables.filter((_, place) => wrong.some((entry) => entry.place === place)),
  );
}

/** A second list with the first one's headers is seldom more about the same students, and a join would lose its own. */
export function askAboutFurtherLists(inquiry: Inquiry, position: number, entries: Entry[]): void {
  const areAlike = (a: Entry, b: Entry): boolean => areOfOneThing(inquiry, position, [a, b]);
  const alike = unsettledAmong(entries, areAlike);
  if (!alike) return;
  const { settled, fresh } = alike;
  // No proposal says which of a running term's exports is this week's.
  const mayBeNewer = fresh.some((list) => settled.some((other) => areAlike(other, list)));
  if (inquiry.takesProposals && !(mayBeNewer && isRunning(inquiry.draft.terms[position]))) return;
  const text = message('ask.furtherList', {
    count: fresh.length,
    files: quotedList(fresh.map(titleIn), MOST_NAMED),
    first: titleIn(settled[0]),
  });
  const [sections, terms] = [asSections(alike), asTerms(inquiry, position, entries, alike)];
  const ofOthers = seemSections(alike) ? [sections, ...terms] : [...terms, sections];
  const mistake = asMistake(inquiry, position, entries, alike);
  const ofSame: Choice[] = [
    ...asNewerOrOlder(inquiry, position, settled, fresh),
    {
      label: message('ask.listIsMore'),
      changes: [...settled, ...fresh].map(({ path }) => [[...path, 'role'], 'students']),
    },
  ];
  const areKnown = fresh.every(({ table }) => settled.some((list) => shareOnList(table, list.table) > 0.5));
  const choices = [
    ...(areKnown ? [...ofSame, ...ofOthers] : [...ofOthers, ...ofSame]),
    ...oneAsSection(alike),
  ];
  // Other students with work still to be marked are no earlier term, but another course that is running.
  const isOtherCourse =
    !areKnown &&
    !seemSections(alike) &&
    isRunning(inquiry.draft.terms[position]) &&
    fresh.every(({ table }) => (table.unmarkedShare ?? 0) >= MUCH_UNMARKED);
  choices.splice(isOtherCourse ? 0 : MOST_CHOICES - 1, 0, mistake);
  inquiry.ask({ kind: 'furtherList', text, choices, holdsUp: true }, []);
  // Nothing further can be read until it is known who is in the class.
  throw new Obstacle(text, []);
}

/** A term's entries in the order in which they are joined, with the sections of one list together. */
export function withSectionsTogether<Own extends Entry>(entries: Own[]): Own[][] {
  const lists = byLikeHeaders(listsAmong(entries).filter(({ draft }) => draft.section));
  return [...new Set(entries.map((entry) => lists.find((each) => each.includes(entry)) ?? [entry]))];
}
