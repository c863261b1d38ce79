import { blendWeights } from '../../evaluate/blend';
import { calibrate, fitCalibration } from '../../evaluate/calibration';
import type { EncodedColumn } from '../../features/encode';
import { learners } from '../../learners/registry';
import { tune, type Training } from '../../learners/tune';
import { logit } from '../../numeric/logistic';
import type { OutcomeKind } from '../../numeric/outcome';
import { addCombination } from '../../numeric/products';
import type { Random } from '../../numeric/random';
import { clamp, extent, mean, quantile, sum } from '../../numeric/summary';
import { autoPool, type Candidate } from './auto-pool';
import { seenBy, type Blend, type Member } from './predictor';

/** The candidates that have something to see, each with its columns. Of two that would be the same, the first. */
function distinctCandidates(
  pool: Candidate[],
  columns: EncodedColumn[],
): (Candidate & { columns: number[] })[] {
  const seen = new Set<string>();
  return pool.flatMap((candidate) => {
    const own = [...columns.keys()].filter((j) => candidate.sees(columns[j].source));
    const key = JSON.stringify([candidate.method, candidate.settings, own]);
    if (!own.length || seen.has(key)) return [];
    seen.add(key);
    return [{ ...candidate, columns: own }];
  });
}

/**
 * The members aim at the mean, but the median has the least absolute error. They differ where a few students
 * fall far. The move is shrunk by its own noise.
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
  const { matrix, outcome } = training;
  const { kind, values } = outcome;
  const range = extent(values);
  const fits = distinctCandidates(autoPool(kind, matrix.rowCount), columns).map(
    ({ label, method, ...candidate }) => {
      const settings = { ...learners[method].defaults(kind), ...candidate.settings };
      const own = { ...training, matrix: seenBy(candidate, matrix) };
      const {
        heldOut,
        model,
        settings: chosen,
      } = tune(learners[method], own, settings, random.branch(label), true);
      const raw = heldOut!;
      const line = kind === 'risk' ? fitCalibration(raw, values, false) : undefined;
      const predicted = line ? calibrate(line, raw) : raw.map((mark) => clamp(mark, ...range));
      return {
        member: { model, settings: chosen, label, method, columns: candidate.columns },
        raw,
        line,
        predicted,
      };
    },
  );

  const total = sum(values);
  const othersAverage = values.map((own) => (total - own) / (values.length - 1));
  const [baselineShare, ...shares] = blendWeights(
    [othersAverage, ...fits.map(({ predicted }) => predicted)],
    values,
    random.branch('blend'),
  );
  const baseline = kind === 'risk' ? logit((total + 0.5) / (values.length + 1)) : mean(values);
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

export const autoCost = (rowCount: number, columnCount: number, kind: OutcomeKind): number =>
  sum(autoPool(kind, rowCount).map(({ method }) => learners[method].cost(rowCount, columnCount, kind))) / 4;
