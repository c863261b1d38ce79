import type { Settings, Settled } from '../learners/learner';
import { learners, type LearnerName } from '../learners/registry';
import { tune } from '../learners/tune';
import type { Outcome } from '../numeric/outcome';
import { multiply } from '../numeric/products';
import { ones } from '../numeric/rows';
import { mean } from '../numeric/summary';
import { message, type Message } from '../text/message';
import type { Member } from './blend';
import type { BlendTask, FittedBlend, MethodEntry } from './method';

const SETTLED: Record<Settled, Message> = {
  columnsUsed: message('methods.columnsUsed'),
  componentsKept: message('methods.componentsKept'),
  termsKept: message('methods.termsKept'),
  degreeUsed: message('methods.degreeUsed'),
  supportVectors: message('methods.supportVectors'),
  sampleSize: message('methods.sampleSize'),
};

/** Gives the two classes equal weight in all. */
export function balancedWeights({ kind, values }: Outcome): Float64Array {
  const rate = mean(values);
  if (kind === 'mark' || rate === 0 || rate === 1) return ones(values.length);
  return values.map((atRisk) => 0.5 / (atRisk ? rate : 1 - rate));
}

async function fitAlone(method: LearnerName, task: BlendTask): Promise<FittedBlend> {
  const { training, settings: given, balanceClasses, wantsHeldOut, random } = task;
  const learner = learners[method];
  await learner.load?.();
  const weights = balanceClasses
    ? multiply(balancedWeights(training.outcome), training.weights)
    : training.weights;
  const { model, settings, heldOut, seconds } = tune(
    learner,
    { ...training, weights },
    given,
    random,
    wantsHeldOut,
  );
  const columns = [...training.matrix.columns.keys()];
  const member = { id: method, method, columns, settings, model, share: 1, weight: 1 };
  return { intercept: 0, members: [member], heldOut, fitSeconds: seconds };
}

function choicesOf({ method, settings, model }: Member, given: Settings): Settings {
  const { fields, describe } = learners[method];
  const tuned = Object.keys(fields).filter((key) => given[key] === null && settings[key] !== null);
  return {
    ...Object.fromEntries(tuned.map((key) => [key, settings[key]])),
    ...describe?.(model),
  } as Settings;
}

/** One learner as a blend of one. */
export function single(method: LearnerName): MethodEntry {
  const { label, summary, opacity, cost, riskScale, form, fields, defaults } = learners[method];
  return {
    label,
    summary,
    opacity,
    cost,
    riskScale,
    form,
    fields,
    defaults,
    choosesMembers: false,
    limitsColumns: false,
    fit: (task) => fitAlone(method, task),
    choices: ({ members }, given) => Object.assign({}, ...members.map((member) => choicesOf(member, given))),
    choiceLabel: (id) => fields[id]?.label ?? SETTLED[id as Settled] ?? id,
  };
}
