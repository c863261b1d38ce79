import type { Choice, Question } from '../../describe/question';
import type { Draft } from '../../recipe/schema';
import type { Message } from '../../text/message';

export interface Answer {
  kind: Question['kind'];
  asked: Message;
  choice: Choice;
  before: Draft;
}

const ABOUT_OUTCOME: Question['kind'][] = ['outcome', 'atRisk', 'passMark'];
const ABOUT_COLUMNS: Question['kind'][] = ['columns', 'cohortOrder'];

export const isAboutOutcome = ({ kind }: Pick<Question, 'kind'>): boolean => ABOUT_OUTCOME.includes(kind);

/** The later answers that hold whatever is said in place of one: a column was known when it was, for any outcome.
 * In a history, though, the outcome decides what a stage is. */
export function answersOutlasting(answers: Answer[], place: number, hasHistory: boolean): Answer[] {
  if (!isAboutOutcome(answers[place]) || (hasHistory && answers[place].kind === 'outcome')) return [];
  return answers.slice(place + 1).filter(({ kind }) => ABOUT_COLUMNS.includes(kind));
}
