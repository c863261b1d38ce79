import type { Note } from '../roster/notes';
import type { FileReport } from '../describe/reading';
import type { Draft } from '../recipe/schema';
import { isRunning, termId, withIds, type TableDraft, type TermDraft } from '../roster/settings';
import { tidy } from '../text/spelling';
import type { Inputs, OpenFile } from './inputs';

/** What a new term is first called. It is saved, so it is the same in every language; `ownName` words it. */
export const nameTerm = (number: number, isOpen: boolean): string =>
  isOpen ? 'This term' : `Term ${number}`;

export const filesNamedIn = ({ tables }: TermDraft): string[] =>
  tables.flatMap(({ file, details }) => (details ? [file, details] : [file]));

export function holds(term: TermDraft, { tables }: OpenFile): boolean {
  const named = filesNamedIn(term);
  return tables.some((name) => named.includes(name));
}

/** A new term takes no id that a match, a note or a list may still refer to. */
function nextTermId({ draft, notes, byHand, memory, messages }: Inputs): number {
  const ofPeople: Omit<Note, 'text'>[] = [...notes, ...(messages?.details ?? []), ...(messages?.edits ?? [])];
  const ofNotes = ofPeople.map(({ person, term }) => term ?? Number(/^(\d+)#/.exec(person.key)?.[1] ?? 0));
  const referring = [...byHand.matches, ...memory.weeks, ...memory.picks, ...memory.contacts];
  const taken = [...draft.terms.map(termId), ...referring.map(({ term }) => term), ...ofNotes];
  return taken.reduce((a, b) => Math.max(a, b), 0) + 1;
}

/** An answer that makes terms knows nothing of the notes, so their ids are settled here. */
export function withFreshTermIds(before: Inputs, draft: Draft): Draft {
  const known = before.draft.terms.map(termId);
  const isNew = ({ id }: TermDraft): boolean => id !== undefined && !known.includes(id);
  if (draft.terms.length <= known.length || !draft.terms.some(isNew)) return draft;
  let next = nextTermId(before);
  return { ...draft, terms: draft.terms.map((term) => (isNew(term) ? { ...term, id: next++ } : term)) };
}

export function withNewTerm(inputs: Inputs, isOpen: boolean): Inputs {
  const terms = withIds(inputs.draft.terms);
  const id = nextTermId(inputs);
  const wanted = nameTerm(terms.length + 1, isOpen);
  const name = terms.some((term) => tidy(term.name) === tidy(wanted)) ? `${wanted} (${id})` : wanted;
  const term: TermDraft = { name, id, tables: [], ...(isOpen && { asOf: true }) };
  return { ...inputs, draft: { ...inputs.draft, terms: [...terms, term] } };
}

/** Next week's exports go to the latest term, so a finished one that is added goes before any that is running. */
export function withRunningTermsLast(inputs: Inputs): Inputs {
  const terms = withIds(inputs.draft.terms).sort((a, b) => Number(isRunning(a)) - Number(isRunning(b)));
  return { ...inputs, draft: { ...inputs.draft, terms } };
}

export function withLastTerm(inputs: Inputs, changes: Partial<TermDraft>): Inputs {
  const { terms } = inputs.draft;
  return { ...inputs, draft: { ...inputs.draft, terms: terms.with(-1, { ...terms.at(-1)!, ...changes }) } };
}

/** The open tables that a recipe means by a name: an archive's, one inside an archive, or one in another case. */
function tablesMeant(name: string, files: OpenFile[]): string[] {
  const all = files.flatMap(({ tables }) => tables);
  const readings = [
    all.filter((table) => table === name),
    all.filter((table) => table.startsWith(`${name}/`)),
    all
      .filter((table) => [tidy(name), `${tidy(name)}.gz`].includes(tidy(table.split('/').at(-1)!)))
      .slice(0, 1),
  ];
  return readings.find(({ length }) => length) ?? [name];
}

/** The draft with each table named singly, and as the open files name it. */
export function withTablesNamed(draft: Draft, files: OpenFile[]): Draft {
  const singly = (table: TableDraft): TableDraft[] =>
    tablesMeant(table.file, files).map((file) => ({
      ...table,
      file,
      ...(table.details && { details: tablesMeant(table.details, files)[0] }),
    }));
  return { ...draft, terms: draft.terms.map((term) => ({ ...term, tables: term.tables.flatMap(singly) })) };
}

/** The open files that no term names. */
export const unusedFiles = ({ files, draft }: Inputs): OpenFile[] =>
  files.filter((file) => !draft.terms.some((term) => holds(term, file)));

/** Names a file's tables in the latest term. */
export function withFileUsed(inputs: Inputs, { tables }: OpenFile): Inputs {
  const known = inputs.draft.terms.at(-1)!.tables;
  return withLastTerm(inputs, { tables: [...known, ...tables.map((file) => ({ file }))] });
}

type Place = Pick<FileReport, 'term' | 'file'> & { entry?: number };

function withTables(inputs: Inputs, term: number, change: (tables: TableDraft[]) => TableDraft[]): Inputs {
  const terms = inputs.draft.terms.map((each, t) =>
    t === term ? { ...each, tables: change(each.tables) } : each,
  );
  return { ...inputs, draft: { ...inputs.draft, terms } };
}

/** The file's name is checked too, because a reading can be a moment behind the draft. */
const isAt = ({ file }: TableDraft, entry: number, place: Place): boolean =>
  entry === place.entry && file === place.file;

export const withTableChanged = (
  inputs: Inputs,
  place: Place,
  change: (table: TableDraft) => TableDraft,
): Inputs =>
  withTables(inputs, place.term, (tables) =>
    tables.map((table, i) => (isAt(table, i, place) ? change(table) : table)),
  );

/** Makes a table the one that says who is in the class. */
export const withTableFirst = (inputs: Inputs, place: Place): Inputs =>
  withTables(inputs, place.term, (tables) => [
    ...tables
      .filter((table, i) => isAt(table, i, place))
      .map((table): TableDraft => ({ ...table, role: 'students' })),
    ...tables.filter((table, i) => !isAt(table, i, place)),
  ]);

/** Removes a table, or all of a file's. An archive goes with its last table. Settings that named it stay, set aside. */
export function withoutTables(inputs: Inputs, names: string[]): Inputs {
  const withoutDetails = (table: TableDraft): TableDraft =>
    names.includes(table.details ?? '')
      ? { ...table, details: undefined, due: undefined, weight: undefined }
      : table;
  const all = withIds(inputs.draft.terms).map((term) => ({
    ...term,
    tables: term.tables.filter(({ file }) => !names.includes(file)).map(withoutDetails),
  }));
  const isTouched = ({ tables }: OpenFile): boolean => tables.some((name) => names.includes(name));
  const files = inputs.files.filter((file) => !isTouched(file) || all.some((term) => holds(term, file)));
  // The latest term stays where it is the only one, or a model's, so that its files can be swapped.
  const isKept = (term: TermDraft, t: number): boolean =>
    term.tables.length > 0 || (t === all.length - 1 && (!t || !!inputs.model));
  return { ...inputs, files, draft: { ...inputs.draft, terms: all.filter(isKept) } };
}

export const withoutModel = (inputs: Inputs): Inputs => withoutTables({ ...inputs, model: undefined }, []);
