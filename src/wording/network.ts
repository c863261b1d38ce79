import { markovBlanket, MISSING } from '../networks/network';
import type { Beliefs, FittedNetwork } from '../study/jobs/patterns/network';
import { FREE_SEARCHES, type Link } from '../study/patterns/compare';
import { matching } from '../study/patterns/network';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { message, quotedList, type List } from '../text/message';
import { say, worded } from '../text/say';
import { paragraph } from './figures';
import { outcomeWords } from './names';

const namesOf = ({ nodes }: FittedNetwork, variables: number[]): List =>
  quotedList(
    variables.map((variable) => nodes[variable].label),
    6,
  );

export function blanketSentence(fitted: FittedNetwork): string {
  const blanket = markovBlanket(fitted.network.parents, fitted.outcome);
  if (!blanket.length) return say('patterns.noBlanket');
  const rest = fitted.nodes.length - 1 - blanket.length;
  return paragraph(
    say('patterns.blanket', { variables: namesOf(fitted, blanket) }),
    rest > 0 && say('patterns.beyondBlanket', { count: blanket.length, rest }),
  );
}

const FEWEST_MATCHING = 20;

function matchingSentence(fitted: FittedNetwork, observed: Beliefs['observed']): string {
  const { students, atRisk } = matching(fitted, observed);
  if (students < FEWEST_MATCHING) return say('patterns.fewMatch', { students });
  if (observed[fitted.outcome] !== MISSING) return say('patterns.match', { students });
  return say('patterns.matchWithOutcome', { students, atRisk });
}

export function evidenceSentence(
  study: Study,
  fitted: FittedNetwork,
  { observed, priors, now }: Beliefs,
): string {
  const items = fitted.nodes.flatMap(({ label, levels }, variable) =>
    observed[variable] === MISSING
      ? []
      : [message('patterns.condition', { variable: label, level: levels[observed[variable]] })],
  );
  const overall = { prior: percent(priors[fitted.outcome][1]), outcome: outcomeWords(study) };
  if (!items.length) return say('patterns.noEvidence', overall);
  const conditions = { items };
  const finding =
    observed[fitted.outcome] === MISSING
      ? say('patterns.evidence', { ...overall, conditions, share: percent(now[fitted.outcome][1]) })
      : say('patterns.evidenceWithOutcome', { conditions });
  return paragraph(finding, matchingSentence(fitted, observed));
}

export const linkName = ({ nodes }: FittedNetwork, { ends }: Link): string =>
  ends.map((end) => worded(nodes[end].label)).join(' – ');

const STRONG = 0.85;

export function linkSentences(fitted: FittedNetwork, links: Link[]): string[] {
  const variables = [...Array(fitted.outcome + 1).keys()];
  const agreed = links.filter(({ searches }) => searches === FREE_SEARCHES.length);
  const groups = links
    .filter(({ strength, ends }) => strength >= STRONG && !ends.includes(fitted.outcome))
    .reduce((sets: number[][], { ends }) => {
      const touched = sets.filter((set) => ends.some((end) => set.includes(end)));
      return [...sets.filter((set) => !touched.includes(set)), [...new Set([...touched.flat(), ...ends])]];
    }, []);
  const loose = variables.filter(
    (variable) => !links.some(({ ends, strength }) => strength >= 0.5 && ends.includes(variable)),
  );
  const ties = groups
    .slice(0, 5)
    .map((group) => say('patterns.closelyTied', { variables: namesOf(fitted, group) }));
  return [
    say('patterns.agreedLinks', {
      count: agreed.length,
      links: quotedList(
        agreed.map((link) => linkName(fitted, link)),
        4,
      ),
    }),
    ...(ties.length ? ties : [say('patterns.noneCloselyTied')]),
    say('patterns.looseVariables', { count: loose.length, variables: namesOf(fitted, loose) }),
  ];
}
