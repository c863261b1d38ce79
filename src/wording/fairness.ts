import { FEWEST_OUTCOMES, type Audit, type Gap, type GroupFigures } from '../decide/audit';
import { isTelling } from '../explain/vocabulary';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { say } from '../text/say';
import { paragraph, sideOf } from './figures';
import { hiddenIn } from './hidden-groups';
import { outcomeWords, qualifiedName } from './names';

/** "Female", or "Gender: 0" where the level says nothing alone. */
const groupName = ({ label }: Audit, { name }: GroupFigures): string =>
  typeof name === 'string' && /^\p{Lu}\p{Ll}+$/u.test(name) && isTelling(name)
    ? name
    : qualifiedName(label, name);

/** In tenths, unless they would hide the gap or round to none or all. */
function missedSentence(
  names: Record<'low' | 'high' | 'outcome', string>,
  worse: number,
  better: number,
): string {
  const tenths = { worse: Math.round(10 * worse), better: Math.round(10 * better) };
  if (tenths.worse !== tenths.better && tenths.worse % 10 && tenths.better % 10)
    return say('fairness.missedInTen', { ...names, ...tenths });
  return say('fairness.missedShares', { ...names, worse: percent(worse), better: percent(better) });
}

/** The verdict rests on error rates, and first on who is missed. */
export function verdictOf(study: Study, audit: Audit, list = 0, minimum = 0): string {
  const { groups, verdicts } = audit.lists[list];
  const { recall, falsePositiveRate: needless } = verdicts;
  const column = audit.label;
  const outcome = outcomeWords(study);
  if (groups.length < 2) return say('fairness.oneGroup', { column });
  if (!recall) return say('fairness.tooFewGroups', { column, fewest: FEWEST_OUTCOMES, outcome });

  const namesIn = ({ high, low }: Gap): Record<'high' | 'low', string> => ({
    high: groupName(audit, groups[high]),
    low: groupName(audit, groups[low]),
  });
  const hidden = hiddenIn(audit.lists[list], minimum).recall;
  const isShown = !hidden[recall.high] && !hidden[recall.low];
  const flaggedMore = needless?.isClear && say('fairness.flaggedMore', namesIn(needless));
  if (!recall.isClear) {
    return paragraph(
      say('fairness.noClearGap', { column }),
      isShown && say('fairness.gapAllowed', { points: Math.round(100 * recall.largest) }),
      flaggedMore,
    );
  }
  const names = { ...namesIn(recall), outcome };
  if (!isShown) return paragraph(say('fairness.missesMore', names), flaggedMore);
  const missed = (group: number): number => 1 - groups[group].recall!.estimate;
  return paragraph(missedSentence(names, missed(recall.low), missed(recall.high)), flaggedMore);
}

/** The audit with the largest clear gap, or failing that the first. */
export function worstAudit(audits: Audit[]): Audit {
  const size = ({ lists: [{ verdicts }] }: Audit): number => {
    if (!verdicts.recall) return 0;
    return verdicts.recall.isClear ? 2 + verdicts.recall.lower : 1;
  };
  return audits.reduce((a, b) => (size(b) > size(a) ? b : a));
}

export function auditFootnote({ lists: [{ widening }], comparisons }: Audit): string {
  return paragraph(
    widening && say('fairness.widens', { side: sideOf(widening) }),
    say('fairness.footnote', { comparisons }),
  );
}
