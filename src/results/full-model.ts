import { NO_ALLOTMENT } from '../decide/settings';
import { likelyTop } from '../describe/scale';
import { BASELINE } from '../methods/methods';
import { sourcesOf, type FairRule, type Model, type ModelStage } from '../model/model';
import { writtenIn } from '../recipe/written';
import { named } from '../roster/columns';
import type { Variable } from '../roster/roster';
import type { ColumnDraft } from '../roster/settings';
import type { Stage } from '../roster/roster';
import { withoutPredictor } from '../study/fit/fold';
import type { RunSpec } from '../study/fit/spec';
import { finalFitOf, predictorOf } from '../study/fits';
import { costOf, riskSpec } from '../study/plan';
import type { Draft } from '../recipe/schema';
import type { Study } from '../study/study';
import { atStage, type DecisionSettings } from './decision';
import { expectedOf } from './listing';
import { ruleTaskOf } from './lists';
import type { Results } from './results';
import { baseRisks } from './risks';

/** The fits behind one stage of the model: the baseline, the decision's, and with activity the same on habits alone. */
function specsOfStage(study: Study, spec: RunSpec): { baseline: RunSpec; predictors: RunSpec[] } {
  const sets = new Set([spec.featureSet]);
  if (spec.featureSet !== 'no-activity') sets.add('habits');
  return {
    baseline: riskSpec(study, BASELINE, spec.stage),
    predictors: [...sets].map((featureSet) => ({ ...spec, featureSet })),
  };
}

async function ruleOf(study: Study, decision: DecisionSettings): Promise<FairRule | undefined> {
  if (decision.remedy === 'none') return undefined;
  const base = await baseRisks(study, decision);
  const task = ruleTaskOf(study, base, decision, base.waiting.length ? 'waiting' : 'tested');
  if (!task) return undefined;
  const fit = withoutPredictor(await finalFitOf(study, task.spec));
  return study.run('learnRule', { ...task, fit }, { cost: costOf(study.roster, task.spec) });
}

/** The decision's method and remedy at one stage, as fitted on every student with an outcome. */
export async function modelStageOf(
  { study, evidence, decision }: Results,
  stage: Stage,
): Promise<ModelStage> {
  const spec = riskSpec(study, decision.method, stage);
  const specs = specsOfStage(study, spec);
  const [baseline, ...predictors] = await Promise.all(
    [specs.baseline, ...specs.predictors].map((each) => predictorOf(study, each)),
  );
  return {
    stage,
    predictors,
    baseline,
    rule: await ruleOf(study, atStage(decision, stage.number)),
    expected: expectedOf(study, evidence, spec),
  };
}

/** A new term's marks are rescaled by these. The likely top is a round number, and no student's own mark. */
function pointsOf(variable?: Variable): Pick<ColumnDraft, 'outOf' | 'likelyOutOf'> {
  if (!variable?.isScore || variable.use !== 'predictor') return {};
  if (variable.outOf) return { outOf: variable.outOf };
  const marks = variable.values.filter((mark) => mark > 0);
  return marks.length ? { likelyOutOf: likelyTop(marks) } : {};
}

/** What a new term lacks of the columns is told by the scoring, so no entry counts as the user's own. */
function settingsOfModel({
  study: { recipe, roster },
  decision: { method, equalise, remedy },
}: Results): Draft {
  const written = writtenIn({
    ...recipe,
    methods: [...new Set([method, BASELINE] as const)],
    featureSets: recipe.featureSets.slice(0, 1),
    decision: {
      ...recipe.decision,
      ...NO_ALLOTMENT,
      method,
      stage: undefined,
      chosenAt: undefined,
      remedy: equalise ? remedy : 'none',
    },
  });
  const intakes = recipe.intakes ?? recipe.cohorts;
  const columns = Object.entries(written.columns!).map(([name, entry]) => [
    name,
    { ...entry, ...pointsOf(named(roster.variables, name)), proposed: true },
  ]);
  return {
    ...written,
    columns: Object.fromEntries(columns),
    terms: [],
    where: undefined,
    outreach: undefined,
    // A new extract has other cohorts, by which each student's stage is found.
    cohorts: roster.progress && intakes && !recipe.history ? { column: intakes.column } : undefined,
    validation: undefined,
    locked: undefined,
    finalTest: undefined,
    workers: undefined,
    report: undefined,
  };
}

/** Some stages, with what it takes to read a new term for them. */
export function modelOf(results: Results, stages: ModelStage[]): Model {
  const { recipe } = results.study;
  return {
    stages,
    resources: [...new Set(sourcesOf(stages).flatMap(({ resource }) => resource ?? []))],
    where: recipe.where,
    settings: settingsOfModel(results),
  };
}
