import { table } from 'arquero';
import { rowsWhere } from '../numeric/rows';

/** For each text on the left, the positions of the same text on the right. Empty texts pair with nothing. */
export function pairUp(left: string[], right: string[]): (number[] | undefined)[] {
  const side = (texts: string[], position: string): ReturnType<typeof table> =>
    table({ key: texts.filter(Boolean), [position]: rowsWhere(texts.length, (i) => !!texts[i]) });
  const joined = side(left, 'left').join(side(right, 'right'), 'key', [['left'], ['right']]);
  const [lefts, rights] = [joined.array('left'), joined.array('right')];
  const pairs = new Array<number[] | undefined>(left.length).fill(undefined);
  for (let i = 0; i < lefts.length; i++) (pairs[lefts[i]] ??= []).push(rights[i]);
  return pairs;
}
