// Which of a term's columns are those that the earlier terms, or a model, know by some name.
import { outOf } from '../../read/out-of';
import type { Column } from '../../read/table';
import { own, type DataDraft, type TermDraft } from '../../roster/settings';
import * as words from '../../text/words';
import { isWork, itemNumber, lasting } from './names';

/** A column of an earlier term, or of a model. */
export interface Known {
  name: string;
  isWork: boolean;
  /** It shows a piece of work a second way, as Moodle's points do beside a percentage. */
  isSpare?: boolean;
  number?: string;
  outOf?: number;
}

export interface Matched {
  column: Column;
  /** The name that the roster and the settings know it by. */
  known: string;
  isSpare: boolean;
  /** Whether no earlier column is this one, and nobody has said so. */
  isOpen: boolean;
}

/** A pass mark is on the outcome's own scale, so no total is ever rescaled. */
export const mayBeRescaled = (column: Column): boolean =>
  isWork(column) && (!!column.meaning || ![words.isTotal, words.isTally].some((is) => is(column.name)));

export function sparesAmong(columns: Pick<Known, 'name' | 'isWork'>[]): Set<string> {
  const stems = new Set(columns.filter((each) => each.isWork).map(({ name }) => lasting(name)));
  return new Set(
    columns.filter((each) => !each.isWork && stems.has(lasting(each.name))).map(({ name }) => name),
  );
}

export const asKnown = ({ column, known, isSpare }: Matched): Known => ({
  name: known,
  isWork: isWork(column),
  isSpare,
  number: itemNumber(column),
  outOf: outOf(column),
});

interface Names {
  draft: Pick<DataDraft, 'sameAs'>;
  term: TermDraft;
  earlier: Map<string, Known>;
  /** Matches that are settled already. */
  preset: Map<string, string>;
}

/** The name that the settings give a column, and whether that is the user's last word on it. */
function statedName(
  name: string,
  { draft, term, earlier, preset }: Names,
): { wanted: string; isFinal: boolean } {
  const given = preset.get(name) ?? own(term.sameAs, name);
  if (given === name) return { wanted: earlier.has(name) ? `${name} (${term.name})` : name, isFinal: true };
  if (given && earlier.has(given)) return { wanted: given, isFinal: true };
  const general = own(draft.sameAs, given ?? name) ?? own(draft.sameAs, name);
  if (general) return { wanted: general, isFinal: true };
  // It may have been given the very name that it had last term.
  return { wanted: given && !earlier.has(name) ? given : name, isFinal: false };
}

/** By the user's word; then by the very name; then by the platform's number, or the name less its year and scale. */
export function matchColumns(columns: Column[], names: Names): Matched[] {
  const { term, earlier } = names;
  const spares = sparesAmong(columns.map((column) => ({ name: column.name, isWork: isWork(column) })));
  const all = columns.map((column) => ({ column, ...statedName(column.name, names), known: '' }));
  const taken = new Set<string>();

  function matchBy(find: (each: (typeof all)[0]) => string | undefined | false): void {
    for (const each of all) {
      const name = !each.known && find(each);
      if (!name || taken.has(name)) continue;
      each.known = name;
      taken.add(name);
    }
  }

  matchBy(({ column, wanted, isFinal }) => isFinal && wanted !== column.name && wanted);
  matchBy(({ column, wanted }) => wanted !== column.name && earlier.has(wanted) && wanted);
  matchBy(({ column, wanted }) => {
    const namesake = earlier.get(wanted);
    return namesake && !spares.has(column.name) && !(namesake.isSpare && isWork(column)) && wanted;
  });
  const free = [...earlier.values()].filter(({ name, isSpare }) => !taken.has(name) && !isSpare);
  const byNumber = new Map(free.flatMap(({ name, number }) => (number ? [[number, name]] : [])));
  const byStem = new Map(free.map((known) => [lasting(known.name), known]));
  matchBy(({ column, isFinal }) => !isFinal && byNumber.get(itemNumber(column) ?? ''));
  matchBy(({ column, wanted, isFinal }) => {
    if (isFinal || !byStem.size || spares.has(column.name)) return undefined;
    const alike = byStem.get(lasting(column.name)) ?? byStem.get(lasting(wanted));
    const isOnOtherScale = !!alike?.outOf && alike.outOf !== (outOf(column) ?? alike.outOf);
    return (!isOnOtherScale || mayBeRescaled(column)) && alike?.name;
  });
  matchBy(({ column, wanted }) => wanted !== column.name && wanted);
  matchBy(({ column }) => column.name);
  matchBy(({ column }) => `${column.name} (${term.name})`);
  return all.map(({ column, known, isFinal }) => {
    const isSpare = spares.has(column.name);
    return { column, known, isSpare, isOpen: !isFinal && !isSpare && !earlier.has(known) };
  });
}
