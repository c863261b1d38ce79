import { modelOf, modelStageOf } from '../../src/results/full-model';

/** The decision's own fits at every stage, which the page never saves as a model. */
export async function fullModel(results) {
  const stages = results.study.roster.stages.map((stage) => modelStageOf(results, stage));
  return modelOf(results, await Promise.all(stages));
}
