import type { FileReport } from '../../roster/prepared';
import { ONLY_TERM, type TableDraft, type TermDraft } from '../../roster/settings';
import type { Draft } from '../../study/recipe/schema';
import { workbench } from './workbench.svelte';

/** The draft's terms, whichever way it holds them, with each file named singly. */
export function draftTerms(): TermDraft[] {
  const { draft, data, inputs } = workbench;
  const terms = draft.terms ?? [
    { name: ONLY_TERM, tables: draft.tables ?? [], start: draft.start, end: draft.end },
  ];
  return terms.map((term, t) => {
    const found = data?.terms[t]?.settings.tables ?? [];
    const names = found.flatMap(({ file, details }) => [file, ...(details ? [details] : [])]);
    if (!draft.terms && !draft.tables)
      return {
        ...term,
        tables: (names.length ? names : inputs.files.map(({ file }) => file.name)).map((file) => ({ file })),
      };
    const inArchive = (table: TableDraft): string[] =>
      names.filter((name) => name.startsWith(`${table.file}/`));
    return {
      ...term,
      tables: term.tables.flatMap((table) =>
        inArchive(table).length ? inArchive(table).map((file) => ({ file })) : [table],
      ),
    };
  });
}

export function withTerms(terms: TermDraft[]): Draft {
  const { draft, inputs } = workbench;
  const [{ tables, start, end, asOf }] = terms;
  const isPlain = terms.length === 1 && asOf === undefined && !inputs.model;
  return {
    ...draft,
    ...(isPlain
      ? { tables, start, end, terms: undefined }
      : { terms, tables: undefined, start: undefined, end: undefined }),
  };
}

export function editTerm(term: number, changes: Partial<TermDraft>): void {
  workbench.edit(withTerms(draftTerms().map((each, t) => (t === term ? { ...each, ...changes } : each))));
}

const isFor = (table: TableDraft, { file }: Pick<FileReport, 'file'>): boolean =>
  table.file === file || file.endsWith(`/${table.file}`);

/** Replaces a file's settings. With `isFirst`, it becomes the table that lists the students. */
export function setTable(
  report: Pick<FileReport, 'file' | 'term'>,
  table: TableDraft,
  isFirst = false,
): void {
  const term = report.term ?? 0;
  const { tables } = draftTerms()[term];
  const others = tables.filter((each) => !isFor(each, report));
  const place = isFirst ? 0 : tables.findIndex((each) => isFor(each, report));
  editTerm(term, { tables: others.toSpliced(place < 0 ? others.length : place, 0, table) });
}

export function removeFile(report: FileReport): void {
  const without = (table: TableDraft): TableDraft =>
    table.details === report.file ? { ...table, details: null, due: null, weight: null } : table;
  const terms = draftTerms().map((term) => ({
    ...term,
    tables: term.tables.filter((table) => !isFor(table, report)).map(without),
  }));
  const kept = terms.filter(({ tables }) => tables.length);
  const isUsed = (name: string): boolean =>
    kept.some(({ tables }) => tables.some(({ file }) => file.startsWith(`${name}/`)));
  const files = workbench.inputs.files.filter(
    ({ file: { name } }) => name !== report.file && (!report.file.startsWith(`${name}/`) || isUsed(name)),
  );
  const { draft, inputs } = workbench;
  const isNamed = draft.tables ?? draft.terms ?? files.length === inputs.files.length;
  void workbench.change({
    files,
    draft:
      !files.length && !inputs.model
        ? { earlymark: draft.earlymark }
        : isNamed && kept.length
          ? withTerms(kept)
          : { ...draft, tables: undefined, terms: undefined },
  });
}
