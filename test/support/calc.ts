import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import Papa from 'papaparse';

/** Separator, quote, UTF-8, first line, and language; percentages and dates are recognised, and formulas are run. */
const OPENING = {
  english: 'CSV:44,34,76,1,,1033,false,true,false,false,false,0,true',
  brazilian: 'CSV:59,34,76,1,,1046,false,true,false,false,false,0,true',
  german: 'CSV:59,34,76,1,,1031,false,true,false,false,false,0,true',
};
/** Values in full, and not as they are shown. */
const SAVING = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,false';

/** Opens files in LibreOffice Calc, CSV files as the given country would, and gives the cells of each. */
export async function inCalc(files, country?) {
  const folder = await mkdtemp(join(tmpdir(), 'earlymark-calc-'));
  try {
    const names = Object.keys(files);
    for (const name of names)
      await writeFile(join(folder, name), Buffer.from(await new Blob([files[name]]).arrayBuffer()));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const opening = country ? [`--infilter=${OPENING[country]}`] : [];
    await promisify(execFile)(
      process.env.SOFFICE ?? 'soffice',
      [profile, '--headless', ...opening, '--convert-to', SAVING, '--outdir', 'out', ...names],
      { cwd: folder, env: { ...process.env, LC_ALL: 'C.UTF-8' }, timeout: 55_000 },
    );
    const cellsOf = async (name) =>
      Papa.parse(await readFile(join(folder, 'out', `${parse(name).name}.csv`), 'utf8'), {
        delimiter: ',',
        skipEmptyLines: true,
      }).data;
    return await Promise.all(names.map(cellsOf));
  } finally {
    await rm(folder, { recursive: true });
  }
}
