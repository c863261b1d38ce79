import type { Change } from '../../recipe/paths';
import type { OutcomeSettings } from '../../roster/settings';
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
