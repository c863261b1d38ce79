import type { ErrorSpread } from '../../evaluate/conformal';
import { prepare } from '../../features/prepare';
import type { Settings } from '../../learners/learner';
import { learners } from '../../learners/registry';
import type { Rows } from '../../numeric/rows';
import type { Roster } from '../../roster/roster';
import { fitPredictor, type RunSpec } from './fit';
import { predictWithInterval, type Predictions, type Predictor } from './predictor';
import type { Outline } from './refit';
import { splitAt, type SplitName } from './splits';

export interface FoldTask {
  spec: RunSpec;
  split: SplitName;
}

/** One split's predictions, which run parallel to `rows`. */
export interface Fold extends Predictions {
  split: SplitName;
  rows: Rows;
  /** Parallel to the split's training rows (`splitAt`). Blends, intervals and remedies all use this one set. */
  heldOut?: Float32Array;
  errors?: ErrorSpread;
  /** What the fit chose for itself, by label; for a blend, each member's share. */
  chosen: Settings;
  /** The sources that the fit left out, as leaks or by selection. */
  leftOut: string[];
  /** For a blend, whose inner folds cost more than its final fits. */
  outline?: Outline;
  seconds: number;
  /** The part of `seconds` that went on the final fit and its predictions. */
  fitSeconds?: number;
}

function choicesOf({ members }: Predictor, spec: RunSpec): Settings {
  if (spec.method === 'auto') return Object.fromEntries(members.map(({ label, share }) => [label, share]));
  const [{ settings, model }] = members;
  const { fields, describe } = learners[spec.method];
  const tuned = Object.keys(fields).filter((key) => spec.settings[key] === null && settings[key] !== null);
  return {
    ...Object.fromEntries(tuned.map((key) => [fields[key].label, settings[key]])),
    ...describe?.(model),
  };
}

const outlineOf = ({ intercept, members, featureSet, calibration, range, errors }: Predictor): Outline => ({
  ...{ intercept, featureSet, calibration, range, errors },
  members: members.map(({ label, share, weight }) => ({ label, share, weight })),
});

export async function fitFold(roster: Roster, { spec, split }: FoldTask): Promise<Fold> {
  const started = performance.now();
  const { train, test } = splitAt(roster, spec, spec.stage, split);
  const { frame, predictor, heldOut, fitSeconds } = await fitPredictor(roster, spec, split, train);
  const [matrix, predicting] = [prepare(predictor.preparation, frame, test), performance.now()];
  return {
    ...predictWithInterval(predictor, matrix, roster.scale),
    fitSeconds: fitSeconds === undefined ? undefined : fitSeconds + (performance.now() - predicting) / 1000,
    split,
    rows: test,
    heldOut: heldOut && new Float32Array(heldOut),
    errors: predictor.errors,
    chosen: choicesOf(predictor, spec),
    leftOut: predictor.preparation.leftOut,
    outline: spec.method === 'auto' ? outlineOf(predictor) : undefined,
    seconds: (performance.now() - started) / 1000,
  };
}

/** A fold's predictor is too large to keep for every run, so it is fitted again where it is needed. */
export async function fitModel(roster: Roster, { spec, split }: FoldTask): Promise<Predictor> {
  return (await fitPredictor(roster, spec, split, splitAt(roster, spec, spec.stage, split).train)).predictor;
}
