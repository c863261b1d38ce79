import { indexOfLeast } from '../numeric/summary';
import type { Counter } from './counter';
import { mayAdd, requiredDag, type Dag, type Rules } from './network';
import type { Scorer } from './scores';

/** The outcome is the parent of every other variable, as far as the rules allow. */
export function naive(count: number, outcome: number, rules: Rules): Dag {
  const parents = requiredDag(count, rules);
  for (let variable = 0; variable < count; variable++)
    if (mayAdd(parents, outcome, variable, rules)) parents[variable].push(outcome);
  return parents;
}

/** Friedman, Geiger and Goldszmidt (1997): naive Bayes, with the tree of the strongest links given the outcome. */
export function treeAugmented(counter: Counter, outcome: number, rules: Rules): Dag {
  const count = counter.data.columns.length;
  const parents = naive(count, outcome, rules);
  const links = [...parents.keys()]
    .filter((variable) => variable !== outcome)
    .map((variable) => ({ variable, from: -1, strength: 0 }));
  while (links.length) {
    const [{ variable, from }] = links.splice(indexOfLeast(links.map(({ strength }) => -strength)), 1);
    if (from >= 0 && mayAdd(parents, from, variable, rules)) parents[variable].push(from);
    for (const link of links.filter((each) => rules.allows(variable, each.variable))) {
      const strength = counter.dependence(variable, link.variable, [outcome]);
      if (strength > link.strength) Object.assign(link, { from: variable, strength });
    }
  }
  return parents;
}

/** Cooper and Herskovits (1992): each variable takes the best parent from those before it, while that helps. */
export function k2(scorer: Scorer, order: number[], rules: Rules): Dag {
  const parents = requiredDag(order.length, rules);
  order.forEach((variable, place) => {
    for (const own = parents[variable]; ;) {
      const open = order.slice(0, place).filter((from) => mayAdd(parents, from, variable, rules));
      const losses = open.map((from) => scorer.family(variable, own) - scorer.family(variable, own, from));
      if (!(Math.min(...losses) < -1e-9)) break;
      own.push(open[indexOfLeast(losses)]);
    }
  });
  return parents;
}
