import { existsSync } from 'node:fs';
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';

/** Writes a file. One that it replaces, which may be the only copy of a project, stays whole if the writing fails. */
export async function writeWhole(path: string, bytes: Uint8Array, mayReplace: boolean): Promise<void> {
  if (!mayReplace || !existsSync(path)) return writeFile(path, bytes, { flag: 'wx' });
  const target = await realpath(path);
  const { mode } = await stat(target);
  const beside = `${target}.${process.pid}.part`;
  try {
    await writeFile(beside, bytes, { mode });
    await chmod(beside, mode);
    await rename(beside, target);
  } finally {
    await rm(beside, { force: true });
  }
}
