// How many of those at risk a list reaches: beside the order by signs, and at each stage.
import type { Stage } from '../roster/roster';
import type { Sign } from '../score/signs';
import type { AgainstSigns } from '../study/jobs/compare/against-signs';
import type { Study } from '../study/study';
import { atStage } from './decision';
import { ordersBySigns, type ContactList } from './lists';
import { placed } from './places/placed';
import { baseRisks, type Risks } from './risks';
import { signsBehind } from './signs';

export interface BySigns extends AgainstSigns {
  used: Sign[];
}

function inOneOrder(study: Study, base: Risks, signal?: AbortSignal): Promise<BySigns | undefined> {
  const { seed, outcome } = study.recipe;
  const { runs, tested, scores, caught } = base;
  const key = ['by signs', runs.map(({ spec }) => spec), tested.length, outcome.passMark];
  return study.cache.remembered(key, async () => {
    if (!caught.at(-1) || caught.at(-1) === tested.length) return undefined;
    const { concern, used } = await signsBehind(study, base, signal);
    if (!used.length) return undefined;
    const task = { rows: tested, scores, concern, seed, passMark: outcome.passMark };
    return { ...(await study.run('againstSigns', task, { signal })), used };
  });
}

/** None where nobody was tested, or nothing is known yet that is a sign. It is split and drawn as the list is. */
export async function bySigns(
  study: Study,
  list: Risks & Pick<ContactList, 'settings' | 'allotments'>,
  signal?: AbortSignal,
): Promise<BySigns | undefined> {
  const { settings, allotments } = list;
  if (!allotments) return inOneOrder(study, list, signal);
  const base = await baseRisks(study, settings, signal);
  const signs = await inOneOrder(study, base, signal);
  return (
    signs && {
      ...signs,
      caught: placed(study, settings, base, await ordersBySigns(study, base, settings, signal)).caught,
    }
  );
}

export interface Reach {
  stage: Stage;
  atRisk: number;
  listed: number;
  caught: number;
  bySigns?: number;
  byChance: number;
}

export function reachOf({ run, tested, caught, sizes }: ContactList, signs?: BySigns): Reach {
  const [atRisk, listed] = [caught[tested.length], sizes.tested];
  return {
    stage: run.spec.stage,
    atRisk,
    listed,
    caught: caught[listed],
    bySigns: signs?.caught[listed],
    byChance: (atRisk * listed) / tested.length,
  };
}

/** At each stage, for a list as deep as the decision's. */
export function reachByStage(study: Study, list: ContactList, signal?: AbortSignal): Promise<Reach[]> {
  const depth = list.sizes.tested / list.tested.length;
  return Promise.all(
    study.roster.stages.map(async (stage) => {
      const settings = atStage(list.settings, stage.number);
      const risks = await baseRisks(study, settings, signal);
      const base = { ...risks, ...placed(study, settings, risks), settings };
      const listed = Math.round(depth * base.tested.length);
      const atRisk = base.caught.at(-1)!;
      const signs = await bySigns(study, base, signal);
      return {
        stage,
        atRisk,
        listed,
        caught: base.caught[listed],
        bySigns: signs?.caught[listed],
        byChance: depth * atRisk,
      };
    }),
  );
}
