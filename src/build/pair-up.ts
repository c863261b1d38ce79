import { table } from 'arquero';
import { rowsWhere } from '../numeric/rows';
import { append } from '../roster/columns';

/** For each text on the left, the positions of the same text on the right. Empty texts pair with nothing. */
export function pairUp(left: string[], right: string[]): (number[] | undefined)[] {
  const side = (texts: string[], position: string): ReturnType<typeof table> =>
    table({ key: texts.filter(Boolean), [position]: rowsWhere(texts.length, (i) => !!texts[i]) });
  // Each text once, or a name that everyone shares would pair all with all.
  const distinct = [...new Set(left)];
  const joined = side(distinct, 'left').join(side(right, 'right'), 'key', [['left'], ['right']]);
  const [lefts, rights] = [joined.array('left'), joined.array('right')];
  const pairs = new Map<string, number[]>();
  for (let i = 0; i < lefts.length; i++) append(pairs, distinct[lefts[i]], rights[i]);
  return left.map((text) => pairs.get(text));
}
