import { sum } from '../numeric/summary';
import type { Evidence } from './conduct';
import { decisionsPart } from './decision/audits';
import { variablesPart } from './variables/guards';
import { networkPart } from './patterns/network';
import type { Study } from './runner';

/** Gives its keys of the results file, or none where the recipe does not ask for them. */
export type ResultsPart = (study: Study, evidence: Evidence, signal?: AbortSignal) => Promise<object>;

const runsPart: ResultsPart = async ({ recipe }, { runs, failures }) => ({
  runs: runs
    .filter(({ spec }) => recipe.methods.includes(spec.method))
    .map(({ spec: { method, stage, featureSet }, seconds, folds, predictions, lower, upper }) => ({
      method,
      stage: stage.number,
      featureSet,
      seconds,
      fitSeconds:
        method === 'auto'
          ? undefined
          : sum(folds.map(({ split, fitSeconds = 0 }) => (split === 'all' ? 0 : fitSeconds))),
      predictions,
      lower,
      upper,
    })),
  failures: failures.map(({ spec: { method, stage, featureSet }, message }) => ({
    method,
    stage: stage.number,
    featureSet,
    message,
  })),
});

const parts: ResultsPart[] = [runsPart, decisionsPart, variablesPart, networkPart];

/** Runs the analyses that the recipe names, and gathers them with the runs. */
export const collectResults: ResultsPart = async (...given) =>
  Object.assign({}, ...(await Promise.all(parts.map((part) => part(...given)))));
