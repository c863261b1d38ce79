import { fileURLToPath } from 'node:url';
import { followLocale } from '../text/locale';
import { reasonOf } from '../text/problem';
import { say, worded } from '../text/say';
import { languageIn, readArguments, type Arguments } from './arguments';
import { environmentLocale } from './language';
import { copyPage, openPage } from './page';
import { complain, EXIT, print } from './terminal';

/** The options of language go after the others, before the last paragraph. */
const usage = (): string => say('command.usage').replace(/\n(?=\n.*$)/, () => `\n${say('locale.usage')}\n`);

/** The heavy code is loaded only for the verb that needs it. */
async function perform(given: Arguments, page: string): Promise<number> {
  if (given.verb === 'inspect') return (await import('./inspect')).inspect(given);
  if (given.verb === 'run') return (await import('./run')).run(given);
  if (given.verb === 'help') print(usage());
  else if (given.verb === 'version') print(import.meta.env.VERSION);
  else if (given.verb === 'copy') copyPage(page, given.paths[0], given.force);
  else await openPage(page);
  return EXIT.ready;
}

/**
 * Does what the arguments say, and gives the exit status.
 * @param program The address of the program, beside which the page lies.
 */
export async function main(words: string[], program: string): Promise<number> {
  let given: Arguments | undefined;
  let locale = environmentLocale(process.env);
  followLocale(() => locale);
  try {
    locale = languageIn(words) ?? locale;
    given = readArguments(words);
    return await perform(given, fileURLToPath(new URL('index.html', program)));
  } catch (cause) {
    complain(worded(reasonOf(cause)));
    if (!given) complain(`\n${usage()}`);
    return EXIT.refused;
  }
}
