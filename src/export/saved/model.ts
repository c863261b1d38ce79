import { learners } from '../../learners/registry';
import type { Stage } from '../../roster/roster';
import type { Evidence } from '../../study/conduct';
import { baseRisks, remedyTask } from '../../study/decision/lists';
import { decisionSettings, decisionSpec } from '../../study/decision/settings';
import type { RunSpec } from '../../study/fit/fit';
import type { Predictor } from '../../study/fit/predictor';
import type { SavedModel, SavedStage } from '../../study/fit/saved';
import { BASELINE } from '../../study/methods';
import { costOf } from '../../study/plan';
import { checkRecipe } from '../../study/recipe/parse';
import type { Study } from '../../study/runner';
import { expectedOf } from '../../study/students/listing';
import { Problem } from '../../text/problem';
import { isBySemester } from '../../wording/stages';
import { damaged, pack, unpack } from './codec';

const LEAST_SHARED_LEAF = 3;

/** Why the decision's model cannot go in a file meant for sharing, if it cannot. */
export function whyNotShareable(study: Study, evidence: Evidence): string | undefined {
  const { method, featureSet, settings, variables } = decisionSpec(study, decisionSettings(study, evidence));
  const learner = method === 'auto' ? undefined : learners[method];
  if (learner?.holdsRows)
    return `“${learner.label}” is made of students’ own rows, so it cannot be saved as a model. Use the automatic blend, or save a project file.`;
  if (learner?.smallestLeaf && learner.smallestLeaf(settings) < LEAST_SHARED_LEAF)
    return `A leaf of “${learner.label}” can be one student’s own outcome, so it cannot be saved as a model. Give it leaves of at least ${LEAST_SHARED_LEAF}, or save a project file.`;
  if (featureSet === 'clusters') {
    return 'The centre of a very small cluster is a student’s own activity, so a model on clusters cannot be saved. Use the automatic blend, or save a project file.';
  }
  const hasDonors = [variables, ...Object.values(variables.columns ?? {})].some(
    ({ missing }) => missing === 'pmm',
  );
  return hasDonors
    ? 'Predictive mean matching keeps students’ own values as donors, so it cannot be saved in a model. Fill blanks by regression, or save a project file.'
    : undefined;
}

/** Fits each stage on every student with an outcome. */
export async function buildModel(study: Study, evidence: Evidence): Promise<SavedModel> {
  const obstacle = whyNotShareable(study, evidence);
  if (obstacle) throw new Problem(obstacle);
  const { roster, recipe } = study;
  const settings = decisionSettings(study, evidence);
  const options = (spec: RunSpec): { cost: number } => ({ cost: costOf(roster, spec) });
  const fit = (spec: RunSpec): Promise<Predictor> =>
    study.cached('fitModel', { spec, split: 'all' }, options(spec));

  async function saveStage(stage: Stage): Promise<SavedStage> {
    const own = { ...settings, stage: stage.number };
    const spec = decisionSpec(study, own);
    const sets = new Set([
      spec.featureSet,
      ...(roster.activity && spec.featureSet !== 'no-activity' ? (['habits'] as const) : []),
    ]);
    const [baseline, ...predictors] = await Promise.all([
      fit(decisionSpec(study, { ...own, method: BASELINE })),
      ...[...sets].map((featureSet) => fit({ ...spec, featureSet })),
    ]);
    const saved = { stage, predictors, baseline, expected: expectedOf(study, evidence, spec) };
    if (own.remedy === 'none' || !own.equalise) return saved;
    const [base, fold] = await Promise.all([
      baseRisks(study, own),
      study.cached('fitFold', { spec, split: 'all' }, options(spec)),
    ]);
    return {
      ...saved,
      rule: await study.run(
        'fitRule',
        {
          ...remedyTask(study, base, own, own.remedy, base.waiting.length ? base.waiting : base.tested),
          fold,
        },
        options(spec),
      ),
    };
  }

  const stages = await Promise.all(roster.stages.map(saveStage));
  const used = stages.flatMap(({ predictors }) =>
    predictors[0].preparation.columns.flatMap(({ source }) => source.resource ?? []),
  );
  return {
    recipe: {
      ...recipe,
      ...{
        tables: undefined,
        terms: undefined,
        start: undefined,
        end: undefined,
        where: undefined,
        validation: undefined,
        locked: undefined,
      },
      methods: [...new Set([settings.method, BASELINE] as const)],
      featureSets: recipe.featureSets.slice(0, 1),
      decision: { ...settings, stage: undefined, remedy: settings.equalise ? settings.remedy : 'none' },
    },
    trainedOn: {
      resources: [...new Set(used)],
      where: recipe.where,
      bySemester: isBySemester(roster.stages),
      variables: roster.variables.map(({ name, type }) => ({ name, type })),
    },

    stages,
  };
}

export const modelText = (model: SavedModel): string => pack('model', model);

export function checkModel(content: unknown, file: string): SavedModel {
  const model = content as SavedModel;
  const isKnown = ({ members }: Predictor): boolean =>
    members.every(({ method }) => Object.hasOwn(learners, method));
  if (!model?.stages?.length || !model.stages.every(({ predictors }) => predictors?.every(isKnown)))
    throw damaged(file, 'model');
  return { ...model, recipe: { ...checkRecipe({ ...model.recipe, tables: [] }, file), tables: undefined } };
}

export const readModel = (text: string, file: string): SavedModel =>
  checkModel(unpack('model', text, file), file);
