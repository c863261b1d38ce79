import { message, type Text } from '../text/message';
import type { DataSettings } from './resolved';
import type { Stage } from './roster';

export const SEMESTER_WEEKS = 26;

export const daysIn = (unit: DataSettings['stageUnit']): number => 7 * (unit === 'week' ? 1 : SEMESTER_WEEKS);

/** "Week 5", "Before teaching", or the name that the recipe gives it. */
export const stageName = ({ kind, number, name }: Stage): Text =>
  kind === 'named' ? name! : message('common.stage', { kind, number });

/** Earliest first, and each number once. */
export function stagesOf(settings: Pick<DataSettings, 'stages' | 'stageUnit' | 'opening'>): Stage[] {
  const { stageUnit, opening } = settings;
  const byNumber = new Map<number, Stage>();
  let number = 0;
  for (const given of settings.stages) {
    if (typeof given === 'number') {
      number = given;
      byNumber.set(number, {
        number,
        kind: number ? stageUnit : opening,
        endDay: number * daysIn(stageUnit),
      });
    } else {
      number = given.number ?? (given.endDay > 0 ? number + 1 : 0);
      byNumber.set(number, { number, kind: 'named', name: given.name, endDay: given.endDay });
    }
  }
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}
