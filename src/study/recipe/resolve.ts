import { usableSet } from '../../features/sets';
import type { Settings } from '../../learners/learner';
import type { LearnerName } from '../../learners/registry';
import { BASELINE, methods, type Method } from '../../methods/methods';
import { USUAL_NETWORK, type ResolvedNetwork } from '../../networks/settings';
import { named } from '../../roster/columns';
import { USUAL_MARKING_DAYS } from '../../roster/proposals';
import type { Roster } from '../../roster/roster';
import { dataEntries, type DataDraft, type DataSettings } from '../../roster/settings';
import { USUAL_VARIABLES, type VariableSettings } from '../../variables/settings';
import type { Draft } from './schema';

type Chosen = Required<
  Pick<Draft, 'seed' | 'featureSets' | 'methods' | 'settings' | 'classWeights' | 'variables' | 'minimumCount'>
>;

/** A draft with every setting that the fits need filled in. It holds no student. */
export type Recipe = Draft &
  DataSettings &
  Chosen & { bestStage: { gainShare: number; last: number }; network: ResolvedNetwork };

export const USUAL_MINIMUM_COUNT = 10;

/** The forms hand a setting back by making it undefined, which must not hide its default. */
export const stated = <Given extends object>(given?: Given): Partial<Given> =>
  Object.fromEntries(
    Object.entries(given ?? {}).filter(([, value]) => value !== undefined),
  ) as Partial<Given>;

export const resolveVariables = (given?: VariableSettings): VariableSettings => ({
  ...USUAL_VARIABLES,
  ...stated(given),
});

/** The part of a draft that decides the roster. */
export function dataPart(draft: Draft): DataDraft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => Object.hasOwn(dataEntries, key)));
}

export function settingsOf(method: Method, draft: Draft, roster: Roster): Settings {
  return { ...methods[method].defaults(roster.outcome.kind), ...draft.settings?.[method as LearnerName] };
}

/** The two kinds of dated mark have different defaults, so no one number can stand for a roster with both. */
function usualMarkingDelay({ marks, variables }: Roster, { derived = [] }: Draft): number | undefined {
  const hasHandIns = variables.some(
    ({ name, type, knownDay }) => knownDay && type !== 'date' && !named(derived, name),
  );
  if (hasHandIns === !!marks) return undefined;
  return marks?.markingDelay ?? USUAL_MARKING_DAYS;
}

export function resolveRecipe(draft: Draft, data: DataSettings, roster: Roster): Recipe {
  const methods = [...new Set(draft.methods ?? (['auto', BASELINE] as const))];
  const fitted = methods.filter((method) => method !== 'auto');
  return {
    ...draft,
    // Resolving may move these between the top level and `terms`.
    tables: undefined,
    start: undefined,
    end: undefined,
    ...data,
    seed: draft.seed ?? 1,
    featureSets: [...new Set(draft.featureSets ?? [usableSet(roster, 'cumulative')])],
    methods,
    settings: Object.fromEntries(fitted.map((method) => [method, settingsOf(method, draft, roster)])),
    classWeights: draft.classWeights ?? 'balanced',
    markingDelay: draft.markingDelay ?? usualMarkingDelay(roster, draft),
    variables: resolveVariables(draft.variables),
    network: { inResults: !!draft.network, ...USUAL_NETWORK, ...stated(draft.network) },
    minimumCount: draft.minimumCount ?? USUAL_MINIMUM_COUNT,
    bestStage: {
      gainShare: draft.bestStage?.gainShare ?? 0.8,
      last: draft.bestStage?.last ?? roster.stages.at(-1)!.number,
    },
  };
}
