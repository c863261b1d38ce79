// Has a program on this computer word the messages. It is given a prompt and nothing else.
import { spawn } from 'node:child_process';
import { mailFiles } from '../export/mail/files';
import { lettersToSend, mailingOf, type MailSources } from '../export/mail/outputs';
import { NO_MESSAGES, withLocaleSettled, withWordings } from '../outreach/messages/kept';
import { patternsOf } from '../outreach/messages/recipients';
import { judgeReplies } from '../outreach/messages/replies';
import type { Inputs } from '../project/inputs';
import { inLocale } from '../text/locale';
import type { Message } from '../text/message';
import { problem, reasonOf } from '../text/problem';
import { say } from '../text/say';
import { studentsLocale } from '../wording/messages/language';
import { isHeld } from '../wording/messages/letters';
import { patternName, promptFor } from '../wording/messages/prompts';
import { protectedWordsOf } from '../wording/student-notes';
import { fileProblem } from './file-problem';
import { complain, print, showProgress } from './terminal';

export const LIMITS = { seconds: 300, bytes: 100_000 };

/** Runs a program with no shell, from a prompt on its input to a reply on its output. */
export function piped([program, ...args]: string[], prompt: string, limits = LIMITS): Promise<string> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, EARLYMARK_PASSPHRASE: undefined };
    const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    const parts: Buffer[] = [];
    let size = 0;
    const timer = setTimeout(() => stop(problem('messages.program.slow', limits)), 1000 * limits.seconds);
    function stop(cause: unknown): void {
      clearTimeout(timer);
      child.kill('SIGKILL');
      // A program of its own may still hold the pipe.
      child.stdout.destroy();
      reject(cause);
    }
    child.on('error', (cause) => stop(fileProblem(cause, program)));
    child.stdout.on('data', (part: Buffer) => {
      parts.push(part);
      size += part.length;
      if (size > limits.bytes) stop(problem('messages.program.long', limits));
    });
    child.on('close', (status, signal) => {
      clearTimeout(timer);
      if (status === 0) resolve(Buffer.concat(parts).toString());
      else reject(problem('messages.program.failed', { status: String(status ?? signal) }));
    });
    // One that ends without reading is judged by what it wrote.
    child.stdin.on('error', () => undefined);
    child.stdin.end(prompt);
  });
}

/** The inputs with a wording for each pattern that had none, where the program's reply passes. */
export async function withProgramsWordings(
  sources: Pick<MailSources, 'results' | 'inputs'>,
  command: string[],
): Promise<Inputs> {
  const { list, recipients } = await mailingOf(sources);
  let messages = sources.inputs.messages ?? NO_MESSAGES;
  const locale = studentsLocale(messages);
  for (const [pattern] of patternsOf(recipients)) {
    if (messages.wordings.some((each) => each.pattern === pattern)) continue;
    const name = patternName(pattern);
    const refuse = (items: Message[]): void =>
      complain(say('messages.program.refused', { name, reasons: { items, joiner: 'sentences' } }));
    showProgress(say('messages.program.asking', { name }));
    try {
      const reply = await piped(command, promptFor(pattern, locale));
      const { accepted, refused } = inLocale(locale, () =>
        judgeReplies(reply, [pattern], protectedWordsOf(list.study)),
      );
      messages = withLocaleSettled(messages, withWordings(messages, accepted), locale);
      if (accepted.length) print(say('messages.program.accepted', { name }));
      else refuse(refused[0].reasons);
    } catch (cause) {
      // A program that cannot answer one prompt would keep the user waiting for each of the rest.
      refuse([reasonOf(cause)]);
      break;
    }
  }
  return { ...sources.inputs, messages };
}

/** The output ends up in logs, so it names nobody. */
export async function warnOfHeld(sources: MailSources, outputs: string[]): Promise<void> {
  if (!outputs.some((id) => id in mailFiles)) return;
  const count = lettersToSend(await mailingOf(sources), sources).filter(isHeld).length;
  if (count) complain(say('messages.program.held', { count }));
}
