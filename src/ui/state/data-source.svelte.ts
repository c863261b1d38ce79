import { proxy } from 'comlink';
import { Bridge } from '../../../workers/bridge';
import type { DataRequest, DataService, Refusal } from '../../../workers/data.worker';
import { pause } from '../../export/pause';
import type { Model } from '../../model/model';
import { cached } from '../../read/cache';
import type { PreparedData } from '../../roster/prepared';
import { inKeyOrder } from '../../study/cache';
import { messageOf } from '../../text/say';
import DataWorker from '../../../workers/data.worker?worker&inline';

export interface LoadedData extends PreparedData {
  /** The same for the same roster. */
  rosterKey: string;
  /** The model that the roster was read for. */
  model?: Model;
}

let modelsSeen = 0;
const numberOf = cached<object, [], number>(() => ++modelsSeen);

const keyOf = ({ files, model, ...settings }: DataRequest): string =>
  JSON.stringify([files.map(({ id }) => id), model && numberOf(model), settings], inKeyOrder);

/** The pass mark and the outcome's name change no fit. */
function rosterKeyOf(request: DataRequest, { settings }: PreparedData): string {
  const outcome = settings && { ...settings.outcome, passMark: undefined, name: undefined };
  return keyOf({ ...request, draft: { ...request.draft, ...settings, outcome } });
}

/** Turns files and data settings into a roster, in a worker of its own that keeps the tables. */
export class DataSource {
  /** The last result, which is out of date while `busy`. */
  data = $state.raw<LoadedData>();
  busy = $state.raw<{ doing: string; share?: number }>();
  /** Why there is no result: the work was cancelled, or the worker died. */
  failure = $state('');
  private bridge = new Bridge<DataService>(DataWorker);
  workers = 1;
  private wanted?: DataRequest;
  private working = Promise.resolve();

  constructor(private readonly onRefused: (refusals: Refusal[]) => void) {}

  /** Settles once the result is that of the latest request. */
  load(request: DataRequest): Promise<void> {
    if (this.wanted && keyOf(this.wanted) === keyOf(request) && !this.failure) return this.working;
    this.wanted = request;
    this.failure = '';
    if (!this.busy) this.working = this.catchUp();
    return this.working;
  }

  /** Other work on files, which would freeze the page. */
  call: Bridge<DataService>['call'] = (request) => {
    if (this.bridge.ended) this.bridge = new Bridge(DataWorker);
    return this.bridge.call(request);
  };

  cancel(): void {
    if (this.busy) this.bridge.end();
  }

  private async catchUp(): Promise<void> {
    try {
      for (let request; request !== this.wanted;) {
        request = this.wanted!;
        const data = await this.prepare(request);
        if (request === this.wanted) this.data = data;
      }
    } catch (cause) {
      this.data = undefined;
      this.failure = (cause as Error).name === 'AbortError' ? 'Reading was cancelled.' : messageOf(cause);
    }
    this.busy = undefined;
  }

  private async prepare(request: DataRequest): Promise<LoadedData | undefined> {
    this.busy = { doing: 'Reading the files' };
    const onProgress = (file: string, share: number): void => {
      // Progress comes by a channel of its own, so it can arrive after the reading has ended.
      if (isReading) this.busy = { doing: `Reading ${file}`, share };
    };
    let isReading = true;
    const refusals = await this.call((service) =>
      service.read(request.files, proxy(onProgress), this.workers),
    ).finally(() => (isReading = false));
    if (refusals.length) this.onRefused(refusals);
    if (request !== this.wanted || !request.files.length) return undefined;

    this.busy = { doing: 'Joining the files' };
    const prepared = await this.call((service) => service.prepare(request));
    // Receiving a large roster and drawing the forms for it would together freeze the page.
    await pause();
    const rosterKey = rosterKeyOf(request, prepared);
    // The workers already hold the roster that they were last sent.
    const kept = rosterKey === this.data?.rosterKey && prepared.roster && this.data.roster;
    return { ...prepared, roster: kept || prepared.roster, rosterKey, model: request.model };
  }
}
