import { audit, type Audit } from '../../decide/audit';
import { auditedGrouping, crossed } from '../../decide/groups';
import type { Prices } from '../../decide/list';
import type { Tested } from '../../decide/resample';
import type { ListSettings } from '../../decide/settings';
import { Random } from '../../numeric/random';
import { named } from '../../roster/columns';
import type { Roster } from '../../roster/roster';
import { own } from '../../roster/settings';

interface AuditTask extends Tested, Prices {
  /** Each is one protected column, or a pair. */
  columns: string[][];
  bands: ListSettings['bands'];
  seed: number;
}

export function auditLists(roster: Roster, task: AuditTask): Audit[] {
  const groupings = task.columns.map((names) =>
    names
      .map((name) => auditedGrouping(named(roster.variables, name)!, own(task.bands, name)))
      .reduce(crossed),
  );
  return audit(task, roster.foldGroup, groupings, task, new Random(task.seed, 'audit'));
}
