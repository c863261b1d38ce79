import type { Roster } from '../../roster/roster';
import { listed, quoted } from '../../text/format';
import { Problem } from '../../text/problem';
import type { Recipe } from './resolve';

/** Refuses settings for columns that the roster lacks.  */
export function checkColumns({ variables, decision }: Recipe, roster: Roster): void {
  const { forceIn = [], knownInTime = [], columns = {} } = variables;
  const unknown = [
    ...forceIn,
    ...knownInTime,
    ...Object.keys(columns),
    ...[variables, ...Object.values(columns)].flatMap(({ within }) => within || []),
    ...Object.keys(decision?.bands ?? {}),
  ].filter((name) => !roster.variables.some((each) => each.name === name));
  if (unknown.length) {
    throw new Problem(
      `The settings name ${listed(unknown.map(quoted))}, which the student tables do not have. ` +
        'Check the spelling, or remove the setting.',
    );
  }
}
