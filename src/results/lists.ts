import { listSize } from '../decide/list';
import type { Remedy } from '../decide/settings';
import { stageOfModel, type Model } from '../model/model';
import { blanks, pick, place, type Rows } from '../numeric/rows';
import { own } from '../roster/settings';
import { flagStudents, type Listed, type Orders } from '../score/listing';
import { atRiskOf } from '../score/risks';
import { withoutPredictor } from '../study/fit/fold';
import type { RuleTask } from '../study/fit/rule';
import { gather, risksOfRun, runOf, type Run } from '../study/runs';
import type { Study } from '../study/study';
import { decisionSpec, type DecisionSettings } from './decision';

export interface Risks extends Orders {
  run: Run;
  risks: Float64Array;
  atRisk: Float64Array;
}

export interface ContactList extends Risks, Listed {
  settings: DecisionSettings;
  remedy: Remedy;
}

function ordersOf(
  study: Study,
  scores: Float64Array,
  risks: Float64Array,
  signal?: AbortSignal,
): Promise<Orders> {
  const { seed, outcome } = study.recipe;
  return study.run('orderStudents', { scores, risks, seed, passMark: outcome.passMark }, { signal });
}

export function baseRisks(
  study: Study,
  settings: Pick<DecisionSettings, 'method' | 'stage'>,
  signal?: AbortSignal,
): Promise<Risks> {
  const spec = decisionSpec(study, settings);
  const { passMark } = study.recipe.outcome;
  return study.cache.remembered(['risks', spec, passMark], async () => {
    const run = await runOf(study, spec, signal);
    const risks = risksOfRun(study, run);
    return {
      run,
      risks,
      atRisk: atRiskOf(study.roster, passMark),
      ...(await ordersOf(study, risks, risks, signal)),
    };
  });
}

/** What a rule for listing some students depends on, besides its fit. None where the decision has no remedy. */
export function ruleTaskOf(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  rows: Rows,
): Omit<RuleTask, 'fit'> | undefined {
  const { remedy, equalise, aim, bands } = settings;
  if (remedy === 'none' || !equalise) return undefined;
  // Group cutoffs serve every length of list.
  const needsShare = remedy === 'reduction' && rows.length > 0;
  const share = needsShare ? Number((listSize(rows, base.risks, settings) / rows.length).toPrecision(2)) : 0;
  const { passMark } = study.recipe.outcome;
  return { spec: base.run.spec, remedy, equalise, cuts: own(bands, equalise), aim, share, passMark };
}

type FairOrders = Orders & { remedy: Remedy };

/** Each fold has a rule of its own, as has the stage's model. */
function byLearnedRules(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  signal?: AbortSignal,
): Promise<FairOrders> | undefined {
  const tested = ruleTaskOf(study, base, settings, base.tested);
  const waiting = ruleTaskOf(study, base, settings, base.waiting);
  if (!tested || !waiting) return undefined;
  return study.cache.remembered(['learned rules', tested, waiting.share], async () => {
    const { folds, final } = base.run;
    const tasks: RuleTask[] = folds.map((fit) => ({ ...tested, fit }));
    if (final) tasks.push({ ...waiting, fit: withoutPredictor(final) });
    const options = { signal, cost: 1e-4 * base.risks.length };
    const parts = await Promise.all(tasks.map((task) => study.run('learnRuleAndScore', task, options)));
    const scores = gather(
      study.roster,
      tasks.map(({ fit }) => fit),
      (_, i) => parts[i],
    );
    return { ...(await ordersOf(study, scores, base.risks, signal)), remedy: tested.remedy };
  });
}

function byGivenRule(
  study: Study,
  model: Model,
  base: Risks,
  signal?: AbortSignal,
): Promise<FairOrders> | undefined {
  const { spec } = base.run;
  const { rule } = stageOfModel(model, spec.stage.number);
  if (!rule) return undefined;
  return study.cache.remembered(['given rule', spec, study.recipe.outcome.passMark], async () => {
    const { rows } = base.run.applied!;
    const task = { rule, stage: spec.stage, rows, risks: pick(base.risks, rows) };
    const scores = place(await study.run('fairScores', task, { signal }), rows, blanks(base.risks.length));
    return { ...(await ordersOf(study, scores, base.risks, signal)), remedy: rule.remedy };
  });
}

function fairOrders(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  signal?: AbortSignal,
): Promise<FairOrders> | undefined {
  if (settings.remedy === 'none') return undefined;
  return study.model
    ? byGivenRule(study, study.model, base, signal)
    : byLearnedRules(study, base, settings, signal);
}

/** The list under a remedy. Its length is the same under every remedy. */
export async function contactList(
  study: Study,
  settings: DecisionSettings,
  remedy = settings.remedy,
  signal?: AbortSignal,
): Promise<ContactList> {
  const base = await baseRisks(study, settings, signal);
  const fair = await fairOrders(study, base, { ...settings, remedy }, signal);
  return { ...base, remedy: 'none', ...fair, settings, ...flagStudents(fair ?? base, base.risks, settings) };
}
