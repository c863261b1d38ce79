// What to expect of the real list, and how the model's compares with one that needs none.
import type { ContactList } from '../results/lists';
import type { BySigns, Reach } from '../results/reach';
import type { Stage } from '../roster/roster';
import type { Sign, Signs } from '../score/signs';
import type { Study } from '../study/study';
import { message, type List } from '../text/message';
import { say } from '../text/say';
import { paragraph, sideOf } from './figures';
import { hasSmallCounts } from './list-counts';
import { outcomeWords } from './names';
import { isSmall } from './small-counts';
import { stageValues } from './stages';

export function expectedCatchSentence(study: Study, { expected, sizes }: ContactList): string {
  if (!expected) return '';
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

export function signsSentence(list: ContactList, signs: BySigns | undefined, minimum = 0): string {
  const { sizes, caught, remedy } = list;
  if (!signs || !sizes.tested) return '';
  const values = { signs: namesOfSigns(signs.used) };
  const side = sideOf(signs.gain);
  if (list.isBySigns)
    return paragraph(say('reach.orderedBySigns', values), say('reach.modelAgainstSigns', { side }));
  const [count, own] = [signs.caught[sizes.tested], caught[sizes.tested]];
  const isHidden =
    hasSmallCounts(list, minimum) || isSmall(minimum, count, sizes.tested - count, caught.at(-1)! - count);
  return paragraph(
    isHidden
      ? say('reach.signsUncounted', values)
      : say('reach.signs', { ...values, count, own, listed: sizes.tested }),
    // The comparison is of the model's own order.
    remedy === 'none' && say('reach.modelAgainstSigns', { side }),
  );
}

/** What starting at one stage reaches, against waiting for the last. */
export function startSentence(study: Study, all: Reach[], start: Stage): string {
  const [own, last] = [all.find(({ stage }) => stage.number === start.number), all.at(-1)!];
  if (!own?.listed) return '';
  const { listed, caught, atRisk } = own;
  return paragraph(
    say('reach.start', { listed, caught, atRisk, outcome: outcomeWords(study) }),
    own !== last &&
      say('reach.later', { ...stageValues(last.stage), later: last.caught, atRisk: last.atRisk }),
  );
}
