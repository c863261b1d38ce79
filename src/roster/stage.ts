import { message, type Text } from '../text/message';
import type { TermUnit } from './history-settings';
import type { DataSettings } from './resolved';
import type { Stage } from './roster';

export const SEMESTER_WEEKS = 26;

export const daysIn = (unit: DataSettings['stageUnit']): number => 7 * (unit === 'week' ? 1 : SEMESTER_WEEKS);

/** "Week 5", "Before teaching", or the name that the recipe gives it. */
export function stageName({ kind, number, name, stay }: Stage): Text {
  if (stay) {
    const { unit, most } = stay;
    if (most === undefined) return message('history.stayOrMore', { number, unit });
    return most > number
      ? message('history.stayBetween', { number, most, unit })
      : message('history.stay', { number, unit });
  }
  return kind === 'named' ? name! : message('common.stage', { kind, number });
}

export type StageParts = Pick<DataSettings, 'stages' | 'stageUnit' | 'opening' | 'followUp'>;

/** Each stage takes in the students who have completed it, and not the next. */
function stagesOfStay(stages: Stage[], unit: TermUnit): Stage[] {
  return stages.map((stage, i) => {
    const most = stages[i + 1] && stages[i + 1].number - 1;
    return stage.kind === 'semester' ? { ...stage, kind: 'stay', stay: { unit, most } } : stage;
  });
}

/** Earliest first, and each number once. */
export function stagesOf(settings: StageParts): Stage[] {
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
  const stages = [...byNumber.values()].sort((a, b) => a.number - b.number);
  const { stays } = settings.followUp;
  return stays ? stagesOfStay(stages, stays.unit) : stages;
}
