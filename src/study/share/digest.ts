import { cholesky, solveCholesky } from '../../numeric/cholesky';
import type { Outcome } from '../../numeric/outcome';
import { addCombination, dot, dots, gram, multiply, type Vectors } from '../../numeric/products';
import { ones } from '../../numeric/rows';
import { clamp, mean, quantile, standardDeviation, sum } from '../../numeric/summary';
import type { Allowance } from './allowance';
import { leadingDirections, type Candidate } from './directions';
import { boundLeverage, type Weighted } from './leverage';
import { roundInRatio } from '../../numeric/rounding';
import { standoutsAmong } from './standouts';

/** In standard deviations of what the directions leave unexplained. A sum then holds a bit or two. */
const STEP = 2;
/** In mean distances from the median. */
const REACH = 3;
/** Of the outcomes' own spread. It keeps the step coarse where coursework all but decides the mark. */
const LEAST_NOISE = 0.25;
/** A column chosen by the outcomes costs a sum for the choice, besides its own. */
const COST_OF_STANDOUT = 2;

/** All that a shared model learns of the outcomes: a few whole numbers, and the step that they count in. */
export interface Digest extends Weighted {
  /** The sum of the outcomes along each vector of the basis, in steps. */
  counts: number[];
  /** The spread of what the directions leave unexplained, rounded. */
  noise: number;
}

/** A student who scored far from everyone would otherwise show in every sum. */
function tamed({ kind, values }: Outcome): Float64Array {
  if (kind === 'risk') return values;
  const median = quantile(values, 0.5);
  const reach = REACH * mean(values.map((mark) => Math.abs(mark - median)));
  return values.map((mark) => clamp(mark, median - reach, median + reach));
}

/** The weighted least-squares fit along the directions, which rests only on the sums along the basis. */
function fitted({ directions, weights, basis }: Weighted, sums: Float64Array): Float64Array {
  const size = weights.length;
  const withSameSums = addCombination(new Float64Array(size), basis, sums);
  const coefficients = solveCholesky(
    cholesky(gram(directions, weights)),
    dots(directions, multiply(withSameSums, weights)),
  );
  return addCombination(new Float64Array(size), directions, coefficients);
}

function directionsFor(
  candidates: Candidate[],
  required: Vectors,
  outcomes: Float64Array,
  { sums, spare }: Allowance,
): Vectors {
  const first = [ones(outcomes.length), ...required.slice(0, spare)];
  const room = sums - first.length;
  const leading = leadingDirections(candidates, room + 1);
  if (leading.length <= room) return [...first, ...leading];
  const sure = Math.floor(room / 2);
  const standouts = standoutsAmong(
    candidates.filter(({ isColumn }) => isColumn).map(({ values }) => values),
    [...first, ...leading.slice(0, sure)],
    outcomes,
    Math.floor((room - sure) / COST_OF_STANDOUT),
  );
  return [...first, ...standouts, ...leading.slice(0, room - COST_OF_STANDOUT * standouts.length)];
}

/**
 * Rounds, and adds no noise: noise from a seed in the file could be taken out again, and noise seeded by the
 * outcomes would be a fingerprint against which a reader could check guesses.
 * @param required Directions to cover before any other, as far as the allowance can spare.
 */
export function digestOf(
  candidates: Candidate[],
  required: Vectors,
  outcome: Outcome,
  allowance: Allowance,
): Digest {
  const outcomes = tamed(outcome);
  const weighted = boundLeverage(directionsFor(candidates, required, outcomes, allowance));
  const { weights, basis } = weighted;
  const sums = dots(basis, outcomes);
  const squares = fitted(weighted, sums).map((value, i) => (outcomes[i] - value) ** 2);
  const unexplained = Math.sqrt(dot(squares, weights) / sum(weights) / (1 - basis.length / weights.length));
  const noise = roundInRatio(
    Math.max(unexplained, LEAST_NOISE * standardDeviation(outcomes)),
    Math.max(0.1, 10 / allowance.effectiveSize),
  );
  // Outcomes that are all the same leave no step to count in.
  const step = STEP * (noise || 1);
  return { ...weighted, noise: step / STEP, counts: Array.from(sums, (each) => Math.round(each / step)) };
}

/** For each student, the outcome that the digest implies. A risk's may lie outside 0 to 1. */
export const standInsOf = (digest: Digest): Float64Array =>
  fitted(
    digest,
    Float64Array.from(digest.counts, (count) => count * STEP * digest.noise),
  );
