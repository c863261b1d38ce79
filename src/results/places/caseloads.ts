// Whose students those on the list are: by a column, or by a deal among staff.
import { deal } from '../../decide/deal';
import type { Rows } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { personAt, rowsOfPerson, type People } from '../../roster/person';
import type { DecisionSettings } from '../decision';
import type { Shortlist } from '../shortlist';
import type { Assignment, Team } from '../weeks/memory';
import { partsOf } from './plan';

/** One person's, or one group's, part of a list. */
export interface Caseload {
  /** Empty for those with a blank in the column that splits the list. */
  name: string;
  /** Where the list is dealt, the id of the member of staff. It outlasts a change of name. */
  staff?: number;
  /** Those listed, the most concerning first. */
  rows: number[];
}

const rowsOf = cached((assignment: Assignment, people: People) => rowsOfPerson(people, assignment.person), 1);

/** Where two assignments turn out to be of one person, the earlier holds, unless the later was made by hand. */
export const assignmentsByRow = cached((assigned: Assignment[], people: People): Map<number, Assignment> => {
  const byRow = new Map<number, Assignment>();
  for (const assignment of assigned)
    for (const row of rowsOf(assignment, people))
      if (assignment.isByHand || !byRow.has(row)) byRow.set(row, assignment);
  return byRow;
}, 1);

export const listedRows = ({ rows, flagged }: Shortlist): Rows => rows.filter((row) => flagged[row]);

function dealtAmong({ staff, assigned }: Team, list: Shortlist): Caseload[] {
  const { roster } = list.study;
  const [listed, byRow] = [listedRows(list), assignmentsByRow(assigned, roster)];
  const places = new Map(staff.map(({ id }, place) => [id, place]));
  // By person, since someone with two courses has one adviser.
  const had = new Map<number, number | undefined>();
  for (const row of listed)
    had.set(roster.person[row], had.get(roster.person[row]) ?? places.get(byRow.get(row)?.staff ?? -1));
  const takers = deal([...had.values()], staff.length);
  const takerOf = new Map([...had.keys()].map((person, i) => [person, takers[i]]));
  const caseloads = staff.map(({ id, name }): Caseload => ({ name, staff: id, rows: [] }));
  for (const row of listed) caseloads[takerOf.get(roster.person[row])!].rows.push(row);
  return caseloads;
}

function splitInto(settings: DecisionSettings, list: Shortlist): Caseload[] {
  const { names, of } = partsOf(list.study.roster, settings);
  const caseloads = names.map((name): Caseload => ({ name, rows: [] }));
  for (const row of listedRows(list)) caseloads[of[row]].rows.push(row);
  return caseloads;
}

/** Those that hold anyone. None where the list is neither split nor dealt. */
export function caseloadsOf(
  list: Shortlist,
  settings: DecisionSettings,
  team?: Team,
): Caseload[] | undefined {
  const isDealt = settings.deal && team?.staff.length;
  if (!list.isCurrent || !(settings.split || isDealt)) return undefined;
  const all = settings.split ? splitInto(settings, list) : dealtAmong(team!, list);
  return all.filter(({ rows }) => rows.length);
}

const settled = ({ person, staff, isByHand }: Assignment): Assignment => ({ person, staff, isByHand });

/**
 * The team with a list's deal remembered. Until the next list, a student who is dealt and then drops off is forgotten,
 * so that trying out a longer list ties nobody to anyone.
 */
export function withDealKept(team: Team, list: Shortlist, caseloads: Caseload[], isNewList: boolean): Team {
  const { roster } = list.study;
  const holds = (own: Assignment): boolean =>
    !own.isNew || rowsOf(own, roster).some((row) => list.flagged[row]);
  const kept = isNewList
    ? team.assigned.map((own) => (own.isNew ? settled(own) : own))
    : team.assigned.filter(holds);
  const byRow = assignmentsByRow(team.assigned, roster);
  const added = new Map<number, Assignment>();
  for (const { staff, rows } of caseloads)
    for (const row of rows)
      if (staff !== undefined && !byRow.has(row))
        added.set(roster.person[row], { person: personAt(roster, row), staff, isNew: true });
  return { ...team, assigned: [...kept, ...added.values()] };
}
