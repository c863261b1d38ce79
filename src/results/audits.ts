import { worstAudit, type Audit } from '../decide/audit';
import type { Gap } from '../decide/gaps';
import { auditedGrouping } from '../decide/groups';
import { REMEDIES } from '../decide/settings';
import { whoIsListed, type WhoIsListed } from '../decide/who-is-listed';
import type { Stage } from '../roster/roster';
import { own } from '../roster/settings';
import type { Study } from '../study/study';
import type { Text } from '../text/message';
import { atStage, protectedOf, type DecisionSettings } from './decision';
import { contactList, type ContactList } from './lists';
import type { Shortlist } from './shortlist';

const singleColumns = (study: Study): string[][] => protectedOf(study).map(({ name }) => [name]);

const auditedColumns = (study: Study, { crossed }: DecisionSettings): string[][] =>
  crossed ? [...singleColumns(study), crossed] : singleColumns(study);

/** Audits lists of one decision: by each protected column and then any crossed pair, unless others are given. */
export function auditOf(
  study: Study,
  lists: ContactList[],
  columns = auditedColumns(study, lists[0].settings),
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

/** The list as it is shown, by each protected column. */
export function listedByGroup({ study, rows, flagged }: Shortlist): WhoIsListed[] {
  const { bands } = study.recipe.decision;
  const groupings = protectedOf(study).map((column) => auditedGrouping(column, own(bands, column.name)));
  return whoIsListed(groupings, rows, flagged);
}

export interface Remedies {
  lists: ContactList[];
  /** That of the equalised column first. */
  audits: Audit[];
}

export const hasRemedies = (study: Study, { equalise }: DecisionSettings): boolean =>
  equalise !== null && !study.model;

/** The protected column by which the list with no remedy is most surely unfair. */
async function worstColumn(study: Study, settings: DecisionSettings, signal?: AbortSignal): Promise<string> {
  const columns = singleColumns(study);
  const audits = await auditOf(study, [await contactList(study, settings, 'none', signal)], columns, signal);
  return columns[audits.indexOf(worstAudit(audits))][0];
}

/** The page, the model card and the results file all come here, so they compare on the same column. */
export async function compareRemedies(
  study: Study,
  given: DecisionSettings,
  signal?: AbortSignal,
): Promise<Remedies> {
  const settings = { ...given, equalise: given.equalise ?? (await worstColumn(study, given, signal)) };
  const lists = await Promise.all(REMEDIES.map((remedy) => contactList(study, settings, remedy, signal)));
  const names = new Set([settings.equalise, ...protectedOf(study).map(({ name }) => name)]);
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

/** The recall gap of the list with no remedy at each stage, in the audit at one place of `auditOf`'s. */
export function gapByStage(
  study: Study,
  settings: DecisionSettings,
  place: number,
  signal?: AbortSignal,
): Promise<GapAtStage[]> {
  return Promise.all(
    study.roster.stages.map(async (stage) => {
      const list = await contactList(study, atStage(settings, stage.number), 'none', signal);
      // All are audited, so that the interval allows for the same comparisons as the verdict.
      const audits = await auditOf(study, [list], undefined, signal);
      const [{ gaps, groups }] = audits[place].lists;
      return { stage, gap: gaps.recall, groups: groups.map(({ name }) => name) };
    }),
  );
}
