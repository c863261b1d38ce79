// Going back on an answer about a history, with all that rests on it.
import type { Change } from '../../recipe/paths';
import type { OutcomeSettings } from '../../roster/settings';
import { message } from '../../text/message';
import type { Choice } from '../question';
import type { Reading } from '../reading';

/**
 * The changes that choose another outcome. In a history it decides whether a stage is a term or a week, so what was
 * said of the columns that change, and of the stages, is asked again.
 */
export function choosingOutcome(
  { history, columns }: Pick<Reading, 'history' | 'columns'>,
  outcome?: OutcomeSettings,
): Change[] {
  if (!history) return [[['outcome'], outcome]];
  const changing = columns.filter(({ varies, isWorkedOut }) => varies || isWorkedOut);
  const forgotten = [
    ...changing.map(({ name }) => ['columns', name]),
    ['stages'],
    ['stageUnit'],
    ['validation'],
    ['cohorts'],
    ['course'],
  ];
  return [[['outcome'], outcome], ...forgotten.map((path): Change => [path, undefined])];
}

const RESTING_ON_SHAPE = ['columns', 'followUp', 'outcome', 'cohorts', 'validation', 'stages', 'course'];

/** Forgets what a row is, with all that rests on it, so that it is asked. */
export const askingAgain = (student: string): Choice => ({
  label: message('history.askAgain'),
  changes: [
    [['history'], { student, term: [], course: [] }],
    ...RESTING_ON_SHAPE.map((key): Change => [[key], undefined]),
  ],
});
