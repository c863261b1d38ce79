import type { LoadedFile } from '../../../workers/data.worker';
import { claimsToBeModel } from '../../export/saved/codec';
import { checkSize } from '../../read/limits';
import type { TermDraft } from '../../roster/settings';
import type { Sample } from '../../samples/sample';
import type { KeptResults } from '../../saved/results';
import { parseRecipe } from '../../study/recipe/parse';
import type { Draft } from '../../study/recipe/schema';
import { listed, quoted } from '../../text/format';
import { Problem } from '../../text/problem';
import { messageOf } from '../../text/say';
import { draftTerms, withTerms } from './terms';
import { NO_INPUTS, workbench, type Inputs } from './workbench.svelte';

let filesSeen = 0;

const numbered = (files: File[]): LoadedFile[] => files.map((file) => ({ id: filesSeen++, file }));

const isSaved = ({ name }: File): boolean => /\.(json|earlymark)$/i.test(name);

const RUNNING_TERM = 'This term';
const MOST_SETTINGS_BYTES = 400 * 2 ** 20;

/** What a saved file replaces, and the results that it holds. */
async function openSaved(
  [file, ...more]: File[],
  added: File[],
): Promise<Partial<Inputs> & { results?: KeptResults }> {
  if (more.length)
    throw new Problem(
      `${listed([file, ...more].map(({ name }) => quoted(name)))} each hold settings. Add one at a time.`,
    );
  if (/\.earlymark$/i.test(file.name)) {
    const {
      files: data,
      tried,
      ...project
    } = await workbench.source.call((service) => service.readProject(file));
    const files = numbered(data);
    workbench.log.resume(tried, files);
    return { ...NO_INPUTS, ...project, files };
  }
  checkSize(file.name, file.size, MOST_SETTINGS_BYTES);
  const text = await file.text();
  if (!claimsToBeModel(text))
    return { draft: parseRecipe(text, file.name), model: undefined, sample: undefined };
  const model = await workbench.source.call((service) => service.readModel(text, file.name));
  // Files that are already open are scored only if no study has been run on them.
  const files = added.length || workbench.run ? [] : workbench.inputs.files;
  const tables = [...files.map(({ file }) => file), ...added].map(({ name }) => ({ file: name }));
  return {
    ...NO_INPUTS,
    model,
    files,
    draft: { ...model.settings, terms: [{ name: RUNNING_TERM, tables, asOf: true }] },
  };
}

/** Names new files in the last term, unless the settings leave every file to be found. */
function withFiles(added: File[]): Draft {
  const { draft, inputs } = workbench;
  if (!draft.tables && !draft.terms) return draft;
  const terms = draftTerms();
  const isNamed = ({ name }: File): boolean =>
    inputs.files.some(({ file }) => file.name === name) ||
    terms.some(({ tables }) => tables.some(({ file, details }) => file === name || details === name));
  const tables = added.filter((file) => !isNamed(file)).map(({ name }) => ({ file: name }));
  const last = terms.at(-1)!;
  // Newer exports reach further than the date that the older ones covered.
  const isStale = typeof last.asOf === 'string' && tables.length < added.length && inputs.files.length > 0;
  return withTerms(
    terms.with(-1, { ...last, tables: [...last.tables, ...tables], asOf: isStale ? true : last.asOf }),
  );
}

/** A file for the running term replaces that term's copy of it, and never a finished term's namesake. */
function forRunningTerm(file: File): File {
  const terms = draftTerms();
  const running = terms.at(-1)!;
  if (running.asOf === undefined) return file;
  const open = workbench.inputs.files.map((each) => each.file.name);
  const holds = ({ tables }: TermDraft, name: string): boolean =>
    open.includes(name) && tables.some((table) => table.file === name || table.file.startsWith(`${name}/`));
  if (!terms.slice(0, -1).some((term) => holds(term, file.name))) return file;
  const copy = open.find((name) => name.endsWith(`, ${file.name}`) && holds(running, name));
  return new File([file], copy ?? `${running.name}, ${file.name}`);
}

/** Adds data files, a later one replacing its namesake. A saved file among them replaces the settings, and runs. */
export async function openFiles(dropped: File[]): Promise<void> {
  workbench.refusals = [];
  workbench.step = 'data';
  const data = dropped.filter((file) => !isSaved(file));
  const added = data.length < dropped.length ? data : data.map(forRunningTerm);
  let saved: Awaited<ReturnType<typeof openSaved>> | undefined;
  try {
    if (added.length < dropped.length) saved = await openSaved(dropped.filter(isSaved), added);
  } catch (cause) {
    workbench.refusals = [{ message: messageOf(cause), stops: true }];
  }
  const kept = (saved?.files ?? workbench.inputs.files).filter(
    ({ file }) => !added.some(({ name }) => name === file.name),
  );
  const { results, ...replaced } = saved ?? {};
  await workbench.change({ draft: withFiles(added), ...replaced, files: [...kept, ...numbered(added)] });
  if (results) workbench.saved = workbench.inputs;
  if (saved || workbench.inputs.model) await workbench.start(added.length ? undefined : results);
}

/** Adds a term. Platforms reuse file names from term to term, so a file that clashes is renamed. */
export async function openTerm(dropped: File[], isRunning: boolean): Promise<void> {
  workbench.refusals = [];
  const { files } = workbench.inputs;
  const terms = draftTerms();
  const wanted = isRunning ? RUNNING_TERM : `Term ${terms.length + 1}`;
  const name = terms.some((term) => term.name === wanted) ? `${wanted} (${terms.length + 1})` : wanted;
  const added = dropped.map((file) =>
    files.some((each) => each.file.name === file.name) ? new File([file], `${name}, ${file.name}`) : file,
  );
  const term: TermDraft = {
    name,
    tables: added.map((file) => ({ file: file.name })),
    asOf: isRunning || undefined,
  };
  await workbench.change({ files: [...files, ...numbered(added)], draft: withTerms([...terms, term]) });
}

export async function openSample(sample: Sample): Promise<void> {
  workbench.refusals = [];
  await workbench.change({
    ...NO_INPUTS,
    files: numbered(sample.files()),
    draft: { ...NO_INPUTS.draft, ...sample.draft },
    sample,
  });
  await workbench.start();
}
