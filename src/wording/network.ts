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

const namesOf = ({ nodes }: FittedNetwork, variables: number[]): List =>
  quotedList(
    variables.map((variable) => nodes[variable].label),
    6,
  );

export function blanketSentence(fitted: FittedNetwork): string {
  const { network, outcome, people, telling } = fitted;
  const tied = arcsOf(network.parents)
    .filter((arc) => arc.includes(outcome))
    .map(([from, to]) => (from === outcome ? to : from));
  const others = telling.filter((variable) => !tied.includes(variable));
  return paragraph(
    tied.length ? say('patterns.blanket', { variables: namesOf(fitted, tied) }) : say('patterns.noBlanket'),
    others.length > 0 &&
      say('patterns.tellingAlone', { count: others.length, variables: namesOf(fitted, others.slice(0, 3)) }),
    tied.length < outcome && say('patterns.onlyStrongTies', { students: countDistinct(people) }),
  );
}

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
