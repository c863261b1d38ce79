// A passphrase is never an argument, which anyone on the machine could read in the list of processes.
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { problem } from '../text/problem';
import { say } from '../text/say';
import { fileProblem } from './file-problem';
import { complain } from './terminal';

/** The first line of the file named, or else the environment's. */
export async function givenPassphrase(path?: string): Promise<string | undefined> {
  if (path === undefined) return process.env.EARLYMARK_PASSPHRASE || undefined;
  const text = await readFile(path, 'utf8').catch((cause) => Promise.reject(fileProblem(cause, path)));
  const [line] = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  if (!line) throw problem('command.emptyPassphrase', { path });
  return line;
}

/** A line from the terminal that is not shown as it is typed. It is empty after Ctrl+C or Ctrl+D. */
function typedUnseen(): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  return new Promise((resolve) => {
    lines.once('close', () => resolve(''));
    lines.once('line', (line) => {
      resolve(line);
      lines.close();
    });
  });
}

/** Answers with the passphrase that was given, or else asks whoever is at the terminal. */
export function passphraseAsker(file: string, given?: string): (wasWrong: boolean) => Promise<string> {
  return async (wasWrong) => {
    if (given && wasWrong) throw problem('saved.wrongPassphrase', { file });
    if (given) return given;
    const unanswered = problem('command.needsPassphrase', { file });
    if (!process.stdin.isTTY) throw unanswered;
    if (wasWrong) complain(say('saved.wrongPassphrase', { file }));
    // The echo is turned off before the question is put.
    const typed = typedUnseen();
    complain(say('command.typePassphrase', { file }));
    if (!(await typed)) throw unanswered;
    return typed;
  };
}
