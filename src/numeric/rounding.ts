/** The nearest multiple of the step, without the stray last digits of a product. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12));
}

export const toDigits = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** The nearest rung of a ladder on which each is e to the `step` times the one below. */
export const roundInRatio = (value: number, step: number): number =>
  value > 0 ? toDigits(Math.exp(roundTo(Math.log(value), step)), 3) : 0;

const RUNGS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9, 10];

/** The first round number that is at least as far from zero: 103 gives 120, and 20 gives 20. */
export function roundOutward(value: number): number {
  if (!value) return 0;
  const power = 10 ** Math.floor(Math.log10(Math.abs(value)));
  const rung = RUNGS.find((each) => toDigits(each * power, 3) >= Math.abs(value))!;
  return Math.sign(value) * toDigits(rung * power, 3);
}
