import type { Settings } from '../../learners/learner';
import { learners, type LearnerName } from '../../learners/registry';
import type { Roster } from '../../roster/roster';
import { dataEntries, type DataDraft, type DataSettings } from '../../roster/settings';
import { BASELINE } from '../methods';
import type { Draft } from './schema';

type Chosen = Required<Pick<Draft, 'seed' | 'featureSets' | 'methods' | 'settings' | 'classWeights'>>;

/** A draft with every setting that the fits need filled in. It holds no student. */
export type Recipe = Draft & DataSettings & Chosen & { bestStage: { gainShare: number; last: number } };

/** The part of a draft that decides the roster. */
export function dataPart(draft: Draft): DataDraft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => Object.hasOwn(dataEntries, key)));
}

export function settingsOf(method: LearnerName, draft: Draft, roster: Roster): Settings {
  return { ...learners[method].defaults(roster.outcome.kind), ...draft.settings?.[method] };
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
    featureSets: [
      ...new Set(draft.featureSets ?? ([roster.matchedShare < 0.5 ? 'habits' : 'cumulative'] as const)),
    ],
    methods,
    settings: Object.fromEntries(fitted.map((method) => [method, settingsOf(method, draft, roster)])),
    classWeights: draft.classWeights ?? 'balanced',
    bestStage: {
      gainShare: draft.bestStage?.gainShare ?? 0.8,
      last: draft.bestStage?.last ?? roster.stages.at(-1)!.number,
    },
  };
}
