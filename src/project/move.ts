// Moving a file between terms, or using it in several.
import type { FileReport } from '../describe/reading';
import { withIds, type TableDraft, type TermDraft } from '../roster/settings';
import type { Inputs } from './inputs';
import { withNewTerm, withoutTables, withRunningTermsLast } from './terms';

type Card = Pick<FileReport, 'term' | 'file' | 'sheet' | 'settings'>;

const isShownBy =
  ({ file, sheet }: Card) =>
  (table: TableDraft): boolean =>
    table.file === file && (table.sheet ?? sheet) === sheet;

const withTerms = (inputs: Inputs, terms: TermDraft[]): Inputs => ({
  ...inputs,
  draft: { ...inputs.draft, terms },
});

/** The positions of the terms that do not name a card's table. */
export const termsWithout = ({ draft: { terms } }: Inputs, card: Card): number[] =>
  [...terms.keys()].filter((t) => !terms[t].tables.some(isShownBy(card)));

/** Its settings and its file of details go with it. Whether it is a section there is asked anew. */
export function withTableCopied(inputs: Inputs, card: Card, to: number): Inputs {
  const { terms } = inputs.draft;
  // A reading can be a moment behind the draft.
  const table = terms[card.term]?.tables.find(isShownBy(card));
  if (!table || !termsWithout(inputs, card).includes(to)) return inputs;
  const copy: TableDraft = { ...table, details: card.settings.details, section: undefined };
  if (copy.role === 'students') copy.role = undefined;
  return withTerms(inputs, terms.with(to, { ...terms[to], tables: [...terms[to].tables, copy] }));
}

/** Takes a table out of one term. The file is closed unless another term names it, and an emptied term goes. */
export function withoutTableInTerm(inputs: Inputs, card: Card): Inputs {
  const terms = withIds(inputs.draft.terms);
  const own = terms[card.term];
  const tables = own?.tables.filter((table) => !isShownBy(card)(table));
  const isNamedElsewhere = terms.some((term) =>
    (term === own ? tables : term.tables).some(({ file }) => file === card.file),
  );
  if (!own || !isNamedElsewhere) return withoutTables(inputs, [card.file]);
  return withoutTables(withTerms(inputs, terms.with(card.term, { ...own, tables })), []);
}

export function withTableMoved(inputs: Inputs, card: Card, to: number): Inputs {
  const copied = withTableCopied(inputs, card, to);
  return copied === inputs ? inputs : withoutTableInTerm(copied, card);
}

export function withTableInNewTerm(inputs: Inputs, card: Card): Inputs {
  const withTerm = withNewTerm(inputs, false);
  const moved = withTableMoved(withTerm, card, inputs.draft.terms.length);
  return moved === withTerm ? inputs : withRunningTermsLast(moved);
}
