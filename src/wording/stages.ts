import type { RiskChange } from '../results/risk-change';
import type { Risks } from '../results/risks';
import type { Stage } from '../roster/roster';
import { stageName } from '../roster/stage';
import type { Study } from '../study/study';
import type { Text } from '../text/message';
import { worded } from '../text/say';

/** The values of an entry that selects on a stage's kind: "in week 5", "before teaching". */
export const stageValues = (stage: Stage): { kind: Stage['kind']; number: number; name: Text } => ({
  kind: stage.kind,
  number: stage.number,
  name: stageName(stage),
});

/** The same for a list whose tested students are each at a stage of their own. */
export function listValues({
  run,
  runs,
  runOf,
  tested,
}: Risks): Omit<ReturnType<typeof stageValues>, 'kind'> & { kind: string } {
  const isMixed = runs.length > 1 && tested.some((row) => runOf[row] > 0);
  return { ...stageValues(run.spec.stage), ...(isMixed && { kind: 'own' }) };
}

/** The same for what a change of risk is counted from. */
export const sinceValues = ({ since }: RiskChange): ReturnType<typeof listValues> =>
  since === 'lastList' ? { kind: since, number: 0, name: '' } : stageValues(since);

export const stageLabel = (stage: Stage): string => worded(stageName(stage));

/** What an entry selects on, to speak of a study's stages as weeks where they are. */
export const spacingOf = ({ roster }: Study): 'week' | 'stage' =>
  roster.stages.some(({ kind }) => kind === 'week') ? 'week' : 'stage';

/** By number, the stages that a number alone would not name: all but weeks. */
export const stageNames = ({ roster }: Study): Map<number, string> =>
  new Map(
    roster.stages.filter(({ kind }) => kind !== 'week').map((stage) => [stage.number, stageLabel(stage)]),
  );
