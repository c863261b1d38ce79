import { stageName } from '../roster/stage';
import { messageOf, say, worded } from '../text/say';
import { fileLines, hindrances, section, summary, warnings } from './account';
import type { Arguments } from './arguments';
import { openPaths, type Opened } from './open';
import { predictorsOf, readingJson } from './reading-json';
import { EXIT, print } from './terminal';

function account(opened: Opened, answers: number[]): string[] {
  const predictors = [...predictorsOf(opened)].map(([column, stage]) =>
    say('command.predictor', { column, stage: stageName(stage) }),
  );
  const last = [...summary(opened), ...hindrances(opened, answers)];
  return [
    ...section(say('command.files'), fileLines(opened)),
    ...section(
      say('command.workedOut'),
      opened.read.proposals.map(({ evidence }) => worded(evidence)),
    ),
    ...section(say('command.predictors'), opened.readiness.status === 'ready' ? predictors : []),
    ...section(say('command.toKnow'), warnings(opened)),
    '',
    ...last,
  ].slice(1);
}

const printJson = (value: object): unknown => process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);

/** Says how the files are read, and fits no study. */
export async function inspect(given: Arguments): Promise<number> {
  let opened: Opened;
  try {
    opened = await openPaths(given);
  } catch (cause) {
    if (!given.json) throw cause;
    printJson({ status: 'refused', message: messageOf(cause), questions: [], outcome: null });
    return EXIT.refused;
  }
  if (given.json) printJson(readingJson(opened));
  else print(account(opened, given.answers).join('\n'));
  return EXIT[opened.readiness.status];
}
