#!/usr/bin/env node
// The `earlymark` command. The build copies it into dist, beside the page.
import { constants, copyFileSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';

const USAGE = `earlymark            open the workbench in your browser
earlymark PATH       copy the workbench, one HTML file, to a file or into a folder
  --force            replace a file that is already there
  --version, --help`;

const page = fileURLToPath(new URL('index.html', import.meta.url));

/** @param {string} path @param {boolean} force @returns {string} */
function copyTo(path, force) {
  const isFolder = /[\\/]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const target = resolve(isFolder ? join(path, 'earlymark.html') : path);
  copyFileSync(page, target, force ? 0 : constants.COPYFILE_EXCL);
  return target;
}

const ADVICE = {
  EEXIST: 'That file is already there. Add --force to replace it.',
  ENOENT: 'That folder does not exist.',
};

try {
  const flag = { type: 'boolean', default: false };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { force: flag, version: flag, help: flag },
  });
  if (positionals.length > 1) throw new Error('Give one path at most.');
  if (values.help) console.log(USAGE);
  else if (values.version)
    console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
  else if (positionals.length) console.log(`Copied to ${copyTo(positionals[0], values.force)}`);
  else {
    console.log(`Opening ${page}\nIf no browser appears, open that file yourself.`);
    await open(page);
  }
} catch (cause) {
  console.error(`${ADVICE[cause.code] ?? cause.message}\n\n${USAGE}`);
  process.exitCode = 1;
}
