import { blendWeights } from '../../evaluate/blend';
import { calibrate, fitCalibration } from '../../evaluate/calibration';
import type { EncodedColumn } from '../../features/encode';
import { bayesianRegression } from '../../learners/linear/bayesian';
import { learners } from '../../learners/registry';
import type { Training } from '../../learners/learner';
import { tune } from '../../learners/tune';
import { logit } from '../../numeric/logistic';
import { addCombination } from '../../numeric/products';
import type { Random } from '../../numeric/random';
import { clamp, extent, mean, quantile, smoothedRate, sum } from '../../numeric/summary';
import { autoPool, MANY, sees, type Candidate } from './auto-pool';
import { seenBy, type Blend, type Member } from './predictor';

/** Columns of one kind share a penalty: background, marks, habits, and the use of single resources. */
function groupsOf(columns: EncodedColumn[]): number[][] {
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
  training: Training,
  encoded: EncodedColumn[],
  random: Random,
  wantsHeldOut: boolean,
): { member: Omit<Member, 'share' | 'weight'>; raw?: Float64Array } | undefined {
  const { label, method } = candidate;
  const { kind, values } = training.outcome;
  const columns = [...encoded.keys()].filter((j) => sees(candidate, encoded[j].source));
  if (!columns.length) return undefined;
  const isRegression = method === 'linear';
  const isTamed = !isRegression && kind === 'mark' && values.length <= MANY;
  const { heldOut, model, settings } = tune(
    isRegression ? bayesianRegression(groupsOf(columns.map((j) => encoded[j]))) : learners[method],
    {
      ...training,
      matrix: seenBy({ columns }, training.matrix),
      outcome: { kind, values: isTamed ? winsorised(values) : values },
    },
    isRegression ? {} : { ...learners[method].defaults(kind), ...candidate.settings },
    random.branch(label),
    wantsHeldOut,
  );
  return { member: { model, settings, label, method, columns }, raw: heldOut };
}

/**
 * The median has the least absolute error, and the members can miss it where a few students fall far.
 * The move is shrunk by its own noise.
 */
function towardMedian(errors: Float64Array): number {
  const median = quantile(errors, 0.5);
  const noise = (quantile(errors, 0.75) - quantile(errors, 0.25)) ** 2 / errors.length;
  return median && median ** 3 / (median ** 2 + noise);
}

/**
 * Fits each member, and weighs them and the baseline by their held-out predictions. Members predicting a risk
 * are each put on the log-odds scale by a straight line, so that the blend stays a sum of its members.
 */
export function fitAuto(
  training: Training,
  columns: EncodedColumn[],
  random: Random,
): Blend & { heldOut: Float64Array } {
  const { kind, values } = training.outcome;
  const range = extent(values);
  const fits = autoPool(kind, values.length, columns.length)
    .flatMap((candidate) => fitMember(candidate, training, columns, random, true) ?? [])
    .map(({ member, raw: heldOut }) => {
      const raw = heldOut!;
      const line = kind === 'risk' ? fitCalibration(raw, values, false) : undefined;
      return {
        member,
        raw,
        line,
        predicted: line ? calibrate(line, raw) : raw.map((mark) => clamp(mark, ...range)),
      };
    });

  const total = sum(values);
  const othersAverage = values.map((own) => (total - own) / (values.length - 1));
  const [baselineShare, ...shares] = blendWeights(
    [othersAverage, ...fits.map(({ predicted }) => predicted)],
    values,
    random.branch('blend'),
    kind === 'mark',
  );
  const baseline = kind === 'risk' ? logit(smoothedRate(values)) : mean(values);
  const members = fits.map(({ member, line }, i): Member => ({
    ...member,
    share: shares[i],
    weight: shares[i] * (line?.slope ?? 1),
  }));
  const intercept =
    baselineShare * baseline + sum(fits.map(({ line }, i) => shares[i] * (line?.intercept ?? 0)));
  const heldOut = addCombination(
    new Float64Array(values.length).fill(intercept),
    fits.map(({ raw }) => raw),
    Float64Array.from(members, ({ weight }) => weight),
  );
  const shift = kind === 'mark' ? towardMedian(values.map((value, i) => value - heldOut[i])) : 0;
  return {
    intercept: intercept + shift,
    members: members.filter(({ weight }) => weight > 0),
    heldOut: heldOut.map((value) => value + shift),
  };
}
