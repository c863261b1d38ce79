import type { Role, Table } from '../../read/table';
import type { TableDraft } from '../../roster/settings';

/** One of a term's tables, before it is joined. */
export interface Export {
  table: Table;
  draft: TableDraft;
  /** Its entry's place among the term's. */
  place: number;
  role: Role;
}

/**
 * What shows that one export came after another: the time of its download, marks where the other has none, further
 * columns of marks, later visits, or all the other's events and more. Of two that hold the `same`, either will do.
 */
export type Proof = 'downloaded' | 'marks' | 'columns' | 'visits' | 'events' | 'same';

/** A piece of work that two exports both have. */
export interface ItemPair {
  older: string;
  newer: string;
  /** The newer marks are this many times the older. */
  times: number;
  outOf?: number;
}

/** How a newer export would stand in for an older one of the same thing. */
export interface Succession {
  /** None where the files do not prove that it is the newer. */
  proof?: Proof;
  items: ItemPair[];
  /** A log's resources that have been renamed: the older name, then the newer. */
  resources: [string, string][];
  /** The older one's columns of which the newer has no trace. */
  lacking: string[];
}

/** Positive where the second was downloaded later, and NaN where either does not say. */
export const timeBetween = (first: Table, second: Table): number =>
  (second.downloadedAt ?? NaN) - (first.downloadedAt ?? NaN);
