import { collectResults } from '../../study/collect';
import type { Evidence } from '../../study/conduct';
import type { Study } from '../../study/runner';
import { messageOf } from '../../text/problem';
import { saveFile } from '../save-file';
import { workbench } from './workbench.svelte';

/** Makes a file from the finished study and saves it, saying meanwhile that it is on its way. */
export async function download(name: string, make: (study: Study, evidence: Evidence) => Promise<Blob> | Blob): Promise<void> {
  workbench.making = name;
  try {
    saveFile(name, await make(workbench.study!, workbench.run?.evidence as Evidence));
  } catch (cause) {
    workbench.refusals = [{ message: `${name} could not be made. ${messageOf(cause)}`, stops: false }];
  }
  workbench.making = '';
}

export const downloadResults = (): Promise<void> =>
  download('earlymark-results.json', async (study, evidence) => study.run('writeResults', await collectResults(study, evidence)));
