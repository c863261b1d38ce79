// The user's changes to the staff, and to who has which student.
import { personAt } from '../../roster/person';
import type { Roster } from '../../roster/roster';
import { problem } from '../../text/problem';
import { tidy } from '../../text/spelling';
import { contactsByRow, isAttempt } from '../contacts';
import type { Assignment, Memory, Team } from '../weeks/memory';
import { assignmentsByRow, type Caseload } from './caseloads';

export const MOST_STAFF = 200;
export const LONGEST_NAME = 100;

export const teamIn = ({ team }: Memory): Team => team ?? { staff: [], assigned: [] };

const withTeam = <Inputs extends { memory: Memory }>(inputs: Inputs, team: Team): Inputs => ({
  ...inputs,
  memory: { ...inputs.memory, team },
});

const spaced = (name: string): string => name.replace(/\s+/g, ' ').trim();

function checkNames({ staff }: Team): void {
  if (staff.length > MOST_STAFF) throw problem('caseloads.tooManyStaff', { most: MOST_STAFF });
  const seen = new Set<string>();
  for (const { name } of staff) {
    if (!name || name.length > LONGEST_NAME) throw problem('caseloads.badName', { most: LONGEST_NAME });
    if (seen.has(tidy(name))) throw problem('caseloads.nameTaken', { name });
    seen.add(tidy(name));
  }
}

/** The assignments of students whom anyone has tried to reach, in any term. */
function ofContacted(memory: Memory, roster: Roster): Set<Assignment | undefined> {
  const byRow = assignmentsByRow(teamIn(memory).assigned, roster);
  const contacted = [...contactsByRow(memory.contacts, roster)].filter(([, own]) => own.some(isAttempt));
  return new Set(contacted.map(([row]) => byRow.get(row)));
}

/** Students who have only just been dealt, and whom nobody has contacted, are dealt again among everyone. */
export function withStaffAdded<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  roster: Roster,
  names: string[],
): Inputs {
  const { staff, assigned } = teamIn(inputs.memory);
  const firstId = Math.max(0, ...staff.map(({ id }) => id)) + 1;
  const contacted = ofContacted(inputs.memory, roster);
  const team = {
    staff: [...staff, ...names.map((name, i) => ({ id: firstId + i, name: spaced(name) }))],
    assigned: assigned.filter((own) => !own.isNew || contacted.has(own)),
  };
  checkNames(team);
  return withTeam(inputs, team);
}

export function withStaffRenamed<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  id: number,
  name: string,
): Inputs {
  const { staff, assigned } = teamIn(inputs.memory);
  const team = { staff: staff.map((own) => (own.id === id ? { id, name: spaced(name) } : own)), assigned };
  checkNames(team);
  return withTeam(inputs, team);
}

/** Their students are dealt among the others, and nobody else moves. */
export function withoutStaff<Inputs extends { memory: Memory }>(inputs: Inputs, id: number): Inputs {
  const { staff, assigned } = teamIn(inputs.memory);
  return withTeam(inputs, {
    staff: staff.filter((own) => own.id !== id),
    assigned: assigned.filter((own) => own.staff !== id),
  });
}

export function withStudentMoved<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  roster: Roster,
  row: number,
  staff: number,
): Inputs {
  const team = teamIn(inputs.memory);
  const before = assignmentsByRow(team.assigned, roster).get(row);
  const moved = { person: personAt(roster, row), staff, isByHand: true };
  return withTeam(inputs, { ...team, assigned: [...team.assigned.filter((own) => own !== before), moved] });
}

/** The fewest moves that level the numbers, among students who were neither contacted nor placed by hand. */
export function movesToLevel(memory: Memory, roster: Roster, caseloads: Caseload[]): Map<Assignment, number> {
  const { staff, assigned } = teamIn(memory);
  const [byRow, contacted] = [assignmentsByRow(assigned, roster), ofContacted(memory, roster)];
  const loads = staff.map(({ id }) => {
    const rows = caseloads.find((own) => own.staff === id)?.rows ?? [];
    const known = new Set(rows.flatMap((row) => byRow.get(row) ?? []));
    const movable = [...known].filter((own) => !own.isByHand && !contacted.has(own));
    return { id, students: new Set(rows.map((row) => roster.person[row])).size, movable };
  });
  const moves = new Map<Assignment, number>();
  for (;;) {
    loads.sort((a, b) => a.students - b.students);
    const [taker, giver] = [loads[0], loads.findLast(({ movable }) => movable.length)];
    if (!giver || giver.students - taker.students < 2) return moves;
    // From the middle of the giver's order, so that neither ends with more than their share of need.
    const [moved] = giver.movable.splice(giver.movable.length >> 1, 1);
    moves.set(moved, taker.id);
    giver.students--;
    taker.students++;
  }
}

export function withCaseloadsLevelled<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  roster: Roster,
  caseloads: Caseload[],
): Inputs {
  const team = teamIn(inputs.memory);
  const moves = movesToLevel(inputs.memory, roster, caseloads);
  const assigned = team.assigned.map((own) => (moves.has(own) ? { ...own, staff: moves.get(own)! } : own));
  return withTeam(inputs, { ...team, assigned });
}

/** Once the workbooks are out, a new deal would give a student to two people. */
export function withDealFixed(memory: Memory): Memory {
  const { team } = memory;
  if (!team?.assigned.some(({ isNew }) => isNew)) return memory;
  const assigned = team.assigned.map((own) => ({ ...own, isNew: undefined }));
  return { ...memory, team: { ...team, assigned } };
}

/** One comma may be part of a name, as in “Lee, Ann”. Several, with no semicolon, part a list. */
export function namesIn(text: string): string[] {
  const isByCommas = !/[;\t]/.test(text) && text.split(',').length > 2;
  return text.split(isByCommas ? ',' : /[;\t]/).filter((name) => name.trim());
}
