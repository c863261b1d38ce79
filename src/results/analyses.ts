import { arcsOf } from '../networks/network';
import type { Finding } from '../study/jobs/variables/findings';
import { networkTask } from '../study/patterns/network';
import { findingsOf } from '../study/variables/findings';
import { trialSpec } from '../study/variables/trial-model';
import { compareRemedies, hasRemedies } from './audits';
import { contactList } from './lists';
import type { Results } from './results';

/** Gives its keys of the results file, or none where the recipe does not ask for them. */
type Analysis = (results: Results, signal?: AbortSignal) => Promise<object>;

const decisions: Analysis = async ({ study, decision }, signal) => {
  if (!study.recipe.decision.inResults) return {};
  const { lists, audits } = hasRemedies(study, decision)
    ? await compareRemedies(study, decision, signal)
    : { lists: [await contactList(study, decision, undefined, signal)], audits: [] };
  return {
    decisions: lists.map(({ remedy, flagged, risks }, i) => {
      const { estimate = null, lower = null, upper = null } = audits[0]?.lists[i].loneGap ?? {};
      return {
        mitigation: remedy,
        flagged: Array.from(flagged, (isOn, row) => (Number.isNaN(risks[row]) ? null : isOn === 1)),
        recallGap: { estimate, lower, upper },
      };
    }),
  };
};

const selection: Analysis = async ({ study }, signal) => {
  if (study.recipe.variables.selection === 'none' || study.model) return {};
  const { names, kept } = await study.cached('selectOnEveryone', trialSpec(study), { signal });
  return { selected: kept.map((variable) => names[variable]) };
};

const network: Analysis = async ({ study }, signal) => {
  if (!study.recipe.network.inResults || study.model) return {};
  const { nodes, network, score, seconds } = await study.cached('fitNetwork', networkTask(study), { signal });
  const arcs = arcsOf(network.parents).map((arc) => arc.map((end) => nodes[end].name));
  return { network: { arcs, score, seconds } };
};

/** The guards' findings, and the analyses that the recipe names. */
export async function analysesOf(results: Results, signal?: AbortSignal): Promise<{ findings: Finding[] }> {
  if (results.study.recipe.isBySigns) return { findings: [] };
  const [findings, ...asked] = await Promise.all([
    findingsOf(results.study, signal),
    ...[decisions, selection, network].map((analysis) => analysis(results, signal)),
  ]);
  return Object.assign({ findings }, ...asked);
}
