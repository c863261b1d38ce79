import type { Drift } from '../study/jobs/variables/drift';
import type { Years } from '../study/variables/years';
import { say } from '../text/say';

type Rule = Years['rules'][number];

export function ruleName({ window, halfLife }: Rule): string {
  if (window) return say('variables.latestCohorts', { count: window });
  if (halfLife) return say('variables.halvingCohorts', { count: halfLife });
  return say('variables.allCohorts');
}

export function ruleSentence({ window, halfLife }: Rule): string {
  if (window) return say('variables.trainOnLatest', { count: window });
  if (halfLife) return say('variables.trainOnHalving', { count: halfLife });
  return say('variables.trainOnAll');
}

export const whyThisRule = (judgedOn: string[]): string =>
  say('variables.whyThisRule', { cohorts: { items: judgedOn } });

export function driftSentence(cells: Drift['cells']): string {
  const moved = cells
    .filter(({ shift, students }) => Math.abs(shift) > Math.max(0.4, 4 / Math.sqrt(students)))
    .sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift));
  if (!moved.length) return say('variables.noDrift');
  const [{ label, cohort }] = moved;
  return say('variables.largestDrift', { label, cohort, count: moved.length });
}
