import { returnsOf } from '../../outreach/workbooks/held';
import { merged, type Tally } from '../../outreach/workbooks/merge';
import type { Returned } from '../../project/returned';
import type { Memory } from '../../results/weeks/memory';
import { reasonOf } from '../../text/problem';
import { todaysDate } from './today';
import { workbench } from './workbench.svelte';

/** Brings filled workbooks and contact tables into the record, and says what came of it. */
class Merging {
  /** The tables whose columns the user has yet to confirm. */
  offered = $state.raw<Returned['tables']>([]);
  /** How many files the waiting rows are from. */
  files = 0;
  /** It is shown for as long as the record is the one that it made, so Undo takes it away too. */
  last = $state.raw<{ files: number; tally: Tally; contacts: Memory['contacts'] }>();
  private readonly tried = new WeakSet<object>();

  /** Makes a change and merges what it allows, as one step to undo. With no class yet, the rows wait in the project. */
  apply(change: (memory: Memory) => Memory): void {
    const { study, source, base } = workbench;
    try {
      let memory = change(base.memory);
      if (study && !source.isBuilding) {
        const { tally, memory: after } = merged(memory, study, todaysDate());
        const isSame = JSON.stringify(returnsOf(after)) === JSON.stringify(returnsOf(base.memory));
        memory = isSame ? base.memory : after;
        if (this.files || tally.added) this.last = { files: this.files, tally, contacts: memory.contacts };
        this.files = 0;
      }
      if (memory !== base.memory) workbench.change((inputs) => ({ ...inputs, memory }));
    } catch (cause) {
      workbench.refusals = [...workbench.refusals, { reason: reasonOf(cause), stops: false }];
    }
  }

  /** Merges the rows that came before the class was read. Once only, or Undo would be undone. */
  async catchUp(): Promise<void> {
    // A project's kept results are restored only while its inputs are as they were opened.
    await workbench.refresh();
    const { waiting } = returnsOf(workbench.inputs.memory);
    if (!waiting.length || this.tried.has(waiting) || !workbench.study || workbench.source.isBuilding) return;
    this.tried.add(waiting);
    this.apply((memory) => memory);
  }
}

export const merging = new Merging();
