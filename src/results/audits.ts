import type { Audit, Gap } from '../decide/audit';
import { REMEDIES } from '../decide/settings';
import type { Stage } from '../roster/roster';
import type { Study } from '../study/study';
import type { Text } from '../text/message';
import { atStage, protectedOf, type DecisionSettings } from './decision';
import { contactList, type ContactList } from './lists';

/** Audits lists of one decision, by each protected column unless others are given. */
export function auditOf(
  study: Study,
  lists: ContactList[],
  columns = protectedOf(study).map(({ name }) => [name]),
  signal?: AbortSignal,
): Promise<Audit[]> {
  const [{ tested, atRisk, risks, settings }] = lists;
  return study.run(
    'auditLists',
    {
      ...settings,
      rows: tested,
      atRisk,
      risks,
      lists: lists.map(({ flagged }) => flagged),
      columns,
      seed: study.recipe.seed,
    },
    { signal },
  );
}

export interface Remedies {
  lists: ContactList[];
  /** That of the equalised column first. */
  audits: Audit[];
}

export async function compareRemedies(
  study: Study,
  settings: DecisionSettings,
  signal?: AbortSignal,
): Promise<Remedies> {
  const lists = await Promise.all(REMEDIES.map((remedy) => contactList(study, settings, remedy, signal)));
  const names = new Set([settings.equalise!, ...protectedOf(study).map(({ name }) => name)]);
  return {
    lists,
    audits: await auditOf(
      study,
      lists,
      [...names].map((name) => [name]),
      signal,
    ),
  };
}

export type GapAtStage = { stage: Stage; gap: Gap | undefined; groups: Text[] };

/** The recall gap of the list with no remedy, at each stage. */
export function gapByStage(
  study: Study,
  settings: DecisionSettings,
  columns: string[],
  signal?: AbortSignal,
): Promise<GapAtStage[]> {
  return Promise.all(
    study.roster.stages.map(async (stage) => {
      const list = await contactList(study, atStage(settings, stage.number), 'none', signal);
      const [{ lists }] = await auditOf(study, [list], [columns], signal);
      const [{ gaps, groups }] = lists;
      return { stage, gap: gaps.recall, groups: groups.map(({ name }) => name) };
    }),
  );
}
