import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import startSqlite from 'sql.js';
import { afterAll, beforeAll } from 'vitest';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** Debian keeps the server's programs off the path. */
function program(name) {
  const folder =
    process.env.POSTGRES_BIN ?? (existsSync(DEBIAN) && join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin'));
  return folder ? join(folder, name) : name;
}

/** A server for one test file, on a Unix socket in a temporary folder. It runs a script and gives its last column. */
export function usePostgres() {
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  let folder;
  const run = (name, words, input?) =>
    execFileSync(program(name), words, { ...user, cwd: folder, input, encoding: 'utf8', stdio: 'pipe' });
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'earlymark-postgres-'));
    if (user.uid) chownSync(folder, user.uid, user.gid);
    run('initdb', ['-D', 'data', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']);
    run('pg_ctl', ['start', '-D', 'data', '-l', 'log', '-o', `-h '' -k '${folder}' -p 5432 -F`]);
  }, 60_000);
  afterAll(() => {
    if (existsSync(join(folder, 'data/postmaster.pid')))
      run('pg_ctl', ['stop', '-D', 'data', '-m', 'immediate']);
    rmSync(folder, { recursive: true });
  });
  const options = ['-p', '5432', '-U', 'test', '-d', 'postgres', '-XqAt', '-v', 'ON_ERROR_STOP=1', '-0'];
  return (script) =>
    run('psql', ['-h', folder, ...options], script)
      .split('\0')
      .slice(0, -1)
      .map((row) => parseFloat(row.split('|').at(-1)));
}

export async function inSqlite(script) {
  const database = new (await startSqlite({ useOldExtensionFunctions: false })).Database();
  return database.exec(script)[0].values.map((row) => row.at(-1));
}

/** Makes the table that a query reads. Its columns are text, unless `types` says otherwise. */
export function tableScript([header, ...rows], types = {}) {
  const typeOf = (name) => (Object.hasOwn(types, name) ? types[name] : 'TEXT');
  const columns = header.map((name) => `"${name.replaceAll('"', '""')}" ${typeOf(name)}`);
  const value = (cell, j) =>
    cell === '' && typeOf(header[j]) !== 'TEXT' ? 'NULL' : `'${String(cell).replaceAll("'", "''")}'`;
  const values = rows.map((row) => `(${row.map(value)})`);
  return `CREATE TEMP TABLE students (${columns}); INSERT INTO students VALUES ${values};\n`;
}
