#!/usr/bin/env node
// The `earlymark` command. The build copies this into dist, beside the page and the command's own code.
import { main } from './command/main.js';

process.exitCode = await main(process.argv.slice(2), import.meta.url);
