import type { Frame } from '../features/frame';
import { completeRows, leaksIn, withoutFeatures, type Preparation } from '../features/preparation';
import { pick, type Rows } from '../numeric/rows';
import { isPresent } from '../roster/as-of';
import type { Roster, Stage } from '../roster/roster';
import { frameAt } from '../features/frames';
import { safePreparation } from './columns';
import { fittedAt } from './leavers';
import type { SharingSpec } from './spec';

/** A stage's training students, and how their columns are made. */
export interface StageRows {
  stage: Stage;
  frame: Frame;
  rows: Rows;
  preparation: Preparation;
}

export function stageRowsOf(
  roster: Roster,
  stage: Stage,
  train: Rows,
  { featureSet, variables }: SharingSpec,
): StageRows {
  const frame = frameAt(roster, stage, featureSet);
  const present = train.filter((row) => isPresent(roster, stage, row));
  const outcome = { kind: roster.outcome.kind, values: pick(roster.outcome.values, present) };
  const leaks = leaksIn(frame, present, outcome, variables);
  const usable = withoutFeatures(frame, ({ name }) => leaks.has(name));
  const rows = completeRows(usable, fittedAt(roster, stage, train), variables);
  const preparation = { ...safePreparation(usable, rows, variables), leftOut: [...leaks.keys()] };
  return { stage, frame, rows, preparation };
}
