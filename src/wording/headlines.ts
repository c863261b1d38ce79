// The figures that stand under the answers of Models, Decision and Fairness.
import type { Audit } from '../decide/audit';
import { metrics, metricsFor } from '../evaluate/metrics';
import { sum } from '../numeric/summary';
import type { Reach } from '../results/reach';
import type { Score } from '../study/jobs/compare/scores';
import type { Study } from '../study/study';
import { decimal, percent, whole } from '../text/format';
import { say, worded } from '../text/say';
import { qualifiedName } from './names';

export interface Headline {
  value: string;
  label: string;
  detail?: string;
}

/** The list, beside the best that could be done with no model. */
export function reachHeadlines({ atRisk, listed, caught, bySigns, byChance }: Reach): Headline[] {
  const outOfAll = (count: number): string => say('reach.outOf', { count: Math.round(count), all: atRisk });
  return [
    {
      value: outOfAll(caught),
      label: say('decision.reached'),
      detail: say('reach.headline.size', { listed }),
    },
    bySigns === undefined
      ? { value: outOfAll(byChance), label: say('reach.headline.byChance') }
      : { value: outOfAll(bySigns), label: say('reach.headline.bySigns') },
  ];
}

export function metricHeadline({ roster }: Study, { figures }: Score): Headline {
  const name = metricsFor[roster.outcome.kind].curve;
  const { label, digits } = metrics[name];
  return { value: decimal(figures[name]!.estimate, digits), label: worded(label) };
}

export const listedHeadline = (listed: number, students: number): Headline => ({
  value: whole(listed),
  label: say('reach.headline.listed', { students }),
});

/** The two groups of a clear gap, and then everyone. */
export function fairnessHeadlines({ label, lists: [{ groups, verdicts, overall }] }: Audit): Headline[] {
  if (!verdicts.recall?.isClear) return [];
  const pair = [verdicts.recall.low, verdicts.recall.high].map((place) => {
    const { name, caught, atRisk } = groups[place];
    return {
      value: percent(caught / atRisk),
      label: qualifiedName(label, name),
      detail: say('fairness.reachedOf', { caught, atRisk }),
    };
  });

  const count = (key: 'caught' | 'atRisk'): number => sum(groups.map((own) => own[key]));
  const detail = say('fairness.reachedOf', { caught: count('caught'), atRisk: count('atRisk') });
  return [...pair, { value: percent(overall.recall!.estimate), label: say('fairness.everyone'), detail }];
}
