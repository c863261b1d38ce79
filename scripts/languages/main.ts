// `npm run languages`. See "Add a language" in docs/contributing.md.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { codeOf, LANGUAGES } from '../../src/text/languages';
import { languageFaults, type Fault } from './faults';
import { entriesIn, folderFaults } from './folder';

const KINDS: Fault['kind'][] = ['malformed', 'missing', 'extra', 'changed'];

const folderOf = (code: string): string => fileURLToPath(new URL(`../../src/text/${code}`, import.meta.url));
const lineOf = ({ kind, id, detail }: Fault): string => `${kind}  ${id}${detail ? ` ${detail}` : ''}`;

function checkRegistered(): boolean {
  const lines = LANGUAGES.flatMap((language) =>
    languageFaults(language).map((fault) => `src/text/${codeOf(language.locale)}: ${lineOf(fault)}`),
  );
  for (const line of lines) console.error(line);
  return !lines.length;
}

async function checkFolder(code: string, listed: string[], confirmed: string[]): Promise<boolean> {
  const faults = await folderFaults(folderOf(code), confirmed);
  const english = new Map((await entriesIn(folderOf('en'))).map((entry) => [entry.id, entry]));
  for (const fault of faults.filter(({ kind }) => listed.includes(kind))) {
    const entry = english.get(fault.id);
    console.log(lineOf(fault) + (entry ? `\n    ${entry.part}: ${JSON.stringify(entry.text)}` : ''));
  }
  const counts = KINDS.map((kind) => `${faults.filter((fault) => fault.kind === kind).length} ${kind}`);
  console.log(`src/text/${code}: ${counts.join(', ')}`);
  return !faults.length;
}

async function run(): Promise<boolean> {
  const options = { list: { type: 'string' }, confirm: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [code] = positionals;
  if (!code) return checkRegistered();
  const listed = values.list === 'all' ? KINDS : (values.list?.split(',') ?? ['malformed', 'extra']);
  if (!/^[a-z]{2,3}$/.test(code) || !existsSync(folderOf(code)))
    throw new Error(`There is no language in src/text/${code}.`);
  if (listed.some((kind) => !KINDS.includes(kind as Fault['kind'])))
    throw new Error(`--list takes all, or some of ${KINDS.join(',')}.`);
  return checkFolder(code, listed, values.confirm?.split(',') ?? []);
}

const isSound = await run().catch((cause: Error) => console.error(cause.message));
process.exitCode = isSound ? 0 : 1;
