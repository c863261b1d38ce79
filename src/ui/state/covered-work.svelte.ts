import { isUnsaved, type PageInputs } from './page-inputs';

/** Unsaved work that other work was opened over. It is held until the user saves or discards it. */
export class CoveredWork {
  private held = $state.raw<PageInputs[]>([]);

  besides({ home }: PageInputs): PageInputs[] {
    return this.held.filter((work) => work.home !== home && isUnsaved(work));
  }

  hold(work: PageInputs): void {
    this.letGo(work);
    if (isUnsaved(work)) this.held = [...this.held, work];
  }

  letGo({ home }: PageInputs): void {
    this.held = this.held.filter((work) => work.home !== home);
  }
}
