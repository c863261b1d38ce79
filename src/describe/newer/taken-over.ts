// A term's settings once its older exports have given way.
import type { TableDraft, TermDraft } from '../../roster/settings';
import { entryAfter, itemsCarried, type ItemSettings, type Takeover } from './carried';
import { lastAfter } from './takeovers';

export interface TakenOver {
  /** With every entry in its place still. */
  term: TermDraft;
  /** The places of the entries that stay. A newer export comes where the first that it took over from did. */
  order: number[];
}

export function takenOver(
  term: TermDraft,
  takeovers: Takeover[],
  isInUse: (name: string) => boolean,
): TakenOver {
  const tables = [...term.tables];
  const homes = [...tables.keys()];
  const gone = new Set(takeovers.map(({ older }) => older.place));
  const successors = new Map<string, string>();
  for (const newer of new Set(takeovers.map(({ older }) => lastAfter(older, takeovers)))) {
    const own = takeovers.filter(({ older }) => lastAfter(older, takeovers) === newer);
    const entry = entryAfter(newer, own);
    const sections = new Set(own.flatMap(({ older }) => older.draft.section ?? []));
    const isAlone = !tables.some(
      ({ section }, place) => section && !gone.has(place) && place !== newer.place,
    );
    if (sections.size > 1) entry.section = isAlone ? undefined : [...sections].join(' + ');
    tables[newer.place] = entry;
    for (const { older } of own) {
      homes[older.place] = newer.place;
      successors.set(older.draft.file, entry.file);
    }
  }
  const withDetails = (table: TableDraft): TableDraft =>
    table.details && successors.has(table.details)
      ? { ...table, details: successors.get(table.details) }
      : table;
  let items: ItemSettings = { sameAs: term.sameAs, scales: term.scales };
  // An answer that rewrites the terms writes in what had been carried over, and leaves the older entry there.
  const isCarried = ({ older }: Takeover): boolean =>
    !!lastAfter(older, takeovers).draft.replaces?.files.includes(older.draft.file);
  for (const takeover of takeovers) if (!isCarried(takeover)) items = itemsCarried(items, takeover, isInUse);
  return { term: { ...term, ...items, tables: tables.map(withDetails) }, order: [...new Set(homes)] };
}

/** The same, without the older exports' entries. */
export function termAfter(
  before: TermDraft,
  takeovers: Takeover[],
  isInUse: (name: string) => boolean,
): TermDraft {
  const { term, order } = takenOver(before, takeovers, isInUse);
  return { ...term, tables: order.map((place) => term.tables[place]) };
}

/** Whether a name is anywhere among some settings. With several terms, or a model, any name may be matched. */
export function usedIn(settings: object, isCompared: boolean): (name: string) => boolean {
  const text = JSON.stringify(settings, (key, value) =>
    key === 'replaces' ? undefined : value,
  ).toLowerCase();
  return (name) => isCompared || text.includes(JSON.stringify(name).toLowerCase());
}
