import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { helpersFrom } from '../../workers/part-helpers';
import { withAnswer } from '../project/changes';
import { readDrop, withDrop, type Reader } from '../project/drop';
import { FileWork, type Watch } from '../project/file-work';
import { NO_INPUTS, type Inputs } from '../project/inputs';
import { readinessOf, type Readiness } from '../project/readiness';
import { withReturned } from '../project/returned';
import { rosterRequest, type ReadRoster } from '../project/roster-request';
import { readAsking } from '../project/unlock';
import { titleOf } from '../roster/columns';
import { readProject } from '../saved/project';
import type { KeptResults } from '../saved/results';
import { message, type Message } from '../text/message';
import { Problem, problem } from '../text/problem';
import { say } from '../text/say';
import type { Arguments } from './arguments';
import { fileProblem } from './file-problem';
import { givenPassphrase, passphraseAsker } from './passphrase';
import { showProgress } from './terminal';
import { defaultWorkers, threadsFor } from './threads';

/** What the page would hold after the same files were dropped on it. */
export interface Opened {
  inputs: Inputs;
  read: ReadRoster;
  readiness: Readiness;
  /** A project's own, where nothing was added to it. */
  kept?: KeptResults;
  tried: number[];
  /** How many filled workbooks and contact tables were among the files. */
  returned: number;
  /** What was given or typed, and goes on any project that is written. */
  passphrase?: string;
  /** Files that were passed over, since they add nothing to those open. */
  warnings: Message[];
}

const watch: Watch = {
  workers: defaultWorkers,
  onProgress: (file, share) => showProgress(say('command.reading', { file, share })),
};

async function fileAt(path: string): Promise<File> {
  try {
    return new File([await readFile(path)], basename(path));
  } catch (cause) {
    throw fileProblem(cause, path);
  }
}

function readerOf(work: FileWork, lock: Pick<Opened, 'passphrase'>): Reader {
  let filesSeen = 0;
  return {
    async readData(file) {
      const open = { id: filesSeen++, file };
      return { ...open, tables: await work.read(open, watch) };
    },
    contactsIn: (open, sought) => work.contactsIn(open, sought, watch),
    readModel: (file) => work.readModel(file),
    async readProject(file) {
      const ask = passphraseAsker(file.name, lock.passphrase);
      const { project, passphrase } = await readAsking((given) => readProject(file, given), ask);
      lock.passphrase ??= passphrase;
      return project;
    },
    belongingOf: (course, fresh) => work.belongingOf(course, fresh, watch),
    renewalOf: (arrival) => work.renewalOf(arrival, watch),
    draftAsStudied: (inputs, studied) => work.draftAsStudied(inputs, studied, watch),
  };
}

const allOf = (items: Message[]): Problem =>
  problem('command.several', { reasons: { items, joiner: 'sentences' } });

/** Nobody is watching, so a file that cannot be read stops the work: a list made without it would look as good as any. */
export async function openPaths({ paths, answers, passphraseFile }: Arguments): Promise<Opened> {
  const work = new FileWork(helpersFrom(threadsFor('part')));
  const lock = { passphrase: await givenPassphrase(passphraseFile) };
  const drop = await readDrop(await Promise.all(paths.map(fileAt)), readerOf(work, lock));
  if (drop.errors.length || drop.refusals.length) throw allOf([...drop.errors, ...drop.refusals]);
  const added = await withDrop(NO_INPUTS, drop);
  const damaged = added.refusals.filter(({ id }) => id === 'project.cutShort');
  if (damaged.length) throw allOf(damaged);
  const entered = withReturned(added.inputs, drop.returned);
  if (entered.offered.length)
    throw allOf(
      entered.offered.map(({ table }) => message('workbooks.unconfirmed', { file: titleOf(table) })),
    );
  if (entered.refusals.length && !added.inputs.files.length) throw allOf(entered.refusals);

  async function opened(inputs: Inputs): Promise<Opened> {
    const read = await work.readRoster(rosterRequest(inputs), watch);
    const isAsSaved = inputs === entered.inputs && added.inputs === drop.project?.inputs;
    const kept = isAsSaved ? drop.project!.results : undefined;
    return {
      inputs,
      read,
      readiness: readinessOf(inputs, read),
      kept,
      tried: drop.project?.tried ?? [],
      passphrase: lock.passphrase,
      returned: entered.count,
      warnings: [...added.refusals, ...entered.refusals],
    };
  }

  let current = await opened(entered.inputs);
  for (const answer of answers) {
    const [question] = current.readiness.questions;
    if (current.readiness.status === 'refused') break;
    if (!question) throw problem('command.answerTooMany');
    if (answer > question.choices.length)
      throw problem('command.noSuchChoice', {
        answer,
        count: question.choices.length,
        question: question.text,
      });
    current = await opened(withAnswer(current.inputs, question.choices[answer - 1]));
  }
  return current;
}
