import { calibrationBins, curvePoints, type CalibrationBin, type CurvePoint } from '../../evaluate/curves';
import { pick } from '../../numeric/rows';
import type { Roster } from '../../roster/roster';
import { testedRows } from './scores';

export interface RiskCurves {
  points: CurvePoint[];
  calibration: CalibrationBin[];
}

export function riskCurves(roster: Roster, predictions: Float64Array): RiskCurves {
  const rows = testedRows(roster, predictions);
  const tested = [pick(predictions, rows), pick(roster.outcome.values, rows)] as const;
  return { points: curvePoints(...tested), calibration: calibrationBins(...tested) };
}
