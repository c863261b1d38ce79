import { expose } from 'comlink';
import { readModel } from '../src/export/saved/model-file';
import { fingerprint, projectFile, readProject } from '../src/export/saved/project';
import { workbookFile } from '../src/export/workbook';
import type { Model } from '../src/model/model';
import { encodingOf } from '../src/read/encoding';
import { readTables } from '../src/read/file';
import type { Helper } from '../src/read/in-parts';
import { LEAST_SHARED_BYTES } from '../src/read/limits';
import type { Table } from '../src/read/table';
import { prepareData } from '../src/roster/prepare';
import type { PreparedData } from '../src/roster/prepared';
import type { ByHand, DataDraft } from '../src/roster/settings';
import { withModel } from '../src/study/with-model';
import { messageOf, worded } from '../src/text/say';
import { Bridge } from './bridge';
import { parcel } from './parcel';
import type { PartService } from './part.worker';
import PartWorker from './part.worker?worker&inline';

/** The number tells a file from a later one of the same name. */
export interface LoadedFile {
  id: number;
  file: File;
}

export interface DataRequest {
  files: LoadedFile[];
  draft: DataDraft;
  byHand: ByHand;
  model?: Model;
}

export interface Refusal {
  id: number;
  message: string;
}

type OnProgress = (file: string, share: number) => void;

const MOST_READERS = 4;
const PROGRESS_MILLISECONDS = 250;

const tablesById = new Map<number, Table[]>();

/** Each report makes the page draw, which takes a core from the reading. */
function inSteps({ name }: File, onProgress: OnProgress): (share: number) => void {
  let last = -Infinity;
  return (share) => {
    if (performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    onProgress(name, share);
  };
}

const service = {
  /** Reads the files not yet read and forgets those no longer wanted. One that cannot be read spoils no other. */
  async read(files: LoadedFile[], onProgress: OnProgress, workers: number): Promise<Refusal[]> {
    for (const id of tablesById.keys()) if (!files.some((each) => each.id === id)) tablesById.delete(id);
    const unread = files.filter(({ id }) => !tablesById.has(id));
    // A large file is shared among helpers, which last only as long as the reading.
    const isLarge = unread.some(({ file }) => file.size >= LEAST_SHARED_BYTES);
    const bridges = Array.from(
      { length: isLarge ? Math.min(MOST_READERS, workers) - 1 : 0 },
      () => new Bridge<PartService>(PartWorker),
    );
    const helpers = bridges.map(
      (bridge): Helper =>
        (part) =>
          bridge.call((own) => own.readPart(part)),
    );
    const refusals: Refusal[] = [];
    for (const { id, file } of unread) {
      try {
        tablesById.set(id, await readTables(file, { helpers, onProgress: inSteps(file, onProgress) }));
      } catch (cause) {
        refusals.push({ id, message: messageOf(cause) });
      }
    }
    for (const bridge of bridges) bridge.end();
    return refusals;
  },

  prepare({ files, draft, byHand, model }: DataRequest): PreparedData {
    const tables = files.flatMap(({ id }) => tablesById.get(id) ?? []);
    return parcel(withModel(prepareData(draft, tables, byHand, model), model, worded));
  },

  fingerprint,
  projectFile,
  readModel,
  readProject,
  workbookFile,
};

export type DataService = typeof service;

expose(service);

// The detector unpacks its models on first use, which is best done while the user is choosing files.
encodingOf(Uint8Array.of(65));
