import type { Choice } from '../describe/question';
import { valueAt, withChanges } from '../recipe/paths';
import type { Draft } from '../recipe/schema';
import { pathsOf, type SetAside } from '../recipe/set-aside';
import type { Match } from '../roster/person';
import type { Inputs } from './inputs';
import { withoutReplaced } from './renewed';
import { withFreshTermIds } from './terms';

/** Once a recipe has fitted its files, its settings are like any made in the page. */
export const withRecipeAccepted = (inputs: Inputs): Inputs => ({ ...inputs, recipeFile: undefined });

const isAboutSame = (a: Match, b: Match): boolean =>
  a.term === b.term && a.who === b.who && (a.column ?? b.column) === (b.column ?? a.column);

export function withoutMatch(inputs: Inputs, match: Match): Inputs {
  const matches = inputs.byHand.matches.filter((each) => !isAboutSame(each, match));
  return { ...inputs, byHand: { ...inputs.byHand, matches } };
}

export function withAnswer(before: Inputs, choice: Omit<Choice, 'label'>): Inputs {
  const { changes, match, acceptsRecipe, closes } = choice;
  const draft = withFreshTermIds(before, withChanges(before.draft, changes));
  const inputs = {
    ...(acceptsRecipe ? withRecipeAccepted(before) : before),
    draft,
    files: withoutReplaced(before, draft, closes),
  };
  if (!match) return inputs;
  const { byHand } = withoutMatch(inputs, match);
  return { ...inputs, byHand: { ...byHand, matches: [...byHand.matches, match] } };
}

export const withoutSetting = (inputs: Inputs, setAside: SetAside): Inputs =>
  withAnswer(inputs, { changes: pathsOf(setAside).map((path) => [path, undefined]) });

/** The lists and records of which a form shows only the members that are in force. */
const COLLECTIONS = [
  'derived',
  'decision.bands',
  ...['columns', 'forceIn', 'knownInTime'].map((key) => `variables.${key}`),
  ...['variables', 'order', 'require', 'forbid', 'cuts'].map((key) => `network.${key}`),
];

function withMemberKept(draft: Draft, before: Draft, { path, cause }: SetAside): Draft {
  const holderPath = path.slice(0, -1);
  const holder = valueAt(draft, holderPath);
  if (!holder || !COLLECTIONS.includes(holderPath.join('.')) || cause.id === 'aside.arcTwice') return draft;
  const member = valueAt(before, path);
  if (!Array.isArray(holder)) return withChanges(draft, [[path, member]]);
  return holder.includes(member) ? draft : withChanges(draft, [[holderPath, [...holder, member]]]);
}

/** Replaces keys of the draft. What is set aside in a list outlasts a form that writes the list anew. */
export function withEdit(inputs: Inputs, changes: Partial<Draft>, setAside: SetAside[]): Inputs {
  let draft = { ...inputs.draft, ...changes };
  for (const each of setAside) draft = withMemberKept(draft, inputs.draft, each);
  return { ...inputs, draft };
}
