import { withChanges, type Change } from '../recipe/paths';
import { stampOf } from '../results/weeks/occasion';
import { isRunning, withIds } from '../roster/settings';
import { message, type Message } from '../text/message';
import type { Inputs, OpenFile } from './inputs';
import { renamed, withRenewal, type Namesake, type Outdated, type Renew } from './renewed';
import { filesNamedIn, holds, unusedFiles, withFileUsed, withTablesNamed } from './terms';

export interface Added {
  inputs: Inputs;
  /** Why files were not taken. */
  refusals: Message[];
}

const CHUNK_BYTES = 2 ** 22;

async function beginsWith(whole: Blob, start: Blob): Promise<boolean> {
  if (start.size > whole.size) return false;
  for (let from = 0; from < start.size; from += CHUNK_BYTES) {
    const to = Math.min(start.size, from + CHUNK_BYTES);
    const [a, b] = await Promise.all(
      [whole, start].map(async (blob) => new Uint8Array(await blob.slice(from, to).arrayBuffer())),
    );
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  }
  return true;
}

async function copyAmong(files: OpenFile[], { file }: OpenFile): Promise<OpenFile | undefined> {
  for (const open of files)
    if (open.file.size === file.size && (await beginsWith(open.file, file))) return open;
}

function freeName(name: string, files: OpenFile[]): string {
  let free = name;
  for (let copy = 2; files.some(({ file }) => file.name === free); copy++)
    free = name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
  return free;
}

/** Two files of one name in one drop are different files: the second becomes "grades (2).csv". */
async function withDistinctNames(added: OpenFile[]): Promise<OpenFile[]> {
  const distinct: OpenFile[] = [];
  for (const each of added) {
    const { name } = each.file;
    if (
      await copyAmong(
        distinct.filter(({ file }) => file.name === name),
        each,
      )
    )
      continue;
    distinct.push(renamed(each, freeName(name, distinct)));
  }
  return distinct;
}

/**
 * The name under which a file joins the latest term, where it is compared with any file of that name.
 * Platforms reuse names from term to term, so an earlier term's file is the one meant only once the latest term is finished
 * and has as many files.
 */
function nameFor(
  { files, draft: { terms } }: Inputs,
  { file: { name } }: OpenFile,
  isNewTerm: boolean,
): string {
  const latest = terms.at(-1)!;
  const ownCopy = files.find((open) => open.file.name.endsWith(`, ${name}`) && holds(latest, open));
  if (ownCopy) return ownCopy.file.name;
  const namesake = files.find(({ file }) => file.name === name);
  const earlier = namesake && terms.slice(0, -1).find((term) => holds(term, namesake));
  if (!earlier) return name;
  const isFull = !isNewTerm && filesNamedIn(latest).length >= filesNamedIn(earlier).length;
  if (isFull && !isRunning(latest)) return name;
  let free = `${latest.name}, ${name}`;
  while (files.some(({ file }) => file.name === free)) free = `${latest.name}, ${free}`;
  return free;
}

/** Puts a file beside its namesake, under another name until it is known whether both stay. */
function withFileBeside(inputs: Inputs, old: OpenFile, file: OpenFile): Inputs {
  const added = renamed(file, freeName(file.file.name, inputs.files));
  const entries = added.tables.map((name) => ({ file: name }));
  const terms = inputs.draft.terms.map((term) =>
    holds(term, old) ? { ...term, tables: [...term.tables, ...entries] } : term,
  );
  const files = inputs.files.toSpliced(inputs.files.indexOf(old) + 1, 0, added);
  return { ...inputs, files, draft: { ...inputs.draft, terms } };
}

const alreadyOpen = ({ file }: OpenFile, copy: OpenFile): Message =>
  message('project.alreadyOpen', { file: file.name, open: copy.file.name });

/** Adds a file that has no namesake. One that the draft was waiting for goes where the draft says. */
async function withNewFile(inputs: Inputs, added: OpenFile): Promise<Inputs | Message> {
  const files = [...inputs.files, added];
  const opened = { ...inputs, files, draft: withTablesNamed(inputs.draft, files) };
  if (opened.draft.terms.flatMap(filesNamedIn).some((name) => added.tables.includes(name))) return opened;
  const copy = await copyAmong(
    inputs.files.filter((open) => holds(inputs.draft.terms.at(-1)!, open)),
    added,
  );
  return copy ? alreadyOpen(added, copy) : withFileUsed(opened, added);
}

