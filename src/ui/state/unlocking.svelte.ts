import type { Reader } from '../../project/drop';
import { readAsking } from '../../project/unlock';
import { diskFileOf } from '../file-access';
import type { Home } from './home.svelte';

interface Asked {
  file: string;
  wasWrong: boolean;
  /** With none, the whole drop is given up: its exports were meant for this project. */
  answer(passphrase?: string): void;
}

class Unlocking {
  asked = $state.raw<Asked>();

  /** A reader that asks for a project's passphrase, and tells `home` where the project came from. */
  readerFor(reader: Reader, home: Home): Reader {
    return {
      ...reader,
      readProject: async (file) => {
        const { project, passphrase } = await readAsking(
          (given) => reader.readProject(file, given),
          (wasWrong) => this.ask(file.name, wasWrong),
        );
        home.fileName = file.name;
        home.passphrase = passphrase;
        home.disk = await diskFileOf(file);
        return project;
      },
    };
  }

  private ask(file: string, wasWrong: boolean): Promise<string> {
    return new Promise((resolve, reject) => {
      const answer = (passphrase?: string): void => {
        this.asked = undefined;
        if (passphrase) resolve(passphrase);
        else reject(new DOMException('Cancelled', 'AbortError'));
      };
      this.asked = { file, wasWrong, answer };
    });
  }
}

export const unlocking = new Unlocking();
