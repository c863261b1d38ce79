import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Model } from '../../model/model';
import { zipEntries } from '../../read/archive';
import { limits, MEGABYTE } from '../../read/limits';
import { problem } from '../../text/problem';
import type { ByHand } from '../../roster/settings';
import { parseResults, type KeptResults } from '../../saved/results';
import { checkRecipe } from '../../study/recipe/parse';
import type { Draft } from '../../study/recipe/schema';
import { damaged, pack, unpack } from './codec';
import { checkModel } from './model-file';

/** Everything: data, settings, what was decided about named students, and results. */
export interface Project {
  files: File[];
  draft: Draft;
  byHand: ByHand;
  /** A student's id, and the user's own note on them. */
  notes: [string, string][];
  model?: Model<Draft>;
  results: KeptResults;
  /** A key for each variation of the study that has been run on these data. */
  tried: number[];
}

const CONTENTS = 'project.json';

const digestOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

/** A file's SHA-256, as `sha256sum` gives it. */
export async function fingerprint(file: File): Promise<string> {
  const [hash, reader] = [sha256.create(), file.stream().getReader()];
  for (let part = await reader.read(); part.value; part = await reader.read()) hash.update(part.value);
  return bytesToHex(hash.digest());
}

/** A zip: the files as they came, beside the rest as JSON. */
export async function projectFile({ files, ...rest }: Project): Promise<Blob> {
  const bytes = files.reduce((total, { size }) => total + size, 0);
  if (bytes > limits.unpackedBytes)
    throw problem('read.projectTooLarge', { megabytes: limits.unpackedBytes / MEGABYTE });
  const entries = await Promise.all(
    files.map(async (file, i) => [`data/${i}`, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const contents = strToU8(
    pack('project', {
      ...rest,
      files: files.map(({ name }, i) => ({ name, digest: digestOf(entries[i][1]) })),
    }),
  );
  return new Blob([zipSync({ [CONTENTS]: contents, ...Object.fromEntries(entries) }, { level: 1 })]);
}

export async function readProject(file: File): Promise<Project> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  zipEntries(file.name, bytes);
  let entries: ReturnType<typeof unzipSync>;
  try {
    entries = unzipSync(bytes);
  } catch {
    throw damaged(file.name, 'project');
  }
  const { content, format } = unpack('project', strFromU8(entries[CONTENTS] ?? new Uint8Array()), file.name);
  const { files, draft, model, runs, ...rest } = content as Omit<Project, 'files'> & {
    files: { name: string; digest: string }[];
    runs?: unknown;
  };
  const results = parseResults(format === 1 ? runs : rest.results, format);
  if (!results) throw damaged(file.name, 'project');
  // fflate does not check an entry's CRC.
  if (files.some(({ digest }, i) => digestOf(entries[`data/${i}`] ?? new Uint8Array()) !== digest))
    throw damaged(file.name, 'project');
  return {
    ...rest,
    files: files.map(({ name }, i) => new File([entries[`data/${i}`]], name)),
    draft: { ...checkRecipe({ tables: [], ...draft }, file.name), tables: draft.tables },
    model: model && checkModel(model, format, file.name),
    results,
  };
}
