// Which column of a newer export is which of an older one's.
import { itemNumber, stemOf } from '../items/names';
import type { Column } from '../../read/table';
import { tidy } from '../../text/spelling';
import { agreementOf, disagrees, provesSame, type Agreement, type PairedRows } from './agreement';

export interface ColumnPair extends Agreement {
  older: Column;
  newer: Column;
  /** Whether the platform's own number says that they are one item. */
  isNumbered: boolean;
}

type Naming = (column: Column) => string | undefined;

const MOST_ROWS_TRIED = 500;
const MOST_COLUMNS_TRIED = 60;

const byHeader: Naming = ({ name }) => tidy(name);
const byStem: Naming = ({ name, item }) => stemOf(item ?? name);

const isBorneOut = (agreement: Agreement): boolean =>
  !disagrees(agreement) && agreement.lost <= agreement.both;

/**
 * By the platform's numbers; then by names that the marks bear out; then by the marks alone, since items may have
 * been renamed or renumbered; and last by names alone.
 */
export function pairColumns(olders: Column[], newers: Column[], rows: PairedRows): ColumnPair[] {
  const pairs: ColumnPair[] = [];
  const [ours, theirs] = [new Set(olders), new Set(newers)];

  function pair(older: Column, newer: Column, agreement: Agreement, isNumbered = false): void {
    pairs.push({ ...agreement, older, newer, isNumbered });
    ours.delete(older);
    theirs.delete(newer);
  }

  function pairBy(naming: Naming, accepts: (agreement: Agreement) => boolean = () => true): void {
    const named = new Map([...theirs].toReversed().map((column) => [naming(column), column]));
    for (const older of ours) {
      const newer = naming(older) ? named.get(naming(older)) : undefined;
      if (!newer || !theirs.has(newer)) continue;
      const agreement = agreementOf(older, newer, rows);
      if (accepts(agreement)) pair(older, newer, agreement, naming === itemNumber);
    }
  }

  function pairByMarks(): void {
    const sample = {
      older: rows.older.slice(0, MOST_ROWS_TRIED),
      newer: rows.newer.slice(0, MOST_ROWS_TRIED),
    };
    for (const older of [...ours].slice(0, MOST_COLUMNS_TRIED)) {
      const proved = [...theirs]
        .slice(0, MOST_COLUMNS_TRIED)
        .filter((newer) => provesSame(agreementOf(older, newer, sample)));
      if (proved.length === 1) pair(older, proved[0], agreementOf(older, proved[0], rows));
    }
  }

  pairBy(itemNumber);
  pairBy(byHeader, isBorneOut);
  pairBy(byStem, isBorneOut);
  pairByMarks();
  pairBy(byHeader);
  pairBy(byStem);
  return pairs;
}
