import { roundOutward } from '../../numeric/rounding';

/** A scale may have been widened to take in the highest mark, which is someone's. */
export function sharedScale(scale: [number, number] | undefined): [number, number] | undefined {
  if (!scale) return undefined;
  const [low, high] = scale;
  return [low < 0 ? roundOutward(low) : low, high > 0 ? roundOutward(high) : high];
}
