import type { Choice, Question } from '../../describe/question';
import { withAnswer } from '../../project/changes';
import type { Inputs, OpenFile } from '../../project/inputs';
import type { Draft } from '../../recipe/schema';
import type { Message } from '../../text/message';

export interface Answer {
  kind: Question['kind'];
  asked: Message;
  choice: Choice;
  before: Draft;
  /** An answer may close a file, which must be open again for the question to be. */
  files: OpenFile[];
}

const ABOUT_OUTCOME: Question['kind'][] = ['outcome', 'atRisk', 'passMark'];
const ABOUT_COLUMNS: Question['kind'][] = ['columns', 'cohortOrder'];

export const isAboutOutcome = ({ kind }: Pick<Question, 'kind'>): boolean => ABOUT_OUTCOME.includes(kind);

/** The later answers that hold whatever is said in place of one: a column was known when it was, for any outcome.
 * In a history, though, the outcome decides what a stage is. */
function answersOutlasting(answers: Answer[], place: number, hasHistory: boolean): Answer[] {
  if (!isAboutOutcome(answers[place]) || (hasHistory && answers[place].kind === 'outcome')) return [];
  return answers.slice(place + 1).filter(({ kind }) => ABOUT_COLUMNS.includes(kind));
}

const answersBehind = new WeakMap<Inputs, Answer[]>();

/** The answers given since any other change. After one, the forms are the way to change them. */
export const answersIn = (inputs: Inputs): Answer[] => answersBehind.get(inputs) ?? [];

export function withReplies(
  before: Inputs,
  earlier: Answer[],
  replies: Omit<Answer, 'before' | 'files'>[],
): Inputs {
  const answers = [...earlier];
  let inputs = before;
  for (const reply of replies) {
    answers.push({ ...reply, before: inputs.draft, files: inputs.files });
    inputs = withAnswer(inputs, reply.choice);
  }
  answersBehind.set(inputs, answers);
  return inputs;
}

/** Takes back one of some answers, and those that rest on it. */
export function withoutAnswer(inputs: Inputs, answers: Answer[], place: number, hasHistory: boolean): Inputs {
  const before = { ...inputs, draft: answers[place].before, files: answers[place].files };
  return withReplies(before, answers.slice(0, place), answersOutlasting(answers, place, hasHistory));
}
