// What the shared model says of its errors in marks. Each measured number is one more about the outcomes, so all are coarse.
import { conformalEnds, type IntervalEnds } from '../../evaluate/conformal';
import { DEVIATION_PER_ERROR, type ErrorSpread } from '../../evaluate/error-spread';
import { impliedLogOdds, LOGISTIC_DEVIATION, regressFailing } from '../../evaluate/failing';
import { shiftToward } from '../../evaluate/shift';
import { sigmoid } from '../../numeric/logistic';
import { toDigits } from '../../numeric/rounding';
import { allRows, pick, type Rows } from '../../numeric/rows';
import { mean, standardDeviation } from '../../numeric/summary';
import { improvement } from '../../roster/direction';
import type { Roster } from '../../roster/roster';
import { atRiskOf } from '../../score/risks';
import { allowanceFor } from './allowance';
import { coarsened, LOG_ODDS_UNIT } from './corrections';

export interface StageErrors {
  /** The held-out students, and their predicted marks. */
  rows: Rows;
  heldOut: Float64Array;
  /** The mean absolute error that the file states. */
  meanError: number;
  /** What the file's own model predicts for its class, and how far its marks may reach. Neither tells any more. */
  fitted: Float64Array;
  limits: [number, number];
}

const MARGIN_PER_ERROR = 2.12;

/** From a mean absolute error, by the ratios of the logistic distribution. */
export const errorsFrom = (meanError: number): ErrorSpread => ({
  margin: toDigits(MARGIN_PER_ERROR * meanError, 3),
  deviation: toDigits(DEVIATION_PER_ERROR * meanError, 3),
  centre: 0,
});

/** In a smaller class, or where few fail, the steepness of the risk would say something of who they are. */
const FEWEST_FOR_SLOPE = 72;
const LOG_SLOPE_UNIT = 4;
/** A shift measured on this many students is half noise. */
const STUDENTS_IN_HALF_SHIFT = 10;

/** The errors' distribution, moved and stretched so that its risks match the failing at this pass mark. */
function calibrated(roster: Roster, stages: StageErrors[], tested: Rows, passMark: number): ErrorSpread[] {
  const atRisk = atRiskOf(roster, passMark);
  const size = allowanceFor({ ...roster, outcome: { kind: 'risk', values: atRisk } }, tested).effectiveSize;
  const plain = stages.map(({ meanError }) => errorsFrom(meanError));
  const logOdds = stages.map(({ heldOut }, i) => heldOut.map(impliedLogOdds(roster, plain[i], passMark)));
  const failed = stages.map(({ rows }) => pick(atRisk, rows));
  const logSlopes = logOdds.map((own, i) =>
    size >= FEWEST_FOR_SLOPE && own.length
      ? Math.log(regressFailing(own, failed[i], [Number]).slopes[0])
      : NaN,
  );
  const slopes = coarsened(logSlopes, size, LOG_SLOPE_UNIT).map(Math.exp);
  const measuredShifts = logOdds.map((own, i) => {
    const risks = own.map((each) => sigmoid(slopes[i] * each));
    return (shiftToward(risks, failed[i]) * own.length) / (own.length + STUDENTS_IN_HALF_SHIFT);
  });
  const shifts = coarsened(measuredShifts, size, LOG_ODDS_UNIT);
  return plain.map((errors, i) => {
    const deviation = toDigits(errors.deviation / slopes[i], 3);
    const centre = toDigits(-improvement(roster, (shifts[i] * deviation) / LOGISTIC_DEVIATION), 3) || 0;
    return { ...errors, deviation, centre };
  });
}

/**
 * The lowest fifth of the predictions, the middle, and the highest fifth: as shares of the held-out students, and
 * as the stretch, in standard deviations of the predictions, over which their errors give the interval.
 */
const ZONES = [
  { shares: [0, 0.2], stretch: [-4, -0.8] },
  { shares: [0.2, 0.8], stretch: [-0.4, 0.6] },
  { shares: [0.8, 1], stretch: [1, 4] },
];
/** In a smaller class, the end of an interval would be one student's error. */
const FEWEST_FOR_ENDS = 120;
const NARROWEST_END = 0.2;

/** For each zone, the logs of how far its errors reach below and above, in even margins. */
function reachesOf({ outcome }: Roster, { rows, heldOut, meanError }: StageErrors): number[][] {
  if (rows.length < FEWEST_FOR_ENDS / 2) return ZONES.map(() => [NaN, NaN]);
  const order = allRows(rows.length).sort((a, b) => heldOut[a] - heldOut[b]);
  const errors = Float64Array.from(order, (i) => outcome.values[rows[i]] - heldOut[i]);
  return ZONES.map(({ shares: [from, to] }) => {
    const [lower, upper] = conformalEnds(errors.subarray(from * errors.length, to * errors.length));
    return [-lower, upper].map((reach) =>
      Math.log(Math.max(NARROWEST_END, reach / (MARGIN_PER_ERROR * meanError))),
    );
  });
}

/** Each end of the interval in each zone, as a rounded multiple of the even margin. */
function coarseEnds(roster: Roster, stages: StageErrors[], size: number): IntervalEnds[] {
  const measured = stages.map((stage) => reachesOf(roster, stage));
  const rounded = ZONES.map((_, zone) =>
    [0, 1].map((side) =>
      coarsened(
        measured.map((own) => own[zone][side]),
        size / (2 * ZONES.length),
      ),
    ),
  );
  return stages.map(({ fitted, meanError, limits }, i) => {
    const [average, spread] = [mean(fitted), standardDeviation(fitted) || 0];
    const knots = ZONES.flatMap(({ stretch }, zone) =>
      stretch.map((distance) => ({ zone, mark: toDigits(average + distance * spread, 3) })),
    );
    const endsOn = (side: number, sign: number): number[] =>
      knots.map(({ zone, mark }) =>
        toDigits(mark + sign * MARGIN_PER_ERROR * meanError * Math.exp(rounded[zone][side][i]), 3),
      );
    return { predicted: knots.map(({ mark }) => mark), lower: endsOn(0, -1), upper: endsOn(1, 1), limits };
  });
}

export function sharedErrors(
  roster: Roster,
  stages: StageErrors[],
  tested: Rows,
  passMark = 0,
): ErrorSpread[] {
  const size = allowanceFor(roster, tested).effectiveSize;
  const errors = calibrated(roster, stages, tested, passMark);
  if (size < FEWEST_FOR_ENDS) return errors;
  return coarseEnds(roster, stages, size).map((ends, i) => ({ ...errors[i], margin: undefined, ends }));
}
