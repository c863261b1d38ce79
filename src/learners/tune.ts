import { pickRows, type Matrix } from '../numeric/matrix';
import type { Outcome } from '../numeric/outcome';
import type { Random } from '../numeric/random';
import { pick, place, type Rows } from '../numeric/rows';
import { indexOfLeast, mean } from '../numeric/summary';
import type { Learner, Settings } from './learner';

/** Training rows, with the inner folds that every choice among them shares. */
export interface Training {
  matrix: Matrix;
  outcome: Outcome;
  weights: Float64Array;
  /** Whether many rows belong together (one person's, or twins), so that leaving out single rows would leak. */
  isGrouped: boolean;
  innerSplits(count: number): { train: Rows; test: Rows }[];
  /** Judges held-out predictions of the outcome; lower is better. */
  loss(predictions: Float64Array): number;
}

export interface Tuned {
  model: unknown;
  settings: Settings;
  /** For each training row, a prediction with these settings from a fit that left it out. */
  heldOut?: Float64Array;
  /** Of the final fit alone, without tuning. */
  seconds: number;
}

const INNER_FOLDS_WITHOUT_TUNING = 3;

function crossValidate(
  learner: Learner,
  { matrix, outcome, weights, innerSplits }: Training,
  candidates: Settings[],
  random: Random,
): Float64Array[] {
  const heldOut = candidates.map(() => new Float64Array(matrix.rowCount));
  const folds = learner.tuning?.innerFolds(candidates[0]) ?? INNER_FOLDS_WITHOUT_TUNING;
  innerSplits(folds).forEach(({ train, test }, fold) => {
    const kept = pick(weights, train);
    const average = mean(kept);
    const data = [
      pickRows(matrix, train),
      { kind: outcome.kind, values: pick(outcome.values, train) },
      kept.map((weight) => weight / average),
    ] as const;
    const models =
      learner.tuning?.fitAll?.(...data, candidates, random.branch(fold)) ??
      candidates.map((settings) => learner.fit(...data, settings, random.branch(fold)));
    const tested = pickRows(matrix, test);
    models.forEach((model, i) => place(learner.predict(model, tested), test, heldOut[i]));
  });
  return heldOut;
}

/** Chooses the settings left open, inside the training rows, and fits on all of them. */
export function tune(
  learner: Learner,
  training: Training,
  given: Settings,
  random: Random,
  wantsHeldOut: boolean,
): Tuned {
  const data = [training.matrix, training.outcome, training.weights] as const;
  const candidates = learner.tuning?.candidates(...data, given, random.branch('candidates')) ?? [given];
  const isPlain = candidates.length === 1 && !wantsHeldOut;
  const fitWithHeldOut = isPlain || training.isGrouped ? undefined : learner.fitWithHeldOut;
  const fit = (settings: Settings): Tuned => {
    const [given, started] = [[...data, settings, random.branch('fit')] as const, performance.now()];
    return {
      ...(fitWithHeldOut?.(...given) ?? { model: learner.fit(...given) }),
      settings,
      seconds: (performance.now() - started) / 1000,
    };
  };
  if (isPlain) return fit(candidates[0]);
  if (fitWithHeldOut) {
    const fits = candidates.map(fit);
    return fits[fits.length > 1 ? indexOfLeast(fits.map(({ heldOut }) => training.loss(heldOut!))) : 0];
  }
  const heldOut = crossValidate(learner, training, candidates, random.branch('inner'));
  const best = heldOut.length > 1 ? indexOfLeast(heldOut.map(training.loss)) : 0;
  return { ...fit(candidates[best]), heldOut: heldOut[best] };
}
