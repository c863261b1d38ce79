import type { Inputs } from '../../project/inputs';
import type { DiskFile } from '../file-access';

export interface Saved {
  /** None where the file is in doubt. */
  inputs?: Inputs;
  passphrase?: string;
  /** The page cannot tell whether a download reached the disk. */
  isDownload: boolean;
  /** Whether the list had been drawn up by then, and so was recorded in the file. */
  hasList?: boolean;
}

/**
 * Where one piece of work is kept. Every version of its inputs carries the same one, so that Undo across
 * Start again, or across opening another project, brings back the work together with its own file.
 */
export class Home {
  /** None until the work has been saved. */
  fileName = $state<string>();
  /** None where saving is by download, or no file has been chosen. */
  disk = $state.raw<DiskFile>();
  /** For the next save. */
  passphrase = $state<string>();
  saved = $state.raw<Saved>();

  setPassphrase(passphrase?: string): void {
    this.passphrase = passphrase;
  }

  keep(fileName: string, saved: Saved): void {
    this.fileName = fileName;
    this.saved = saved;
  }

  /** A file that was saved while the study ran lacks the week's list, so the work is unsaved again once that is shown. */
  noteList(inputs: Inputs, recorded: Inputs): void {
    const week = recorded.memory.weeks.at(-1);
    if (this.saved?.inputs === inputs && !this.saved.hasList && week?.isRunning && week.isOfThisSitting)
      this.saved = { ...this.saved, inputs: recorded };
  }

  /** A file that cannot be written may have gone, or hold other work by now. */
  doubt(): void {
    if (this.saved) this.saved = { ...this.saved, inputs: undefined };
  }

  holds(inputs: Inputs): boolean {
    return inputs === this.saved?.inputs && this.passphrase === this.saved.passphrase;
  }
}
