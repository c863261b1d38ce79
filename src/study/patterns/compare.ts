import { BASELINE, methods } from '../../methods/methods';
import { arcsOf, type Arc } from '../../networks/network';
import { SEARCHES, type Search } from '../../networks/settings';
import type { Roster } from '../../roster/roster';
import { message } from '../../text/message';
import type { Evidence } from '../conduct';
import { testedSplits } from '../fits';
import type { NetworkTask } from '../jobs/patterns/nodes';
import { RESAMPLES_IN_JOB, scoreRivals } from '../jobs/patterns/rivals';
import { riskSpec } from '../plan';
import { gather, risksOfRun, runOf } from '../runs';
import type { Study } from '../study';

const withSearch = (task: NetworkTask, search: Search): NetworkTask => ({
  ...task,
  settings: { ...task.settings, search },
});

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
  const studied = [...new Set(evidence.runs.map(({ spec }) => spec.method))].filter(
    (method) => method !== BASELINE,
  );
  const others = await Promise.all(
    studied.map(async (method) => ({
      name: message('study.rivalMethod', { method: methods[method].label }),
      risks: risksOfRun(study, await runOf(study, riskSpec(study, method, task.stage), signal)),
    })),
  );
  return study.run(
    'scoreRivals',
    { rows: structures[0].rows, rivals: [...structures, ...others], passMark: task.outcome.passMark },
    { signal },
  );
}

export const ARC_RESAMPLES = 100;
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
    const key = String(ends);
    if (!links.has(key)) links.set(key, { ends, strength: 0, searches: 0 });
    return links.get(key)!;
  };
  for (const arc of batches.flat()) linkOf(arc).strength += 1 / ARC_RESAMPLES;
  for (const arc of fits.flatMap(({ network }) => arcsOf(network.parents))) linkOf(arc).searches++;
  return [...links.values()].sort((a, b) => b.strength - a.strength);
}
