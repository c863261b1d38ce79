import type { Frame } from '../../features/frame';
import { leaksIn, withoutLeaks } from '../../features/leaks/guard';
import { isPlace } from '../../features/places';
import { completeRows, withoutFeatures, type Preparation } from '../../features/preparation';
import { withoutItems } from '../../features/without-items';
import { outcomeAmong } from '../../numeric/outcome';
import type { Rows } from '../../numeric/rows';
import { isPresent } from '../../roster/as-of';
import type { Roster, Stage } from '../../roster/roster';
import { frameAt } from '../../features/frames';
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
  // Places in class go by who has left, which may be the outcome itself.
  const frame = withoutFeatures(frameAt(roster, stage, featureSet), isPlace);
  const present = train.filter((row) => isPresent(roster, stage, row));
  const leaks = leaksIn(frame, present, outcomeAmong(roster.outcome, present), variables);
  const usable = withoutLeaks(frame, leaks);
  const rows = completeRows(usable, fittedAt(roster, stage, train), variables);
  const preparation = { ...safePreparation(usable, rows, variables), leftOut: [...leaks.keys()] };
  return { stage, frame: withoutItems(frame, preparation.leftOut), rows, preparation };
}
