import { shareAmong, type Estimate } from '../evaluate/estimate';
import { pick } from '../numeric/rows';
import type { ContactList } from '../results/lists';
import type { Study } from '../study/study';
import { isSmall } from './small-counts';

export function countsOf({
  tested,
  caught,
  sizes,
}: ContactList): Record<
  'students' | 'atRisk' | 'flagged' | 'caught' | 'missed' | 'needless' | 'byChance',
  number
> {
  const [students, atRisk, flagged] = [tested.length, caught[tested.length], sizes.tested];
  const found = caught[flagged];
  return {
    students,
    atRisk,
    flagged,
    caught: found,
    missed: atRisk - found,
    needless: flagged - found,
    byChance: (atRisk * flagged) / students,
  };
}

export function precisionOf({ roster }: Study, { tested, caught, sizes }: ContactList): Estimate {
  const listed = tested.subarray(0, sizes.tested);
  return shareAmong(
    listed.map((_, place) => caught[place + 1] - caught[place]),
    pick(roster.foldGroup, listed),
  );
}

export function recallOf({ roster }: Study, { tested, caught, flagged }: ContactList): Estimate {
  const atRisk = tested.filter((_, place) => caught[place + 1] > caught[place]);
  return shareAmong(
    atRisk.map((row) => flagged[row]),
    pick(roster.foldGroup, atRisk),
  );
}

export function hasSmallCounts(list: ContactList, minimum: number): boolean {
  const { students, atRisk, caught, missed, needless } = countsOf(list);
  return isSmall(minimum, caught, missed, needless, students - atRisk - needless);
}
