export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const logit = (probability: number): number => Math.log(probability / (1 - probability));

const STEPS = 64;
const LEAST_POWER = 40;
const POWERS = Float64Array.from({ length: STEPS * LEAST_POWER + 1 }, (_, step) => Math.exp(-step / STEPS));

/** e to the −x for x ≥ 0, to eight digits, and far quicker than `Math.exp`. It bottoms out at e to the −40. */
export function decay(x: number): number {
  const held = x < LEAST_POWER ? x : LEAST_POWER;
  const step = (held * STEPS) | 0;
  const rest = step / STEPS - held;
  return POWERS[step] * (1 + rest * (1 + rest * (0.5 + rest * (1 / 6))));
}

/** For inner loops that work in single precision anyway. */
export function quickSigmoid(logOdds: number): number {
  const likelier = 1 / (1 + decay(Math.abs(logOdds)));
  return 1 - likelier + +(logOdds > 0) * (2 * likelier - 1);
}
