import {
  calibrationBins,
  coarsened,
  curvePoints,
  type CalibrationBin,
  type CurvePoint,
} from '../../../evaluate/curves';
import { pick } from '../../../numeric/rows';
import type { Roster } from '../../../roster/roster';
import { testedRows } from './scores';

export interface RiskCurves {
  points: CurvePoint[];
  calibration: CalibrationBin[];
}

export function riskCurves(
  roster: Roster,
  { predictions, fewest = 0 }: { predictions: Float64Array; fewest?: number },
): RiskCurves {
  const rows = testedRows(roster, predictions);
  const tested = [pick(predictions, rows), pick(roster.outcome.values, rows)] as const;
  const points = coarsened(curvePoints(...tested), fewest);
  return {
    points: points.with(0, { ...points[0], precision: points[1].precision }),
    calibration: calibrationBins(...tested, pick(roster.foldGroup, rows), fewest),
  };
}
