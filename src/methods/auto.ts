import { blendWeights } from '../evaluate/blend';
import { calibrate, fitCalibration } from '../evaluate/calibration';
import { usableSet } from '../features/sets';
import { logit } from '../numeric/logistic';
import { addCombination } from '../numeric/products';
import { clamp, extent, mean, quantile, smoothedRate, sum } from '../numeric/summary';
import { message } from '../text/message';
import type { Member, MemberWeight } from './blend';
import { fitMember } from './member';
import type { BlendTask, FittedBlend, MethodEntry } from './method';
import { autoCost, autoPool, MEMBERS, TOO_MANY_FOR_RESOURCES, type MemberId } from './pool';

/**
 * The median has the least absolute error, and the members can miss it where a few students fall far.
 * The move is shrunk by its own noise.
 */
function towardMedian(errors: Float64Array): number {
  const median = quantile(errors, 0.5);
  const noise = (quantile(errors, 0.75) - quantile(errors, 0.25)) ** 2 / errors.length;
  return median ? median ** 3 / (median ** 2 + noise) : 0;
}

/**
 * Fits each member, and weighs them and the baseline by their held-out predictions. Members predicting a risk
 * are each put on the log-odds scale by a straight line, so that the blend stays a sum of its members.
 */
function fitBlend(task: BlendTask): FittedBlend {
  const { training, columns, random } = task;
  const { kind, values } = training.outcome;
  const range = extent(values);
  const fits = autoPool(kind, values.length, columns.length)
    .flatMap((candidate) => fitMember(candidate, task, true) ?? [])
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

function refitMembers(task: BlendTask, weights: MemberWeight[]): Member[] | undefined {
  const { kind, values } = task.training.outcome;
  const members = autoPool(kind, values.length, task.columns.length).flatMap((candidate) => {
    const weight = weights.find(({ id }) => id === candidate.id);
    const fitted = weight && fitMember(candidate, task, false);
    return fitted ? [{ ...fitted.member, ...weight }] : [];
  });
  // A project may have been saved by a release with another pool.
  return members.length < weights.length ? undefined : members;
}

export const auto: MethodEntry = {
  label: message('methods.auto'),
  summary: message('methods.autoSummary'),
  opacity: Infinity,
  cost: autoCost,
  riskScale: 'log-odds',
  form: 'both',
  fields: {},
  defaults: () => ({}),
  choosesMembers: true,
  limitsColumns: true,
  ownFeatureSet: (roster) =>
    roster.ids.length > TOO_MANY_FOR_RESOURCES ? 'habits' : usableSet(roster, 'behaviour'),
  fit: fitBlend,
  refitMembers,
  choices({ members }) {
    const shares: Record<string, number> = {};
    for (const { id, share } of members) shares[id] = (shares[id] ?? 0) + share;
    return shares;
  },
  choiceLabel: (id) => MEMBERS[id as MemberId]?.label ?? id,
};
