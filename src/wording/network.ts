import { shareEstimate } from '../evaluate/estimate';
import { arcsOf, MISSING } from '../networks/network';
import { countDistinct } from '../numeric/rows';
import type { Beliefs, FittedNetwork } from '../study/jobs/patterns/network';
import { FREE_SEARCHES, type Link } from '../study/patterns/compare';
import { matching } from '../study/patterns/network';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { message, quotedList, type List } from '../text/message';
import { say, worded } from '../text/say';
import { paragraph } from './figures';
import { outcomeWords } from './names';

const namesOf = ({ nodes }: FittedNetwork, variables: number[], most = 6): List =>
  quotedList(
    variables.map((variable) => nodes[variable].label),
    most,
  );

const tiedToOutcome = ({ network, outcome, nodes }: FittedNetwork): number[] =>
  arcsOf(network.parents)
    .filter((arc) => arc.includes(outcome))
    .map(([from, to]) => (from === outcome ? to : from))
    .sort((a, b) => nodes[b].information - nodes[a].information);

export function blanketAnswer(fitted: FittedNetwork): string {
  const tied = tiedToOutcome(fitted);
  return tied.length
    ? say('patterns.blanket', { variables: namesOf(fitted, tied, 3) })
    : say('patterns.noBlanket');
}

/** What the arcs leave unsaid. */
export function blanketNotes(fitted: FittedNetwork): string {
  const { outcome, people, telling } = fitted;
  const tied = tiedToOutcome(fitted);
  const others = telling.filter((variable) => !tied.includes(variable));
  return paragraph(
    others.length > 0 &&
      say('patterns.tellingAlone', { count: others.length, variables: namesOf(fitted, others.slice(0, 3)) }),
    tied.length < outcome && say('patterns.onlyStrongTies', { students: countDistinct(people) }),
  );
}

export const blanketSentence = (fitted: FittedNetwork): string =>
  paragraph(blanketAnswer(fitted), blanketNotes(fitted));

const FEWEST_MATCHING = 20;

/** What happened to those who match comes first. The network's own figure is called an estimate. */
export function evidenceSentence(study: Study, fitted: FittedNetwork, { observed, now }: Beliefs): string {
  const items = fitted.nodes.flatMap(({ label, levels }, variable) =>
    observed[variable] === MISSING
      ? []
      : [message('patterns.condition', { variable: label, level: levels[observed[variable]] })],
  );
  const all = matching(
    fitted,
    observed.map(() => MISSING),
  );
  const overall = {
    unit: all.students < all.count ? 'record' : 'student',
    prior: percent(all.atRisk / all.count),
    outcome: outcomeWords(study),
  };
  if (!items.length) return say('patterns.noEvidence', { ...overall, count: all.count });
  const conditions = { items };
  const estimate = now[fitted.outcome][1];
  // A hidden class comes after the outcome, and no student can be counted in it.
  if (observed.slice(fitted.outcome + 1).some((level) => level !== MISSING))
    return say('patterns.evidenceHidden', { conditions });
  const { count, students, atRisk } = matching(fitted, observed);
  const fewMatch = students < FEWEST_MATCHING && say('patterns.fewMatch');
  if (observed[fitted.outcome] !== MISSING)
    return paragraph(
      say('patterns.evidenceWithOutcome', { conditions, count, unit: overall.unit }),
      fewMatch,
    );
  const { lower, upper } = shareEstimate((atRisk / count) * students, students);
  return paragraph(
    count
      ? say('patterns.evidence', { ...overall, conditions, count, atRisk, share: percent(atRisk / count) })
      : say('patterns.noneMatch', { conditions }),
    say('patterns.estimate', { share: percent(estimate) }),
    fewMatch || ((estimate < lower || estimate > upper) && say('patterns.estimateIsOff')),
  );
}

export const linkName = ({ nodes }: FittedNetwork, { ends }: Link): string =>
  ends.map((end) => worded(nodes[end].label)).join(' – ');

const STRONG = 0.85;

export function linksAnswer({ outcome }: FittedNetwork, links: Link[]): string {
  const steady = links.filter(({ strength }) => strength >= STRONG);
  const withOutcome = steady.filter(({ ends }) => ends.includes(outcome)).length;
  return paragraph(
    say('patterns.steadyLinks', { count: steady.length }),
    steady.length > 0 && say('patterns.steadyWithOutcome', { count: withOutcome }),
  );
}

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
