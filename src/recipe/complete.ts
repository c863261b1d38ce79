import { PRICES } from '../decide/settings';
import { usableSet } from '../features/sets';
import type { Settings } from '../learners/learner';
import { methods, type Method } from '../methods/methods';
import { USUAL_NETWORK } from '../networks/settings';
import type { DataSettings } from '../roster/resolved';
import type { Roster } from '../roster/roster';
import { USUAL_VARIABLES } from '../variables/settings';
import { stated, USUAL_DECISION, USUAL_STUDY } from './defaults';
import { decisionInForce, networkInForce, variablesInForce } from './in-force';
import type { DecisionRecipe, Recipe } from './recipe';
import type { Draft } from './schema';
import type { SetAside } from './set-aside';

export function settingsOf(
  method: Method,
  { settings }: { settings?: Partial<Record<Method, Settings>> },
  roster: Roster,
): Settings {
  return { ...methods[method].defaults(roster.outcome.kind), ...settings?.[method] };
}

function completeDecision(
  given: NonNullable<Draft['decision']>,
  isGiven: boolean,
  { variables }: Roster,
): DecisionRecipe {
  const audited = variables.filter(({ isProtected }) => isProtected);
  const usualColumn = audited.find(({ levels }) => levels?.length === 2) ?? audited[0];
  const isAdopted = (given.remedy ?? USUAL_DECISION.remedy) !== 'none';
  return {
    ...USUAL_DECISION,
    capacityIn: (given.capacity ?? USUAL_DECISION.capacity) <= 1 ? 'share' : 'students',
    bands: {},
    // A remedy that changes the list cannot wait for the audit to name its column.
    ...((isAdopted || !usualColumn) && { equalise: usualColumn?.name ?? null }),
    inResults: isGiven,
    ...stated(given),
    givenPrices: PRICES.filter((price) => given[price] !== undefined),
  };
}

/** Where the files date the term, the last stage within its first two thirds. */
function lastToHelp({ bestStage }: Draft, { termDays }: DataSettings, { stages }: Roster): number {
  if (typeof bestStage?.last === 'number') return bestStage.last;
  if (bestStage?.last === null || !termDays) return stages.at(-1)!.number;
  const weeks = Math.max(1, Math.round((USUAL_STUDY.helpShare * termDays) / 7));
  return (stages.findLast(({ endDay }) => endDay <= 7 * weeks) ?? stages[0]).number;
}

/**
 * Resolves the settings of the study, once the roster is known. It is quick, so an edit of these builds no roster.
 * @param isByModel Whether a model from a file scores the roster, so that the settings for fitting are not used.
 */
export function completeRecipe(
  draft: Draft,
  data: DataSettings,
  roster: Roster,
  isByModel = false,
): { recipe: Recipe; setAside: SetAside[] } {
  const setAside: SetAside[] = [];
  const unusedByModel = isByModel ? [] : setAside;
  const studied = [...new Set(draft.methods ?? USUAL_STUDY.methods)];
  const tunable = studied.filter((method) => !methods[method].choosesMembers);
  const network = { inResults: !!draft.network, ...USUAL_NETWORK, ...stated(draft.network) };
  const decision = decisionInForce(draft.decision ?? {}, roster, setAside, isByModel);
  const recipe: Recipe = {
    ...data,
    seed: draft.seed ?? USUAL_STUDY.seed,
    workers: draft.workers,
    notes: draft.notes,
    alsoShown: draft.alsoShown,
    rules: draft.rules,
    finalTest: draft.finalTest,
    report: draft.report,
    methods: studied,
    featureSets: [...new Set(draft.featureSets ?? [usableSet(roster, USUAL_STUDY.featureSet)])],
    settings: Object.fromEntries(tunable.map((method) => [method, settingsOf(method, draft, roster)])),
    classWeights: draft.classWeights ?? USUAL_STUDY.classWeights,
    variables: {
      ...USUAL_VARIABLES,
      ...stated(variablesInForce(draft.variables ?? {}, roster, unusedByModel)),
    },
    network: networkInForce(network, roster, data.outcome.column, unusedByModel),
    decision: completeDecision(decision, !!draft.decision, roster),
    minimumCount: draft.minimumCount ?? USUAL_STUDY.minimumCount,
    bestStage: {
      gainShare: draft.bestStage?.gainShare ?? USUAL_STUDY.gainShare,
      last: lastToHelp(draft, data, roster),
    },
  };
  return { recipe, setAside };
}
