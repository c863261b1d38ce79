import { expose, releaseProxy, transfer, wrap } from 'comlink';
import type { RawRows } from '../src/read/builder';
import { readPart, type Helper } from '../src/read/in-parts';
import { readTables } from '../src/read/file';
import type { Table } from '../src/read/table';
import { prepareData } from '../src/roster/prepare';
import type { PreparedData } from '../src/roster/prepared';
import type { ByHand, DataDraft } from '../src/roster/settings';
import type { SavedModel } from '../src/study/fit/saved';
import { withModel } from '../src/study/with-model';
import { fingerprint, projectFile, readProject } from '../src/export/saved/project';
import { workbookFile } from '../src/export/workbook';
import { messageOf } from '../src/text/problem';

/** The number tells a file from a later one of the same name. */
export interface LoadedFile {
  id: number;
  file: File;
}

export interface DataRequest {
  files: LoadedFile[];
  draft: DataDraft;
  byHand: ByHand;
  model?: SavedModel;
}

export interface Refusal {
  id: number;
  message: string;
}

type OnProgress = (file: string, share: number) => void;

const tablesById = new Map<number, Table[]>();

const service = {
  /** Reads the files not yet read and forgets those no longer wanted. One that cannot be read spoils no other. */
  async read(files: LoadedFile[], onProgress: OnProgress, ports: MessagePort[]): Promise<Refusal[]> {
    // Comlink closes a port once its proxy is collected, even in mid-call, so the proxies are held to the end.
    const remotes = ports.map((port) => wrap<{ readPart: Helper }>(port));
    const helpers = remotes.map(
      (remote): Helper =>
        (part) =>
          remote.readPart(part),
    );
    for (const id of tablesById.keys()) if (!files.some((each) => each.id === id)) tablesById.delete(id);
    const refusals: Refusal[] = [];
    for (const { id, file } of files.filter((each) => !tablesById.has(each.id))) {
      try {
        tablesById.set(
          id,
          await readTables(file, { helpers, onProgress: (share) => onProgress(file.name, share) }),
        );
      } catch (cause) {
        refusals.push({ id, message: messageOf(cause) });
      }
    }
    for (const remote of remotes) remote[releaseProxy]();
    return refusals;
  },

  prepare({ files, draft, byHand, model }: DataRequest): PreparedData {
    return withModel(
      prepareData(
        draft,
        files.flatMap(({ id }) => tablesById.get(id) ?? []),
        byHand,
        model?.trainedOn,
      ),
      model,
    );
  },

  async readPart(part: Blob): Promise<RawRows> {
    const rows = await readPart(part);
    return transfer(
      rows,
      rows.columns.map(({ codes }) => codes.buffer),
    );
  },

  fingerprint,
  projectFile,
  readProject,
  workbookFile,
};

export type DataService = typeof service;

expose(service);
