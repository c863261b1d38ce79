import { countDistinct, pick } from '../../numeric/rows';
import type { Roster } from '../../roster/roster';
import { message, type Message } from '../../text/message';
import { allowanceFor, countUnusual } from './allowance';
import { trainingRows } from './fit';
import { largeGroups } from './groups';
import { settleLeavers } from './leavers';
import type { FairnessSpec, SharingSpec } from './spec';

const FEWEST_STUDENTS = 20;
/** Who must differ from the commonest outcome. Fewer could be picked out by their sums. */
const FEWEST_UNUSUAL = 5;
/** One for the leavers, and one for a group. */
const SPARE_FOR_A_REMEDY = 2;

/** Why no model of this class can be both of use and safe to share, if none can. */
export function whyTooSmall(roster: Roster, spec: Pick<SharingSpec, 'variables'>): Message | undefined {
  const { kind, values } = roster.outcome;
  const { rows } = settleLeavers(roster, trainingRows(roster, spec));
  const count = countDistinct(pick(roster.person, rows));
  if (count < FEWEST_STUDENTS) return message('sharing.tooFewStudents', { count, least: FEWEST_STUDENTS });
  const unusual = countUnusual({ kind, values: pick(values, rows) });
  if (unusual < FEWEST_UNUSUAL)
    return message('sharing.tooFewUnusual', { count: unusual, least: FEWEST_UNUSUAL });
  return undefined;
}

/** Whether the class can afford to have its groups' outcomes told, as a remedy needs. */
export function canCarry(
  roster: Roster,
  spec: Pick<SharingSpec, 'variables'>,
  fairness: FairnessSpec,
): boolean {
  const { rows } = settleLeavers(roster, trainingRows(roster, spec));
  return (
    allowanceFor(roster, rows).spare >= SPARE_FOR_A_REMEDY &&
    largeGroups(roster, fairness, rows).large.length > 1
  );
}
