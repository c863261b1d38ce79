import { constants, copyFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { say } from '../text/say';
import { fileProblem } from './file-problem';
import { print } from './terminal';

export async function openPage(page: string): Promise<void> {
  print(say('command.opening', { page }));
  const { default: open } = await import('open');
  await open(page);
}

export function copyPage(page: string, path: string, force: boolean): void {
  const isFolder = /[\\/]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const target = resolve(isFolder ? join(path, 'earlymark.html') : path);
  try {
    copyFileSync(page, target, force ? 0 : constants.COPYFILE_EXCL);
  } catch (cause) {
    throw fileProblem(cause, target);
  }
  print(say('command.copied', { path: target }));
}
