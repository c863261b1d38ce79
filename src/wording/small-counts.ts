import type { Roster } from '../roster/roster';
import { say } from '../text/say';

/** Whether any count is above zero and below the minimum. On the page the minimum is 0, and nothing is small. */
export const isSmall = (minimum: number, ...counts: number[]): boolean =>
  counts.some((count) => count > 0 && count < minimum);

/**
 * Which groups to hide, given each one's counts. Where a total is shown, what is hidden could be had by
 * subtraction, so the smallest other groups are hidden too until the hidden ones together are not small.
 */
export function hiddenGroups(counts: number[][], minimum: number, already: boolean[] = []): boolean[] {
  const hidden = counts.map((own, group) => already[group] || isSmall(minimum, ...own));
  const together = (): number[] =>
    counts[0].map((_, k) => counts.reduce((total, own, group) => total + (hidden[group] ? own[k] : 0), 0));
  const size = (group: number): number => counts[group].reduce((a, b) => a + b);
  for (const group of [...counts.keys()].sort((a, b) => size(a) - size(b)))
    if (isSmall(minimum, ...together())) hidden[group] = true;
  return hidden;
}

/** The same, for groups shown with their mean outcome. A share at risk gives away two counts. */
export function hiddenMeans(
  { kind }: Roster['outcome'],
  groups: { students: number; mean: number }[],
  minimum: number,
): boolean[] {
  const counts = groups.map(({ students, mean }) =>
    kind === 'risk' ? [mean, 1 - mean].map((share) => Math.round(share * students) || 0) : [students],
  );
  return hiddenGroups(counts, minimum);
}

export const hiddenCell = (): string => say('tables.hidden');
