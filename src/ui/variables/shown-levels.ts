import { named } from '../../roster/columns';
import type { Roster, Variable } from '../../roster/roster';
import type { GroupMean, Relation } from '../../study/jobs/variables/look';
import type { Structure } from '../../study/jobs/variables/structure';
import {
  numberedGroups,
  numberedRelations,
  numberedStructure,
  withLevelsNumbered,
} from '../../wording/hidden-levels';
import { privacy } from '../state/privacy.svelte';

// Each gives its subject as the screen may have it.

export const shownVariable = (variable: Variable): Variable =>
  privacy.hidesNames ? withLevelsNumbered(variable) : variable;

export const shownStructure = ({ variables }: Roster, structure: Structure): Structure =>
  privacy.hidesNames ? numberedStructure(variables, structure) : structure;

export function shownRelations(
  { variables }: Roster,
  variable: Variable,
  splitBy: string | undefined,
  relations: Relation[],
): Relation[] {
  if (!privacy.hidesNames) return relations;
  return numberedRelations(variable, named(variables, splitBy ?? ''), relations);
}

type ByGroup = { label: string; groups: GroupMean[] };

export function shownProtected({ variables }: Roster, found: ByGroup[]): ByGroup[] {
  if (!privacy.hidesNames) return found;
  const audited = variables.filter(({ isProtected }) => isProtected);
  return found.map(({ label, groups }, i) => ({ label, groups: numberedGroups(audited[i], groups) }));
}
