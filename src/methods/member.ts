import type { EncodedColumn } from '../features/encode';
import { bayesianRegression } from '../learners/linear/bayesian';
import { learners } from '../learners/registry';
import { tune } from '../learners/tune';
import { clamp, mean, quantile } from '../numeric/summary';
import { seenBy, type Member } from './blend';
import type { BlendTask } from './method';
import { MANY, MEMBERS, sees, type Candidate } from './pool';

/** Columns of one kind share a penalty: background, marks, habits, and the use of single resources. */
export function groupsOf(columns: EncodedColumn[]): number[][] {
  const kinds = columns.map(({ source }) => (source.resource === undefined ? source.group : 'resources'));
  return [...new Set(kinds)].map((kind) => [...kinds.keys()].filter((j) => kinds[j] === kind));
}

/** In mean distances from the median. For normal marks it is two standard deviations. */
const REACH = 2.5;

/** Trees on a small class would otherwise spend their few splits on the students who fall far. */
function winsorised(marks: Float64Array): Float64Array {
  const median = quantile(marks, 0.5);
  const reach = REACH * mean(marks.map((mark) => Math.abs(mark - median)));
  return marks.map((mark) => clamp(mark, median - reach, median + reach));
}

/** A member and, if wanted, its raw held-out outputs. There is none where it has nothing to see. */
export function fitMember(
  candidate: Candidate,
  { training, columns: encoded, random }: BlendTask,
  wantsHeldOut: boolean,
): { member: Omit<Member, 'share' | 'weight'>; raw?: Float64Array } | undefined {
  const { id, method } = candidate;
  const { kind, values } = training.outcome;
  const columns = [...encoded.keys()].filter((j) => sees(candidate, encoded[j].source));
  if (!columns.length) return undefined;
  const isRegression = method === 'linear';
  const isWinsorised = !isRegression && kind === 'mark' && values.length <= MANY;
  const { heldOut, model, settings } = tune(
    isRegression ? bayesianRegression(groupsOf(columns.map((j) => encoded[j]))) : learners[method],
    {
      ...training,
      matrix: seenBy({ columns }, training.matrix),
      outcome: { kind, values: isWinsorised ? winsorised(values) : values },
    },
    isRegression ? {} : { ...learners[method].defaults(kind), ...candidate.settings },
    random.branch(MEMBERS[id].stream),
    wantsHeldOut,
  );
  return { member: { id, method, columns, settings, model }, raw: heldOut };
}
