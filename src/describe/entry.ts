import type { Role, Table } from '../read/table';
import type { Path } from '../recipe/paths';
import type { Cells, Download, OfLogs } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';

/** A table of a term, with its entry in the draft, less what that names in vain. */
export interface Entry {
  table: Table;
  draft: TableDraft;
  /** The entry's place among its term's, and its whole path. */
  place: number;
  path: Path;
  /** Its turn among its term's, in which a newer export comes where the older did. */
  rank: number;
  role: Role;
  details?: Table;
  download?: Download;
  /** Its rows are things, so it is reported and not read. */
  isCatalogue?: boolean;
  /** It follows from the entry at `path`, and has none of its own in this term. */
  isImplied?: boolean;
  /** Set where it is no file, but the people in the term's logs. */
  ofLogs?: OfLogs;
  /** The dated columns that have been taken out of `table`. */
  folded?: string[];
  /** Set where its rows are to be made from its file's cells. */
  cells?: Omit<Cells, 'kept'>;
}
