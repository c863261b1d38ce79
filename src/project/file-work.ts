import type { Belonging } from '../describe/next-term';
import type { Model } from '../model/model';
import type { Helper } from '../read/in-parts';
import { LEAST_SHARED_BYTES } from '../read/limits';
import type { Draft } from '../recipe/schema';
import { readModel } from '../saved/model-file';
import { draftAsStudied } from './as-studied';
import type { Inputs, OpenFile } from './inputs';
import { belongingIn, type Course } from './next-term';
import { renewalOf, type Arrival, type Renewal } from './renewal';
import { contactsAmong, type Found, type Sought } from './returned';
import { readRoster, type ReadRoster, type RosterRequest } from './roster-request';
import { TableStore } from './table-store';

/** Other threads that each read part of a large file, until they are ended. */
export type StartHelpers = (count: number) => { helpers: Helper[]; end(): void };

export interface Watch {
  workers: number;
  onProgress?(file: string, share: number): void;
}

const MOST_READERS = 4;

/** The work that needs the tables. The page does it in a worker, and the command in its own thread. */
export class FileWork {
  private readonly store = new TableStore();

  constructor(private readonly startHelpers?: StartHelpers) {}

  /** Reads a data file, and gives the names of its tables. */
  async read(open: Omit<OpenFile, 'tables'>, { workers, onProgress }: Watch): Promise<string[]> {
    const isLarge = open.file.size >= LEAST_SHARED_BYTES;
    const started = isLarge ? this.startHelpers?.(Math.min(MOST_READERS, workers) - 1) : undefined;
    try {
      return await this.store.read(open, {
        helpers: started?.helpers,
        onProgress: (share) => onProgress?.(open.file.name, share),
      });
    } finally {
      started?.end();
    }
  }

  async readRoster(request: RosterRequest, watch: Watch): Promise<ReadRoster> {
    this.store.keepOnly(request.files);
    for (const open of this.store.unread(request.files)) await this.read(open, watch);
    return readRoster(this.store.tablesOf(request.files), request);
  }

  async draftAsStudied(inputs: Inputs, studied: Draft, watch: Watch): Promise<Draft> {
    for (const open of this.store.unread(inputs.files)) await this.read(open, watch);
    return draftAsStudied(inputs, studied, this.store.tablesOf(inputs.files));
  }

  async belongingOf(course: Course, fresh: OpenFile[], watch: Watch): Promise<Belonging> {
    for (const open of this.store.unread([...course.files, ...fresh])) await this.read(open, watch);
    return belongingIn(course, this.store.tablesOf(course.files), this.store.tablesOf(fresh));
  }

  async renewalOf(arrival: Arrival, watch: Watch): Promise<Renewal> {
    for (const open of this.store.unread(arrival.files)) await this.read(open, watch);
    return renewalOf(arrival, this.store.tablesOf(arrival.files));
  }

  async contactsIn(fresh: OpenFile, sought: Sought, watch: Watch): Promise<Found> {
    const { open = [] } = sought;
    for (const each of this.store.unread([...open, fresh])) await this.read(each, watch);
    const contacts = contactsAmong(this.store.tablesOf([fresh]), sought, this.store.tablesOf(open));
    return { sheets: this.store.sheetsOf(fresh), contacts };
  }

  async readModel(file: File): Promise<Model> {
    return readModel(await file.text(), file.name);
  }
}
