import type { Audit, ListAudit } from '../decide/audit';
import { sum } from '../numeric/summary';
import { worded } from '../text/say';
import { hiddenGroups, isSmall } from './small-counts';

/** A list's audit, with those of the other lists that one report shows for the same groups. */
type ShownAudit = ListAudit & { shownWith?: ListAudit[] };

/** Group sizes are the same for every list, so a report must hide the same groups in all of its audits. */
export function shownTogether(audits: Audit[], all: Audit[]): Audit[] {
  return audits.map((audit) => {
    const shownWith = all
      .filter(({ label }) => worded(label) === worded(audit.label))
      .flatMap(({ lists }) => lists);
    return { ...audit, lists: audit.lists.map((own): ShownAudit => ({ ...own, shownWith })) };
  });
}

/**
 * The groups whose recall must be hidden, and those whose other rates must be. A good list contacts few
 * without need, so that count is often the only small one, and recall does not give it away.
 */
export function hiddenIn(audit: ShownAudit, minimum: number): Record<'recall' | 'others', boolean[]> {
  const lists = [audit, ...(audit.shownWith ?? [])].map(({ groups }) =>
    groups.map(({ students, atRisk, flagged, caught }) => [
      caught,
      atRisk - caught,
      flagged - caught,
      students - atRisk - flagged + caught,
    ]),
  );
  const hiddenBy = (cells: (counts: number[]) => number[]): boolean[] =>
    hiddenGroups(
      audit.groups.map((_, group) => lists.flatMap((counts) => cells(counts[group]))),
      minimum,
    );
  const any = hiddenBy((counts) => counts);
  // With the list's length, every group's recall would give the total contacted without need.
  const totals = lists.flatMap((counts) => [2, 3].map((cell) => sum(counts.map((own) => own[cell]))));
  const recall = isSmall(minimum, ...totals)
    ? any
    : hiddenBy(([caught, missed, needless, cleared]) => [caught, missed, needless + cleared]);
  return { recall, others: any.map((isHidden, group) => isHidden || recall[group]) };
}
