import type { Outcome } from '../../numeric/outcome';
import type { Random } from '../../numeric/random';
import type { Rows } from '../../numeric/rows';

const SIMULATED_STUDENTS = 4000;

/** Places among `count` students, each as often as it takes for a simulation's luck to even out. */
export function repeatedPlaces(count: number): Rows {
  const length = count && count * Math.ceil(SIMULATED_STUDENTS / count);
  return Int32Array.from({ length }, (_, i) => i % count);
}

/** Made-up outcomes about the expected ones, which are marks or chances. */
export function simulatedOutcome({ kind, values }: Outcome, noise: number, random: Random): Outcome {
  const draw = (expected: number): number =>
    kind === 'risk' ? Number(random.uniform() < expected) : expected + noise * random.normal();
  return { kind, values: values.map(draw) };
}
