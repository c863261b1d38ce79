import type { Audit, GroupFigures } from '../decide/audit';
import { FEWEST_OUTCOMES, type Gap } from '../decide/gaps';
import type { WhoIsListed } from '../decide/who-is-listed';
import { isTelling } from '../explain/vocabulary';
import { sum } from '../numeric/summary';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { say } from '../text/say';
import { isApproximate } from './approximate';
import { paragraph, sideOf } from './figures';
import { hiddenIn } from './hidden-groups';
import { outcomeWords, qualifiedName } from './names';
import { isSmall } from './small-counts';

/** "Female", or "Gender: 0" where the level says nothing alone. */
const groupName = ({ label }: Pick<Audit, 'label'>, { name }: Pick<GroupFigures, 'name'>): string =>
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
  // The largest gap allowed may rest on any of the groups compared.
  const isAllShown = groups.every(({ effectiveAtRisk }, group) => !effectiveAtRisk || !hidden[group]);
  // Of so few contacted without need, a clear gap would tell how many there are.
  const flaggedMore =
    needless?.isClear && !isApproximate(audit.lists[list]) && say('fairness.flaggedMore', namesIn(needless));
  if (!recall.isClear) {
    return paragraph(
      say('fairness.noClearGap', { column }),
      isAllShown && say('fairness.gapAllowed', { points: Math.round(100 * recall.largest) }),
      flaggedMore,
    );
  }
  const names = { ...namesIn(recall), outcome };
  if (!isShown) return paragraph(say('fairness.missesMore', names), flaggedMore);
  const missed = (group: number): number => 1 - groups[group].recall!.estimate;
  return paragraph(missedSentence(names, missed(recall.low), missed(recall.high)), flaggedMore);
}

const NEARLY_ALL = 0.95;

/** A group that is nearly everyone is hidden only to cover the rest. The whole list's recall, which is shown, is near its own. */
export function largestGroupSentence(audit: Audit, minimum: number): string | undefined {
  const [{ groups, overall }] = audit.lists;
  const [atRisk, caught] = (['atRisk', 'caught'] as const).map((count) =>
    sum(groups.map((own) => own[count])),
  );
  const largest = groups.find((own) => own.atRisk >= NEARLY_ALL * atRisk);
  if (!largest || Math.min(caught, atRisk - caught) < minimum / (1 - NEARLY_ALL)) return undefined;
  const [needless, cleared] = [
    sum(groups.map(({ flagged }) => flagged)) - caught,
    sum(groups.map((own) => own.students - own.atRisk - own.flagged + own.caught)),
  ];
  if (!isApproximate(audit.lists[0]) && isSmall(minimum, needless, cleared)) return undefined;
  return say('fairness.nearlyAll', {
    group: groupName(audit, largest),
    recall: percent(overall.recall!.estimate),
  });
}

export function auditFootnote({ lists: [list], comparisons }: Audit, minimum: number): string {
  const { widening } = list;
  return paragraph(
    widening && say('fairness.widens', { side: sideOf(widening) }),
    say('fairness.footnote', { comparisons }),
    isApproximate(list) && say('fairness.approximate', { minimum }),
  );
}

/** For a gap that is clear. */
export function listedGapSentence(audit: WhoIsListed): string {
  const [high, low] = [audit.gap!.high, audit.gap!.low].map((place) => audit.groups[place]);
  return say('signs.listedMore', {
    high: groupName(audit, high),
    low: groupName(audit, low),
    more: percent(high.share.estimate),
    less: percent(low.share.estimate),
  });
}
