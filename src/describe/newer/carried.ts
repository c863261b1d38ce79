// What the user has said of an older export, for the one that takes its place.
import type { Change } from '../../recipe/paths';
import { named } from '../../roster/columns';
import { own, type TableDraft, type TermDraft } from '../../roster/settings';
import type { Export, Succession } from './export';

const OWN_COLUMNS = ['time', 'resource', 'count', 'item', 'score', 'attendance'] as const;
const LISTS_OF_COLUMNS = ['id', 'counts'] as const;
const MOST_FILES_NAMED = 20;

const stated = (draft: TableDraft): TableDraft =>
  Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined)) as TableDraft;

/** A table's own settings and, where it has none, those of another that fit its columns. */
export function settingsFor(
  { table, draft }: Pick<Export, 'table' | 'draft'>,
  other: TableDraft,
): TableDraft {
  const has = (name: string): boolean => !!named(table.columns, name);
  const carried: TableDraft = { ...other, sheet: undefined, replaces: undefined };
  for (const key of OWN_COLUMNS) if (carried[key] && !has(carried[key])) carried[key] = undefined;
  for (const key of LISTS_OF_COLUMNS) if (!carried[key]?.every(has)) carried[key] = undefined;
  return stated({ ...carried, ...stated(draft) });
}

export interface Takeover extends Succession {
  older: Export;
  newer: Export;
}

export type ItemSettings = Pick<TermDraft, 'sameAs' | 'scales'>;

/**
 * A term's settings for its items, by the names that the newer export gives them.
 * @param isInUse Whether anything goes by a name. An item that nothing refers to simply takes its new one.
 */
export function itemsCarried(
  term: ItemSettings,
  { items, resources }: Succession,
  isInUse: (name: string) => boolean,
): ItemSettings {
  const sameAs = new Map(Object.entries(term.sameAs ?? {}));
  const scales = new Map(Object.entries(term.scales ?? {}));
  const renamed = [...items.map(({ older, newer }) => [older, newer]), ...resources];
  for (const [older] of renamed) {
    sameAs.delete(older);
    scales.delete(older);
  }
  for (const [older, newer] of renamed) {
    const given = own(term.sameAs, older);
    const known = given ?? (isInUse(older) ? older : newer);
    // An item that was kept apart stays so.
    if (given === older) sameAs.set(newer, newer);
    else if (known !== newer) sameAs.set(newer, known);
  }
  for (const { older, newer, times, outOf } of items) {
    const scale = { ...own(term.scales, older) };
    if (scale.outOf) scale.outOf = outOf ? undefined : scale.outOf * times;
    if (times !== 1 && isInUse(older)) scale.times = (scale.times ?? 1) * times;
    if (Object.values(scale).some(Boolean)) scales.set(newer, scale);
  }
  return {
    sameAs: sameAs.size ? Object.fromEntries(sameAs) : undefined,
    scales: scales.size ? Object.fromEntries(scales) : undefined,
  };
}

export const itemChanges = (position: number, { sameAs, scales }: ItemSettings): Change[] => [
  [['terms', position, 'sameAs'], sameAs],
  [['terms', position, 'scales'], scales],
];

/** The entry of an export that has taken over from others, the latest of them last. */
export function entryAfter(newer: Export, takeovers: Takeover[]): TableDraft {
  let { draft } = newer;
  for (const { older } of takeovers.toReversed()) draft = settingsFor({ ...newer, draft }, older.draft);
  const renamed = takeovers.flatMap(({ items }) => items.filter((item) => item.older !== item.newer));
  const lacking = takeovers
    .flatMap((each) => each.lacking)
    .filter((name) => !named(newer.table.columns, name));
  return {
    ...draft,
    sheet: newer.table.sheet,
    replaces: {
      files: takeovers.map(({ older }) => older.draft.file).slice(-MOST_FILES_NAMED),
      renamed: renamed.map((item) => [item.older, item.newer]),
      lacking: [...new Set(lacking)],
    },
  };
}
