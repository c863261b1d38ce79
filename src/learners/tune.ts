import { pickRows } from '../numeric/matrix';
import { zeroVectors } from '../numeric/products';
import type { Random } from '../numeric/random';
import { pick, place } from '../numeric/rows';
import { indexOfLeast, mean } from '../numeric/summary';
import type { Judged, Learner, Settings, Training } from './learner';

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
  training: Training,
  candidates: Settings[],
  random: Random,
): Judged<unknown> {
  const { matrix, outcome, weights } = training;
  const splits = training.innerSplits(
    learner.tuning?.innerFolds(candidates[0]) ?? INNER_FOLDS_WITHOUT_TUNING,
  );
  const shared = learner.tuning?.judge?.(
    training,
    splits.map(({ test }) => test),
    candidates,
  );
  if (shared) return shared;
  const heldOut = candidates.map(() => new Float64Array(matrix.rowCount));
  // The folds take turns in one copy of the matrix, as a large one's would pile up before they were collected.
  const room = zeroVectors(matrix.columns.length, matrix.rowCount);
  splits.forEach(({ train, test }, fold) => {
    const kept = pick(weights, train);
    const average = mean(kept);
    const data = [
      pickRows(
        matrix,
        train,
        room.map((column) => column.subarray(0, train.length)),
      ),
      { kind: outcome.kind, values: pick(outcome.values, train) },
      kept.map((weight) => weight / average),
    ] as const;
    const models =
      learner.tuning?.fitAll?.(...data, candidates, random.branch(fold)) ??
      candidates.map((settings) => learner.fit(...data, settings, random.branch(fold)));
    const tested = pickRows(
      matrix,
      test,
      room.map((column) => column.subarray(train.length)),
    );
    models.forEach((model, i) => place(learner.predict(model, tested), test, heldOut[i]));
  });
  return { losses: heldOut.length > 1 ? heldOut.map(training.loss) : [0], heldOut: (i) => heldOut[i] };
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
  const fit = (settings: Settings, known?: () => unknown): Tuned => {
    const [given, started] = [[...data, settings, random.branch('fit')] as const, performance.now()];
    return {
      ...(fitWithHeldOut?.(...given) ?? { model: known?.() ?? learner.fit(...given) }),
      settings,
      seconds: (performance.now() - started) / 1000,
    };
  };
  if (isPlain) return fit(candidates[0]);
  if (fitWithHeldOut) {
    const fits = candidates.map((settings) => fit(settings));
    return fits[fits.length > 1 ? indexOfLeast(fits.map(({ heldOut }) => training.loss(heldOut!))) : 0];
  }
  const { losses, heldOut, model } = crossValidate(learner, training, candidates, random.branch('inner'));
  const best = indexOfLeast(losses);
  return { ...fit(candidates[best], () => model?.(best)), heldOut: heldOut(best) };
}
