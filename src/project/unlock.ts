import type { Project } from '../saved/project';
import { reasonOf } from '../text/problem';

export interface Unlocked {
  project: Project;
  /** None where the file has none. */
  passphrase?: string;
}

/** Reads a project, asking for its passphrase if it has one, until it is right or `ask` throws. */
export async function readAsking(
  read: (passphrase?: string) => Promise<Project>,
  ask: (wasWrong: boolean) => Promise<string>,
): Promise<Unlocked> {
  for (let passphrase: string | undefined; ;) {
    try {
      return { project: await read(passphrase), passphrase };
    } catch (cause) {
      const { id } = reasonOf(cause);
      if (id !== 'saved.needsPassphrase' && id !== 'saved.wrongPassphrase') throw cause;
      passphrase = await ask(id === 'saved.wrongPassphrase');
    }
  }
}
