import { fileURLToPath } from 'node:url';
import { reasonOf } from '../text/problem';
import { say, worded } from '../text/say';
import { readArguments, type Arguments } from './arguments';
import { copyPage, openPage } from './page';
import { complain, EXIT, print } from './terminal';

/** The heavy code is loaded only for the verb that needs it. */
async function perform(given: Arguments, page: string): Promise<number> {
  if (given.verb === 'inspect') return (await import('./inspect')).inspect(given);
  if (given.verb === 'run') return (await import('./run')).run(given);
  if (given.verb === 'help') print(say('command.usage'));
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
  try {
    given = readArguments(words);
    return await perform(given, fileURLToPath(new URL('index.html', program)));
  } catch (cause) {
    complain(worded(reasonOf(cause)));
    if (!given) complain(`\n${say('command.usage')}`);
    return EXIT.refused;
  }
}
