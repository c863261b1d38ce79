import { measuredMean } from '../../evaluate/errors';
import { difference, estimateOf, type Estimate } from '../../evaluate/estimate';
import { rowsByGroup } from '../../evaluate/folds';
import { learnNetwork, probabilityOf, searchStructure } from '../../networks/learn';
import { arcsOf, MISSING, type Arc } from '../../networks/network';
import { levelsAt } from '../../networks/parameters';
import { SEARCHES, type Search } from '../../networks/settings';
import { logit } from '../../numeric/logistic';
import { Random } from '../../numeric/random';
import { blanks, pick, type Rows } from '../../numeric/rows';
import { indexOfLeast, sum } from '../../numeric/summary';
import { metrics } from '../../evaluate/metrics';
import type { Roster } from '../../roster/roster';
import type { Evidence } from '../conduct';
import { baseRisks } from '../decision/lists';
import { atRiskOf } from '../decision/risks';
import { splitAt } from '../fit/splits';
import { aboutMethod, BASELINE } from '../methods';
import type { Study } from '../runner';
import { gather, testedSplits } from '../runs';
import { everyoneAt, planOf } from './network';
import { nodesOf, type NetworkTask } from './nodes';

const withSearch = (task: NetworkTask, search: Search): NetworkTask => ({
  ...task,
  settings: { ...task.settings, search },
});

/**
 * For each held-out student: the logarithm of the probability of all their values, their risk, and by how much
 * their values raise its log-odds. Students are ranked by the last, because folds differ in their base rates,
 * and would make a network that knows nothing seem worse than chance.
 */
export function testNetwork(
  roster: Roster,
  { task, split }: { task: NetworkTask; split: number },
): { rows: Rows; logs: Float64Array; risks: Float64Array; raises: Float64Array } {
  const { train, test } = splitAt(roster, task, task.stage, split);
  const { nodes, at } = nodesOf(roster, task, train);
  const plan = planOf(nodes, task);
  const { network } = learnNetwork(at(train), plan, new Random(task.seed, 'network', split));
  const [tested, logs, risks] = [at(test), blanks(test.length), blanks(test.length)];
  for (let row = 0; row < test.length; row++) {
    const levels = levelsAt(tested, row);
    const joints = [0, 1].map((level) => probabilityOf(network, levels.with(plan.outcome, level)));
    logs[row] = Math.log(joints[levels[plan.outcome]]);
    risks[row] = joints[1] / (joints[0] + joints[1]);
  }
  const prior = probabilityOf(network, new Uint8Array(nodes.length).fill(MISSING).with(plan.outcome, 1));
  // Rounded, so that equal risks stay tied.
  const raises = risks.map((risk) => Math.round(1e9 * (logit(risk) - logit(prior))) / 1e9);
  return { rows: test, logs, risks, raises };
}

export interface Rival {
  name: string;
  /** For a structure: the sum of the log probabilities, and the shortfall from the best, for each student. */
  fit?: { total: number; shortfall: Estimate };
  figures: Record<'accuracy' | 'roc' | 'pr', Estimate>;
}

export function scoreRivals(
  roster: Roster,
  {
    rows,
    rivals,
    passMark,
  }: {
    rows: Rows;
    rivals: { name: string; risks: Float64Array; logs?: Float64Array; raises?: Float64Array }[];
    passMark?: number;
  },
): { rivals: Rival[]; baseRate: number } {
  const [actual, groups] = [pick(atRiskOf(roster, passMark), rows), pick(roster.foldGroup, rows)];
  const fits = rivals.map(({ logs }) => logs && measuredMean(pick(logs, rows)));
  const best = fits[indexOfLeast(fits.map((fit) => -(fit?.value ?? -Infinity)))]!;
  const scored = rivals.map(({ name, risks, raises = risks }, i): Rival => {
    const figure = (metric: keyof Rival['figures']): Estimate =>
      estimateOf(
        metrics[metric].measure(pick(metric === 'accuracy' ? risks : raises, rows), actual),
        groups,
        [0, 1],
      );
    const fit = fits[i] && {
      total: fits[i].value * rows.length,
      shortfall: estimateOf(difference(best, fits[i]), groups),
    };
    return { name, fit, figures: { accuracy: figure('accuracy'), roc: figure('roc'), pr: figure('pr') } };
  });
  return { rivals: scored, baseRate: sum(actual) / rows.length };
}

