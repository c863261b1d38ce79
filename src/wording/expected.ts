// What to expect of the real list, and how the model's compares with one that needs none.
import type { ContactList } from '../results/lists';
import type { BySigns, Reach } from '../results/reach';
import type { Stage } from '../roster/roster';
import type { Sign, Signs } from '../score/signs';
import type { Study } from '../study/study';
import { message, type List } from '../text/message';
import { say } from '../text/say';
import { outcomeWords } from './names';
import { isSmall } from './small-counts';
import { stageValues } from './stages';

export function expectedCatchSentence(study: Study, { expected, sizes }: ContactList, minimum = 0): string {
  if (!expected || sizes.waiting < Math.max(1, minimum)) return '';
  return say('reach.expected', {
    listed: sizes.waiting,
    outcome: outcomeWords(study),
    estimate: Math.round(expected.estimate),
    lower: Math.floor(expected.lower),
    upper: Math.ceil(expected.upper),
  });
}

const namesOfSigns = (used: Sign[]): List => ({ items: used.map((sign) => message(`reach.sign.${sign}`)) });

export const orderSentence = ({ used }: Signs): string =>
  used.length ? say('signs.order', { signs: namesOfSigns(used) }) : say('signs.allAlike');

export function signsSentence(
  { sizes, caught }: ContactList,
  signs: BySigns | undefined,
  minimum = 0,
): string {
  if (!signs || !sizes.tested) return '';
  const values = { signs: namesOfSigns(signs.used) };
  const { lower, upper } = signs.gain;
  const verdict =
    lower > 0 ? say('reach.addsToSigns') : say(upper < 0 ? 'reach.behindSigns' : 'reach.addsNothing');
  const count = signs.caught[sizes.tested];
  const isHidden = isSmall(minimum, count, sizes.tested - count, caught.at(-1)! - count);
  const found = isHidden
    ? say('reach.signsUncounted', values)
    : say('reach.signs', { ...values, count, listed: sizes.tested });
  return `${found} ${verdict}`;
}

/** What starting at one stage reaches, against waiting for the last. */
export function startSentence(all: Reach[], start: Stage): string {
  const [own, last] = [all.find(({ stage }) => stage.number === start.number), all.at(-1)!];
  if (!own || own === last || !own.listed) return '';
  return say('reach.start', {
    ...stageValues(last.stage),
    listed: own.listed,
    caught: own.caught,
    atRisk: own.atRisk,
    later: last.caught,
  });
}
