// Closes the files that newer exports have taken over from, so that a project holds each thing once.
import type { Draft } from '../recipe/schema';
import type { TableDraft } from '../roster/settings';
import type { Inputs, OpenFile } from './inputs';
import { withNameMended } from './same-person';
import type { Arrival, Renewal } from './renewal';
import { holds } from './terms';

export type Renew = (arrival: Arrival) => Promise<Renewal>;

/** An open file, and the one that came under its name and has been given another. */
export interface Namesake {
  old: OpenFile;
  added: OpenFile;
}

/** A table that was not taken, by the name that the user knows. */
export type Outdated = Renewal['outdated'][0] & { id: number; isWhole: boolean };

const tableUnder = (name: string, { file }: OpenFile, table: string): string =>
  name + table.slice(file.name.length);

export function renamed(open: OpenFile, name: string): OpenFile {
  const { id, file, tables } = open;
  if (name === file.name) return { id, file, tables };
  return { id, file: new File([file], name), tables: tables.map((table) => tableUnder(name, open, table)) };
}

const isNamedIn = ({ terms }: Draft, file: OpenFile): boolean => terms.some((term) => holds(term, file));

/** The files, but for those that a change of the draft has had newer exports take over from, or `closes`. */
export function withoutReplaced(
  { files, draft: before }: Inputs,
  draft: Draft,
  closes: string[] = [],
): OpenFile[] {
  const replaced = draft.terms.flatMap(({ tables }) =>
    tables.flatMap(({ replaces }) => replaces?.files ?? []),
  );
  const isClosed = (file: OpenFile): boolean =>
    file.tables.some((name) => replaced.includes(name) || closes.includes(name)) &&
    isNamedIn(before, file) &&
    !isNamedIn(draft, file);
  return files.some(isClosed) ? files.filter((file) => !isClosed(file)) : files;
}

function withNameBack(inputs: Inputs, { old, added }: Namesake): Inputs {
  if (inputs.files.includes(old) || !inputs.files.includes(added)) return inputs;
  const { name } = old.file;
  const back = (table: string): string =>
    added.tables.includes(table) ? tableUnder(name, added, table) : table;
  const entryOf = (table: TableDraft): TableDraft => ({
    ...table,
    file: back(table.file),
    ...(table.details && { details: back(table.details) }),
  });
  const terms = inputs.draft.terms.map((term) => ({ ...term, tables: term.tables.map(entryOf) }));
  const files = inputs.files.map((each) => (each === added ? renamed(added, name) : each));
  return { ...inputs, files, draft: { ...inputs.draft, terms } };
}

const tablesAlike = ({ old, added }: Namesake): Arrival['namesakes'] =>
  added.tables
    .map((table): [string, string] => [tableUnder(old.file.name, added, table), table])
    .filter(([table]) => old.tables.includes(table));

/** @param given The files of the drop, as the user named them. Those that were taken are among the inputs. */
export async function withRenewal(
  inputs: Inputs,
  given: OpenFile[],
  namesakes: Namesake[],
  renew: Renew,
): Promise<{ inputs: Inputs; outdated: Outdated[] }> {
  const { files, model, memory } = inputs;
  const fresh = files.filter(({ id }) => given.some((each) => each.id === id));
  if (!fresh.length || inputs.draft.terms.every(({ tables }) => tables.length < 2))
    return { inputs, outdated: [] };
  const { draft, outdated, respelt } = await renew({
    files,
    draft: inputs.draft,
    fresh: fresh.flatMap(({ tables }) => tables),
    namesakes: namesakes.flatMap(tablesAlike),
    hasModel: !!model,
    remembered: [...new Set(memory.weeks.flatMap(({ marked }) => marked))],
  });
  const kept = files.filter((file) => isNamedIn(draft, file) || !isNamedIn(inputs.draft, file));
  const mended = respelt.reduce(withNameMended, inputs);
  return {
    inputs: namesakes.reduce(withNameBack, { ...mended, files: kept, draft }),
    outdated: outdated.map((each) => {
      const open = fresh.find(({ tables }) => tables.includes(each.file))!;
      const { name } = given.find(({ id }) => id === open.id)!.file;
      return { ...each, file: tableUnder(name, open, each.file), id: open.id, isWhole: !kept.includes(open) };
    }),
  };
}
