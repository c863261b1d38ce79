import type { Remedy } from '../decide/settings';
import type { Estimate } from '../evaluate/estimate';
import { stageOfModel, type FairRule } from '../model/model';
import { blanks, pick, place, type Rows } from '../numeric/rows';
import { own } from '../roster/settings';
import { expectedCaught } from '../score/expected';
import { type Listed, type Orders } from '../score/listing';
import { FEWEST_CURRENT } from '../score/rows';
import { onScaleOfRisks } from '../score/own-stage';
import { withoutPredictor } from '../study/fit/fold';
import type { RuleTask } from '../study/fit/rule';
import { gather, risksOfRun, type Run } from '../study/runs';
import type { Study } from '../study/study';
import type { DecisionSettings } from './decision';
import { placed, type Placed } from './places/placed';
import { baseRisks, byOwnRun, ordersOf, type Risks } from './risks';
import { signsBehind } from './signs';

export interface ContactList extends Risks, Placed {
  settings: DecisionSettings;
  remedy: Remedy;
  /** Whether the user has had it ordered by signs. */
  isBySigns: boolean;
  /** How many of the current students on it will turn out to be at risk. */
  expected?: Estimate;
  /** Who would be on the list with no remedy. */
  unremedied: Uint8Array;
}

/** What a rule for listing some students depends on, besides its fit. None where the decision has no remedy. */
export function ruleTaskOf(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  set: 'tested' | 'waiting',
): Omit<RuleTask, 'fit'> | undefined {
  const { remedy, equalise, aim, bands } = settings;
  if (remedy === 'none' || !equalise) return undefined;
  const rows = base[set];
  // Group cutoffs serve every length of list.
  const needsShare = remedy === 'reduction' && rows.length > 0;
  const share = needsShare
    ? Number((placed(study, { ...settings, soFar: undefined }, base).sizes[set] / rows.length).toPrecision(2))
    : 0;
  const { passMark } = study.recipe.outcome;
  return { spec: base.run.spec, remedy, equalise, cuts: own(bands, equalise), aim, share, passMark };
}

type FairOrders = Orders & { remedy: Remedy };

/** Each fold has a rule of its own, as has the stage's model. */
async function byLearnedRules(
  study: Study,
  run: Run,
  ofSets: Record<'tested' | 'waiting', Omit<RuleTask, 'fit'>>,
  signal?: AbortSignal,
): Promise<Float64Array> {
  const { folds, final, spec } = run;
  const tasks: RuleTask[] = folds.map((fit) => ({ ...ofSets.tested, spec, fit }));
  if (final) tasks.push({ ...ofSets.waiting, spec, fit: withoutPredictor(final) });
  const options = { signal, cost: 1e-4 * run.predictions.length };
  const parts = await Promise.all(tasks.map((task) => study.run('learnRuleAndScore', task, options)));
  return gather(
    study.roster,
    tasks.map(({ fit }) => fit),
    (_, i) => parts[i],
  );
}

async function byGivenRule(
  study: Study,
  run: Run,
  rule: FairRule,
  signal?: AbortSignal,
): Promise<Float64Array> {
  const { rows } = run.applied!;
  const task = { rule, stage: run.spec.stage, rows, risks: pick(risksOfRun(study, run), rows) };
  return place(await study.run('fairScores', task, { signal }), rows, blanks(run.predictions.length));
}

function fairOrders(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  signal?: AbortSignal,
): Promise<FairOrders> | undefined {
  const { model, roster, recipe } = study;
  const ordersBy = (
    remedy: Remedy,
    key: unknown[],
    scoresOf: (run: Run) => Promise<Float64Array>,
  ): Promise<FairOrders> =>
    study.cache.remembered(['fair', base.run.spec, settings.isAtOwnStages, ...key], async () => {
      const own = byOwnRun(base.runOf, await Promise.all(base.runs.map(scoresOf)));
      const scores = settings.isAtOwnStages ? onScaleOfRisks(roster, base.runOf, own, base.risks) : own;
      return { ...(await ordersOf(study, scores, base.risks, signal)), remedy };
    });

  if (settings.remedy === 'none') return undefined;
  if (model) {
    const ruleOf = ({ spec }: Run): FairRule | undefined => stageOfModel(model, spec.stage.number).rule;
    if (!base.runs.every(ruleOf)) return undefined;
    const key = [recipe.outcome.passMark];
    return ordersBy(ruleOf(base.run)!.remedy, key, (run) => byGivenRule(study, run, ruleOf(run)!, signal));
  }
  const tested = ruleTaskOf(study, base, settings, 'tested');
  const waiting = ruleTaskOf(study, base, settings, 'waiting');
  if (!tested || !waiting) return undefined;
  return ordersBy(tested.remedy, [tested, waiting.share], (run) =>
    byLearnedRules(study, run, { tested, waiting }, signal),
  );
}

export function ordersBySigns(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  signal?: AbortSignal,
): Promise<Orders> {
  const key = ['orders by signs', base.run.spec, settings.isAtOwnStages, study.recipe.outcome.passMark];
  return study.cache.remembered(key, async () =>
    ordersOf(study, (await signsBehind(study, base, signal)).concern, base.risks, signal),
  );
}

/** The list under a remedy. Its length is the same under every remedy. */
export async function contactList(
  study: Study,
  settings: DecisionSettings,
  remedy = settings.remedy,
  signal?: AbortSignal,
): Promise<ContactList> {
  const ofModel = await baseRisks(study, settings, signal);
  const base = settings.bySigns
    ? { ...ofModel, ...(await ordersBySigns(study, ofModel, settings, signal)) }
    : ofModel;
  const fair = await fairOrders(study, ofModel, { ...settings, remedy }, signal);
  const own = placed(study, settings, base, fair);
  const expected = own.sizes.waiting ? expectedCaught(own, own.sizes, base.risks, base.atRisk) : undefined;
  const unremedied = (fair ? placed(study, settings, base) : own).flagged;
  const isBySigns = !!settings.bySigns && !fair;
  return { ...base, ...own, remedy: fair?.remedy ?? 'none', isBySigns, settings, expected, unremedied };
}

const setOf = ({ waiting }: ContactList): keyof Listed['sizes'] =>
  waiting.length >= FEWEST_CURRENT ? 'waiting' : 'tested';

/** Those whom the capacity counts: the current students, or for a finished class the tested ones. */
export const studentsOf = (list: ContactList): Rows => list[setOf(list)];

export const sizeOf = (list: ContactList): number => list.sizes[setOf(list)];

/** Whom the remedy has put on the list, and whom it has taken off. */
export function movedBy(list: ContactList): Record<'on' | 'off', Rows> {
  const { flagged, unremedied } = list;
  return {
    on: studentsOf(list).filter((row) => flagged[row] > unremedied[row]),
    off: studentsOf(list).filter((row) => flagged[row] < unremedied[row]),
  };
}