const costOf = ({ ids }: Roster): number => 0.01 + 2e-5 * ids.length;
const searches = Object.keys(SEARCHES) as Search[];

/** Every structure on the same folds and cut points, beside the study's own methods. */
export async function compareStructures(
  study: Study,
  evidence: Evidence,
  task: NetworkTask,
  signal?: AbortSignal,
): Promise<ReturnType<typeof scoreRivals>> {
  const { roster } = study;
  const splits = await testedSplits(study, signal);
  const structures = await Promise.all(
    searches.map(async (search) => {
      const folds = await Promise.all(
        splits.map((split) =>
          study.cached(
            'testNetwork',
            { task: withSearch(task, search), split },
            { signal, cost: costOf(roster) },
          ),
        ),
      );
      return {
        name: SEARCHES[search],
        logs: gather(roster, folds, ({ logs }) => logs),
        risks: gather(roster, folds, ({ risks }) => risks),
        raises: gather(roster, folds, ({ raises }) => raises),
        rows: Int32Array.from(folds.flatMap(({ rows }) => [...rows])),
      };
    }),
  );
  const methods = [...new Set(evidence.runs.map(({ spec }) => spec.method))].filter(
    (method) => method !== BASELINE,
  );
  const others = await Promise.all(
    methods.map(async (method) => ({
      name: `${aboutMethod(method).label} (Models step)`,
      risks: (await baseRisks(study, { method, stage: task.stage.number }, signal)).risks,
    })),
  );
  return study.run(
    'scoreRivals',
    { rows: structures[0].rows, rivals: [...structures, ...others], passMark: task.outcome.passMark },
    { signal },
  );
}

export const ARC_RESAMPLES = 100;
const RESAMPLES_IN_JOB = 10;

export function resampleArcs(roster: Roster, { task, batch }: { task: NetworkTask; batch: number }): Arc[] {
  const rows = everyoneAt(roster, task);
  const { nodes, at } = nodesOf(roster, task, rows);
  const people = rowsByGroup(rows, roster.foldGroup);
  return Array.from({ length: RESAMPLES_IN_JOB }, (_, k) => {
    const random = new Random(task.seed, 'arcs', batch, k);
    const drawn = Int32Array.from(people.flatMap(() => people[random.integer(people.length)]));
    return arcsOf(searchStructure(at(drawn), planOf(nodes, task), random).parents);
  }).flat();
}

export interface Link {
  ends: Arc;
  /** The share of resamples that link the two, and how many of the free searches do. */
  strength: number;
  searches: number;
}

export const FREE_SEARCHES: Search[] = ['k2', 'hill-climbing', 'tabu', 'pc'];

/** Links, whichever way they point, the strongest first. An imposed structure is resampled by hill climbing. */
export async function linksOf(study: Study, task: NetworkTask, signal?: AbortSignal): Promise<Link[]> {
  const resampled = FREE_SEARCHES.includes(task.settings.search) ? task : withSearch(task, 'hill-climbing');
  const [batches, fits] = await Promise.all([
    Promise.all(
      Array.from({ length: ARC_RESAMPLES / RESAMPLES_IN_JOB }, (_, batch) =>
        study.cached(
          'resampleArcs',
          { task: resampled, batch },
          { signal, cost: RESAMPLES_IN_JOB * costOf(study.roster) },
        ),
      ),
    ),
    Promise.all(
      FREE_SEARCHES.map((search) => study.cached('fitNetwork', withSearch(task, search), { signal })),
    ),
  ]);
  const links = new Map<string, Link>();
  const linkOf = (arc: Arc): Link => {
    const ends = arc.toSorted((a, b) => a - b) as Arc;
    return (
      links.get(String(ends)) ??
      links.set(String(ends), { ends, strength: 0, searches: 0 }).get(String(ends))!
    );
  };
  for (const arc of batches.flat()) linkOf(arc).strength += 1 / ARC_RESAMPLES;
  for (const arc of fits.flatMap(({ network }) => arcsOf(network.parents))) linkOf(arc).searches++;
  return [...links.values()].sort((a, b) => b.strength - a.strength);
}
