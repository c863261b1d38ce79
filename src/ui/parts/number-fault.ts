import { say } from '../../text/say';
import { asTyped, typedNumber } from '../../text/typed-numbers';

/** Why a typed number cannot be taken, if it cannot. */
export function numberFault(
  text: string,
  { min = -Infinity, max = Infinity, whole }: { min?: number; max?: number; whole?: boolean } = {},
): string {
  const number = typedNumber(text);
  if (whole && !Number.isInteger(number)) return say('locale.notWhole');
  if (!Number.isFinite(number)) return say('locale.notNumber', { example: asTyped(2.5) });
  if (number < min) return say('locale.tooLow', { min: asTyped(min) });
  return number > max ? say('locale.tooHigh', { max: asTyped(max) }) : '';
}
