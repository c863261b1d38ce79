import type { Audit, GroupFigures } from '../decide/audit';
import { errorsAllowing, FEWEST_OUTCOMES, type Gap } from '../decide/gaps';
import type { WhoIsListed } from '../decide/who-is-listed';
import { Z_95, type Estimate } from '../evaluate/estimate';
import { isTelling } from '../explain/vocabulary';
import { sum } from '../numeric/summary';
import { best } from '../roster/columns';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { quotedList, type Text } from '../text/message';
import { say } from '../text/say';
import { isApproximate } from './approximate';
import { paragraph, sideOf } from './figures';
import { hiddenIn } from './hidden-groups';
import { outcomeWords, qualifiedName } from './names';
import { isSmall } from './small-counts';

type Named = Pick<GroupFigures, 'name'>;

const isPlainName = ({ name }: Named): boolean =>
  typeof name !== 'string' || (/^\p{Lu}[\p{L} -]+$/u.test(name) && isTelling(name));

/** "Female", or "Gender: 0" where any of the column's levels says nothing alone. */
function groupName(label: Text, groups: Named[], place: number): string {
  const { name } = groups[place];
  return typeof name === 'string' && groups.every(isPlainName) ? name : qualifiedName(label, name);
}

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

const namesIn = (
  { label, lists }: Audit,
  list: number,
  { high, low }: Gap,
): Record<'high' | 'low', string> => ({
  high: groupName(label, lists[list].groups, high),
  low: groupName(label, lists[list].groups, low),
});

/** One statement for all the audits whose gaps could be chance. */
function noClearGap(audits: Audit[], list: number, minimum: number): string {
  const lists = audits.map(({ lists }) => lists[list]);
  // The largest gap allowed may rest on any of the groups compared.
  const isAllShown = lists.every((own) => {
    const hidden = hiddenIn(own, minimum).recall;
    return own.groups.every(({ effectiveAtRisk }, group) => !effectiveAtRisk || !hidden[group]);
  });
  const largest = Math.max(...lists.map(({ verdicts }) => verdicts.recall!.largest));
  return paragraph(
    say('fairness.noClearGap', { columns: quotedList(audits.map(({ label }) => label)) }),
    isAllShown
      ? say('fairness.gapAllowed', { points: Math.round(100 * largest) })
      : say('fairness.gapPossible'),
  );
}

function gapVerdict(study: Study, audit: Audit, list: number, minimum: number): string {
  const { groups, verdicts } = audit.lists[list];
  const { recall } = verdicts;
  const column = audit.label;
  const outcome = outcomeWords(study);
  if (groups.length < 2) return say('fairness.oneGroup', { column });
  if (!recall) return say('fairness.tooFewGroups', { column, fewest: FEWEST_OUTCOMES, outcome });

  const hidden = hiddenIn(audit.lists[list], minimum).recall;
  const isShown = !hidden[recall.high] && !hidden[recall.low];
  if (!recall.isClear) return noClearGap([audit], list, minimum);
  const names = { ...namesIn(audit, list, recall), outcome };
  if (!isShown) return say('fairness.missesMore', names);
  const missed = (group: number): number => 1 - groups[group].recall!.estimate;
  return missedSentence(names, missed(recall.low), missed(recall.high));
}

function needlessSentence(audit: Audit, list: number): string | undefined {
  const { falsePositiveRate: needless } = audit.lists[list].verdicts;
  // Of so few contacted without need, a clear gap would tell how many there are.
  if (!needless?.isClear || isApproximate(audit.lists[list])) return undefined;
  return say('fairness.flaggedMore', namesIn(audit, list, needless));
}

const LEAST_UNDERSTATED = 0.05;

/** The group whose risks fell furthest short of what came true, where that is clear among all the audit's comparisons. */
function understatedSentence(audit: Audit, list: number, minimum: number): string | undefined {
  const { groups } = audit.lists[list];
  const hidden = hiddenIn(audit.lists[list], minimum).recall;
  const z = errorsAllowing(Math.max(groups.length, audit.comparisons));
  const isClear = ({ estimate, upper }: Estimate): boolean =>
    estimate <= -LEAST_UNDERSTATED && estimate + ((upper - estimate) * z) / Z_95 < 0;
  const short = groups.filter(
    ({ calibration, effectiveAtRisk }, i) =>
      !hidden[i] && effectiveAtRisk && calibration && isClear(calibration),
  );
  const worst = best(short, ({ calibration }) => -calibration!.estimate);
  return (
    worst &&
    say('fairness.understated', {
      group: groupName(audit.label, groups, groups.indexOf(worst)),
      risk: percent(worst.meanRisk),
      rate: percent(worst.atRisk / worst.students),
    })
  );
}

/** The verdict rests on error rates, and first on who is missed. */
export const verdictOf = (study: Study, audit: Audit, list = 0, minimum = 0): string =>
  paragraph(
    gapVerdict(study, audit, list, minimum),
    needlessSentence(audit, list),
    understatedSentence(audit, list, minimum),
  );

/** The audits whose gap in who is missed is clear, the surest first, and then the rest. */
export function surestFirst(audits: Audit[]): Audit[] {
  const sureness = ({ lists: [{ verdicts }] }: Audit): number =>
    verdicts.recall?.isClear ? verdicts.recall.lower : -1;
  return audits.toSorted((a, b) => sureness(b) - sureness(a));
}

/** What all the audits found, the chief finding first. */
export function fairnessFindings(study: Study, audits: Audit[], minimum = 0): string[] {
  const where = (isClear: boolean | undefined): Audit[] =>
    surestFirst(audits).filter(({ lists }) => lists[0].verdicts.recall?.isClear === isClear);
  const verdicts = (some: Audit[]): string[] => some.map((audit) => gapVerdict(study, audit, 0, minimum));
  return [
    ...verdicts(where(true)),
    ...(where(false).length ? [noClearGap(where(false), 0, minimum)] : []),
    ...verdicts(where(undefined)),
    ...audits.map((audit) => paragraph(needlessSentence(audit, 0), understatedSentence(audit, 0, minimum))),
  ].filter(Boolean);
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
    group: groupName(audit.label, groups, groups.indexOf(largest)),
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
export function listedGapSentence({ label, groups, gap }: WhoIsListed): string {
  const { high, low } = gap!;
  return say('signs.listedMore', {
    high: groupName(label, groups, high),
    low: groupName(label, groups, low),
    more: percent(groups[high].share.estimate),
    less: percent(groups[low].share.estimate),
  });
}
