import { audit, type Audit, type Gap } from '../../decide/audit';
import { crossed, groupingOf } from '../../decide/groups';
import type { Prices } from '../../decide/list';
import type { Tested } from '../../decide/resample';
import { REMEDIES } from '../../decide/settings';
import { Random } from '../../numeric/random';
import { named } from '../../roster/columns';
import type { Roster, Stage } from '../../roster/roster';
import { own } from '../../roster/settings';
import type { ResultsPart } from '../collect';
import type { Study } from '../runner';
import { contactList, type ContactList } from './lists';
import { decisionSettings, protectedOf, type DecisionSettings } from './settings';

interface AuditTask extends Tested, Prices {
  /** Each is one protected column, or a pair. */
  columns: string[][];
  bands: DecisionSettings['bands'];
  seed: number;
}

export function auditLists(roster: Roster, task: AuditTask): Audit[] {
  const groupings = task.columns.map((names) =>
    names.map((name) => groupingOf(named(roster.variables, name)!, own(task.bands, name))).reduce(crossed),
  );
  return audit(task, roster.foldGroup, groupings, task, new Random(task.seed, 'audit'));
}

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

export type GapAtStage = { stage: Stage; gap: Gap | undefined; groups: string[] };

/** The recall gap of the list with no remedy, at each stage. */
export function gapByStage(
  study: Study,
  settings: DecisionSettings,
  columns: string[],
  signal?: AbortSignal,
): Promise<GapAtStage[]> {
  return Promise.all(
    study.roster.stages.map(async (stage) => {
      const list = await contactList(study, { ...settings, stage: stage.number }, 'none', signal);
      const [{ lists }] = await auditOf(study, [list], [columns], signal);
      const [{ gaps, groups }] = lists;
      return { stage, gap: gaps.recall, groups: groups.map(({ name }) => name) };
    }),
  );
}

export const decisionsPart: ResultsPart = async (study, evidence, signal) => {
  if (!study.recipe.decision) return {};
  const settings = decisionSettings(study, evidence);
  const { lists, audits } =
    settings.equalise && !study.roster.saved
      ? await compareRemedies(study, settings, signal)
      : { lists: [await contactList(study, settings, undefined, signal)], audits: [] };
  return {
    decisions: lists.map(({ remedy, flagged, risks }, i) => {
      const { estimate = null, lower = null, upper = null } = audits[0]?.lists[i].gaps.recall ?? {};
      return {
        mitigation: remedy,
        flagged: Array.from(flagged, (isOn, row) => (Number.isNaN(risks[row]) ? null : isOn === 1)),
        recallGap: { estimate, lower, upper },
      };
    }),
  };
};