/** Whether a running term has had a list from this very file of its class, and has gone on from it. */
async function isLeftBehind({ draft, memory }: Inputs, { file }: OpenFile): Promise<boolean> {
  const latest = withIds(draft.terms).at(-1)!;
  const seen = memory.weeks
    .filter(({ term }) => term === latest.id)
    .flatMap(({ exports }) => exports.filter(({ kind }) => kind === 'class').map(({ stamp }) => stamp));
  return isRunning(latest) && seen.length > 0 && seen.includes(await stampOf(file));
}

async function withFile(inputs: Inputs, added: OpenFile): Promise<Inputs | Message> {
  const old = inputs.files.find(({ file }) => file.name === added.file.name);
  if (!old) return withNewFile(inputs, added);
  const isWithinOld = await beginsWith(old.file, added.file);
  if (isWithinOld && added.file.size < old.file.size)
    return message('project.cutShort', { file: old.file.name });
  // To add a file that had been left out is to ask for it to be used.
  const used = unusedFiles(inputs).includes(old) ? withFileUsed(inputs, old) : inputs;
  if (isWithinOld) return used;
  const latest = used.draft.terms.at(-1)!;
  const copy = await copyAmong(
    used.files.filter((open) => holds(latest, open)),
    added,
  );
  if (copy) return alreadyOpen(added, copy);
  if (await isLeftBehind(inputs, added)) return message('newer.olderNamesake', { file: old.file.name });
  return withFileBeside(used, old, added);
}

/** The place of an earlier term from which a file of this name was removed, where the latest has one under its own name. */
function termAwaiting({ files, draft: { terms } }: Inputs, { file: { name } }: OpenFile): number {
  const latest = terms.at(-1)!;
  const hasOwnCopy = files.some((open) => open.file.name.endsWith(`, ${name}`) && holds(latest, open));
  if (!hasOwnCopy || files.some(({ file }) => file.name === name)) return -1;
  return terms.findIndex((term) => filesNamedIn(term).length < filesNamedIn(latest).length);
}

function withFileReturned(inputs: Inputs, added: OpenFile, position: number): Inputs {
  const changes = added.tables.map((file): Change => [['terms', position, 'tables', '-'], { file }]);
  return { ...inputs, files: [...inputs.files, added], draft: withChanges(inputs.draft, changes) };
}

function tooOld({ file, newer, isLog }: Outdated): Message {
  if (isLog) return message('newer.olderLog', { file, open: newer });
  if (file === newer) return message('newer.olderNamesake', { file });
  return message('newer.olderList', { file, open: newer });
}

/** Adds data files that have been read to the latest term. A newer export takes over from an older one. */
export async function addFiles(
  before: Inputs,
  read: OpenFile[],
  isNewTerm: boolean,
  renew: Renew,
): Promise<Added> {
  let inputs = before;
  const refusals: Message[] = [];
  const namesakes: Namesake[] = [];
  for (const each of await withDistinctNames(read)) {
    const position = termAwaiting(inputs, each);
    const file = position >= 0 ? each : renamed(each, nameFor(inputs, each, isNewTerm));
    const old = inputs.files.find((open) => open.file.name === file.file.name);
    const result = position >= 0 ? withFileReturned(inputs, file, position) : await withFile(inputs, file);
    if (!('files' in result)) refusals.push(result);
    else inputs = result;
    const added = inputs.files.find(({ id }) => id === each.id);
    if (old && added) namesakes.push({ old, added });
  }
  const renewed = await withRenewal(inputs, read, namesakes, renew);
  const tooLate = renewed.outdated.map(tooOld);
  const rest = read.filter(({ id }) => !renewed.outdated.some((each) => each.id === id && each.isWhole));
  if (rest.length === read.length) return { inputs: renewed.inputs, refusals: [...refusals, ...tooLate] };
  // A file that is not taken leaves no trace.
  const without = await addFiles(before, rest, isNewTerm, renew);
  const ofWhole = renewed.outdated.filter(({ isWhole }) => isWhole).map(tooOld);
  return { ...without, refusals: [...ofWhole, ...without.refusals] };
}

/** Adds the data files that came with a recipe. The recipe alone says which are used. */
export async function addFilesOfRecipe(inputs: Inputs, read: OpenFile[], renew: Renew): Promise<Inputs> {
  const added = await withDistinctNames(read);
  const kept = inputs.files.filter((open) => !added.some(({ file }) => file.name === open.file.name));
  const files = [...kept, ...added];
  const named = { ...inputs, files, draft: withTablesNamed(inputs.draft, files) };
  return (await withRenewal(named, files, [], renew)).inputs;
}
