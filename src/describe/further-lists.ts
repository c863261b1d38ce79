import type { Change } from '../recipe/paths';
import { naturally } from '../roster/cells';
import { named, titleOf } from '../roster/columns';
import { withIds } from '../roster/settings';
import { message } from '../text/message';
import type { Entry } from './entries';
import { keysOf } from './identity';
import type { Inquiry } from './inquiry';
import { Obstacle, type Choice } from './question';

const ALIKE_SHARE = 0.6;
const FEWEST_SHARED = 3;

function hasLikeHeaders({ table }: Entry, first: Entry): boolean {
  const shared = table.columns.filter(({ name }) => named(first.table.columns, name)).length;
  return (
    shared >= FEWEST_SHARED &&
    shared >= ALIKE_SHARE * Math.max(table.columns.length, first.table.columns.length)
  );
}

function sharesStudents(...pair: [Entry, Entry]): boolean {
  const [ours, theirs] = pair.map(({ table }) => new Set(keysOf(table)[0]?.columns[0].values));
  return [...ours].filter((key) => theirs.has(key)).length > ours.size / 2;
}

/** Moves a table into a term of its own, just before or after the one that it is in. */
function asOwnTerm(
  { draft: { terms } }: Inquiry,
  position: number,
  { table, place }: Entry,
  isLater: boolean,
): Change[] {
  const all = withIds(terms);
  const { tables } = all[position];
  const own = {
    name: titleOf(table),
    id: Math.max(...all.map(({ id }) => id!)) + 1,
    tables: [tables[place]],
  };
  const without = all.with(position, { ...all[position], tables: tables.toSpliced(place, 1) });
  return [[['terms'], without.toSpliced(position + Number(isLater), 0, own)]];
}

/** A second list with the first one's headers is seldom more about the same students, and a join would lose its own. */
export function askAboutFurtherLists(inquiry: Inquiry, position: number, entries: Entry[]): void {
  const [first, ...others] = entries
    .filter(({ role }) => role === 'students')
    .sort((a, b) => a.place - b.place);
  const alike = others.find((entry) => !entry.draft.role && hasLikeHeaders(entry, first));
  if (!alike || inquiry.takesProposals) return;
  const names = { file: titleOf(alike.table), first: titleOf(first.table) };
  const text = message('ask.furtherList', names);
  const asTerm = (isLater: boolean): Choice => ({
    label: message(isLater ? 'ask.listIsLater' : 'ask.listIsEarlier'),
    changes: asOwnTerm(inquiry, position, alike, isLater),
  });
  const isLikelyLater = naturally(names.file, names.first) > 0;
  const asTerms = [asTerm(isLikelyLater), asTerm(!isLikelyLater)];
  const asSameStudents: Choice[] = [
    { label: message('ask.listIsNewer', names), changes: [[first.path, undefined]] },
    {
      label: message('ask.listIsMore'),
      changes: [first, alike].map(({ path }) => [[...path, 'role'], 'students']),
    },
  ];
  const choices = sharesStudents(alike, first)
    ? [...asSameStudents, ...asTerms]
    : [...asTerms, ...asSameStudents];
  inquiry.ask({ kind: 'furtherList', text, choices, holdsUp: true }, []);
  // Nothing further can be read until it is known who is in the class.
  throw new Obstacle(text, []);
}
