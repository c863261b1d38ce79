import { parseArgs } from 'node:util';
import { OUTPUT_NAMES, type OutputId } from '../export/output-names';
import { quotedList } from '../text/message';
import { problem } from '../text/problem';
import { localeNamed } from './language';

export interface Arguments {
  verb: 'open' | 'copy' | 'inspect' | 'run' | 'help' | 'version';
  paths: string[];
  /** For each question in turn, the number of the choice, from 1. */
  answers: number[];
  json: boolean;
  force: boolean;
  out: string;
  outputs: OutputId[];
  passphraseFile?: string;
  reportLocale?: string;
  messageLocale?: string;
  /** A program that words the messages, and its arguments. */
  wordingProgram?: string[];
  /** Whether `outputs` were asked for by name. */
  areOutputsNamed: boolean;
}

const OPTIONS = {
  answer: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  force: { type: 'boolean' },
  out: { type: 'string' },
  write: { type: 'string' },
  'passphrase-file': { type: 'string' },
  'word-with': { type: 'string' },
  'word-arg': { type: 'string', multiple: true },
  language: { type: 'string' },
  'report-language': { type: 'string' },
  'message-language': { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const OPTIONS_OF_VERB = {
  open: [],
  copy: ['force'],
  inspect: ['answer', 'json', 'passphrase-file'],
  run: [
    'answer',
    'out',
    'write',
    'force',
    'word-with',
    'word-arg',
    'passphrase-file',
    'report-language',
    'message-language',
  ],
};

/** A model and a project are written only on request. */
const USUAL_OUTPUTS: OutputId[] = [
  'results',
  'week',
  'week-csv',
  'list',
  'workbook',
  'caseloads',
  'summary',
  'card',
  'recipe',
];

const itemsIn = (texts: string[]): string[] =>
  texts.flatMap((text) => text.split(',')).map((item) => item.trim());

function outputsIn(text: string | undefined): OutputId[] {
  if (text === undefined) return USUAL_OUTPUTS;
  const [wanted, known] = [itemsIn([text]), Object.keys(OUTPUT_NAMES)];
  const name = wanted.find((each) => !known.includes(each));
  if (name !== undefined)
    throw problem('command.noSuchOutput', { name, known: quotedList(known, undefined, 'or') });
  return [...new Set(wanted)] as OutputId[];
}

function answersIn(texts: string[] = []): number[] {
  const text = itemsIn(texts).find((each) => !/^[1-9]\d*$/.test(each));
  if (text !== undefined) throw problem('command.notAChoice', { text });
  return itemsIn(texts).map(Number);
}

function programIn(program: string | undefined, args: string[] = []): string[] | undefined {
  if (!program && (program === '' || args.length)) throw problem('messages.program.unnamed');
  return program ? [program, ...args] : undefined;
}

function parsed(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw problem('command.badOption', { detail: (cause as Error).message });
  }
}

/** It is read before the rest, so that a fault among them is told in that language. */
export function languageIn(args: string[]): string | undefined {
  const { language } = parseArgs({ args, options: OPTIONS, strict: false }).values;
  return typeof language === 'string' ? localeNamed(language) : undefined;
}

export function readArguments(words: string[]): Arguments {
  const { values, positionals } = parsed(words);
  const { json = false, force = false, out = '', 'passphrase-file': passphraseFile } = values;
  const options = {
    json,
    force,
    out,
    passphraseFile,
    reportLocale: localeNamed(values['report-language']),
    messageLocale: localeNamed(values['message-language']),
    wordingProgram: programIn(values['word-with'], values['word-arg']),
    answers: answersIn(values.answer),
    outputs: outputsIn(values.write),
    areOutputsNamed: values.write !== undefined,
  };
  if (values.help || values.version) return { ...options, verb: values.help ? 'help' : 'version', paths: [] };
  const [first, ...files] = positionals;
  const isStudy = first === 'inspect' || first === 'run';
  const pageVerb = first === undefined ? 'open' : 'copy';
  const verb = isStudy ? first : pageVerb;
  const stray = Object.keys(values).find(
    (option) => !['language', ...OPTIONS_OF_VERB[verb]].includes(option),
  );
  if (!isStudy && files.length) throw problem('command.noSuchVerb', { word: first });
  if (stray) throw problem('command.strayOption', { option: stray });
  if (isStudy && !files.length) throw problem('command.noFiles');
  if (verb === 'run' && !out) throw problem('command.noFolder');
  return { ...options, verb, paths: isStudy ? files : positionals };
}
