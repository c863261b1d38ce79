// How often risks came true on tested students, and so which percentages may be shown.
import { logit, sigmoid } from '../numeric/logistic';
import { allRows, pick, rowsWhere } from '../numeric/rows';
import { clamp, interpolate, mean, sum } from '../numeric/summary';
import { shareAmong, shareEstimate, type Estimate } from './estimate';

/** The tested students whose risk was at least `from`, and under `to`. */
export interface RiskBand {
  from: number;
  to: number;
  students: number;
  atRisk: number;
  meanRisk: number;
  cameTrue: Estimate;
}

export interface RiskCheck {
  /** Lowest first. None where too few were tested. */
  bands: RiskBand[];
  /** Beyond these, too few students were seen to tell one risk from another. They meet where none can be told apart. */
  least: number;
  most: number;
}

export interface Tested {
  risks: Float64Array;
  atRisk: Float64Array;
  /** Rows of one group count as one person's. */
  groups: ArrayLike<number>;
}

const EDGES = [0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.8, 0.9, Infinity];
export const FEWEST_IN_BAND = 10;

/** The nearest figure to a band's mean risk that its students bear out. */
const supportedRisk = ({ meanRisk, cameTrue }: RiskBand): number =>
  clamp(meanRisk, cameTrue.lower, cameTrue.upper);

/** A smaller miss is corrected in silence. */
const LEAST_CLEAR_MISS = 0.03;

/** By how much a band's risks were clearly too high, or below zero too low. */
export function clearMissOf(band: RiskBand): number {
  const miss = band.meanRisk - supportedRisk(band);
  return Math.abs(miss) < LEAST_CLEAR_MISS ? 0 : miss;
}

function bandOf({ risks, atRisk, groups }: Tested, from: number, to: number): RiskBand {
  const rows = rowsWhere(risks.length, (row) => risks[row] >= from && risks[row] < to);
  const own = pick(atRisk, rows);
  const cameTrue = shareAmong(own, pick(groups, rows));
  return { from, to, students: rows.length, atRisk: sum(own), meanRisk: mean(pick(risks, rows)), cameTrue };
}

/** A band is joined to a neighbour while it has too few students, or would be shown as no riskier than the one below. */
function bandsOf(tested: Tested): RiskBand[] {
  const bands = EDGES.slice(1).map((to, i) => bandOf(tested, EDGES[i], to));
  const join = (first: number): void => {
    bands.splice(first, 2, bandOf(tested, bands[first].from, bands[first + 1].to));
  };
  while (bands.length > 1) {
    const small = bands.findLastIndex(({ students }) => students < FEWEST_IN_BAND);
    const falling = bands.findIndex((band, i) => i > 0 && supportedRisk(band) <= supportedRisk(bands[i - 1]));
    if (small >= 0) join(Math.max(0, small - 1));
    else if (falling > 0) join(falling - 1);
    else break;
  }
  return bands;
}

/** For a bound on one side, at 90%. */
const Z_BOUND = 1.281552;
const WIDEST = { least: 0.01, most: 0.95 };
const STEPS = 20;

/** The highest rate that the first 10, 20, 40… of some outcomes show to hold. */
function highestShown(outcomes: Float64Array): number {
  let highest = 0;
  for (let taken = FEWEST_IN_BAND; taken < 2 * outcomes.length; taken *= 2) {
    const own = outcomes.subarray(0, taken);
    highest = Math.max(highest, shareEstimate(sum(own), own.length, Z_BOUND).lower);
  }
  return highest;
}

/** Rounded inward, to whole points below 5% and to fives above. */
function boundsOf(lowest: number, highest: number): Pick<RiskCheck, 'least' | 'most'> {
  const stepsAt = (share: number): number => (share < 1 / STEPS ? 100 : STEPS);
  return {
    least: Math.max(WIDEST.least, Math.ceil(lowest * stepsAt(lowest)) / stepsAt(lowest)),
    most: Math.min(WIDEST.most, Math.floor(highest * stepsAt(highest)) / stepsAt(highest)),
  };
}

export function checkRisks(tested: Tested): RiskCheck {
  const { risks, atRisk } = tested;
  const rising = pick(
    atRisk,
    allRows(risks.length).sort((a, b) => risks[a] - risks[b]),
  );
  const bounds = boundsOf(1 - highestShown(rising.map((own) => 1 - own)), highestShown(rising.toReversed()));
  if (bounds.least < bounds.most) return { bands: bandsOf(tested), ...bounds };
  return { bands: [bandOf(tested, 0, Infinity)], least: mean(atRisk), most: mean(atRisk) };
}

/** With no outcome to check by: the most that a model tested on so many students could have shown, in a tenth of them. */
export function uncheckedRisks(students: number): RiskCheck {
  const count = Math.max(students / 10, Math.min(students, FEWEST_IN_BAND), 3);
  const highest = shareEstimate(count, count, Z_BOUND).lower;
  return { bands: [], ...boundsOf(1 - highest, highest) };
}

export const bandAt = ({ bands }: RiskCheck, risk: number): RiskBand | undefined =>
  bands.find(({ from, to }) => risk >= from && risk < to);

const logOddsOf = (risk: number): number => logit(clamp(risk, 1e-9, 1 - 1e-9));

/** A risk, moved as far as the bands around it must be to agree with what came true. The order of risks is kept. */
export function borneOut(check: RiskCheck, risk: number): number {
  const { bands } = check;
  const own = bandAt(check, risk);
  if (!own) return risk;
  const means = bands.map(({ meanRisk }) => logOddsOf(meanRisk));
  const shifts = bands.map((band, i) => logOddsOf(supportedRisk(band)) - means[i]);
  const moved = sigmoid(logOddsOf(risk) + interpolate(means, shifts, logOddsOf(risk)));
  // The next band may have been right, and must not draw this one's students back to the figure that was wrong.
  const miss = clearMissOf(own);
  if (!miss) return moved;
  return (miss > 0 ? Math.min : Math.max)(moved, supportedRisk(own));
}

export interface ShownRisk {
  risk: number;
  /** Whether the risk is only known to lie over or under that figure, or to be like everyone's. */
  bound?: 'over' | 'under' | 'about';
}

export function shownRisk(check: RiskCheck, modelled: number): ShownRisk {
  if (Number.isNaN(modelled)) return { risk: NaN };
  const { least, most } = check;
  if (least === most) return { risk: most, bound: 'about' };
  const risk = borneOut(check, modelled);
  if (risk > most) return { risk: most, bound: 'over' };
  return risk < least ? { risk: least, bound: 'under' } : { risk };
}
