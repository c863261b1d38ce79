// The question of when each column was known, and what it is for.
import type { Change } from '../recipe/paths';
import { namesOf } from '../roster/columns';
import { message, quotedList, type Message } from '../text/message';
import { likelyBackgrounds } from './backgrounds';
import type { Group, GroupId, Unplaced } from './column-groups';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import {
  changesFor,
  codesNote,
  placementName,
  placementsFor,
  reasonOf,
  stageEntry,
  type Unit,
} from './placements';
import { askAboutGroup, askAboutUnproved, takingSingly } from './placing-singly';
import type { Choice, ItemGroup } from './question';

const ALL_SINGLY = 'groups';
const UNPROVED_SINGLY = 'unproved';
/** The groups whose only question is whether they were known in time. */
const UNPROVED: GroupId[] = [
  'runs',
  'background',
  'unchanging',
  'ofRow',
  'late',
  'decisive',
  'results',
  'totals',
  'numbers',
  'categories',
];

const sayingGroup = (group: Group): Message =>
  message('group.named', {
    reason: reasonOf(group),
    columns: quotedList(namesOf(group.members.map(({ column }) => column)), 12),
  });

function itemsOf(group: Group, unit: Unit): ItemGroup {
  const items = group.members.map((member) => {
    const { name } = member.column;
    const placements = [...new Set([...placementsFor(member), group.placement])];
    const options = placements.map((placement): Choice => ({
      label: placementName(group, placement, unit),
      changes: changesFor(member, placement, group.id === 'cohort'),
      entry:
        placement === 'stage' && group.id !== 'byTerm'
          ? stageEntry(unit, [name], member.stage ?? member.offeredWeek)
          : undefined,
    }));
    return {
      label: name,
      glance: glanceAt(member.column),
      notes: codesNote(member),
      options,
      chosen: placements.indexOf(group.placement),
    };
  });
  return { reason: reasonOf(group), items };
}

/** The proposals, but with some of the columns that they hold back known from the start. */
function startingWith(groups: Group[], early: Unplaced[]): Change[] {
  const isEarly = new Set(early);
  return groups.flatMap(({ id, placement, members }) =>
    members.flatMap((member) =>
      changesFor(member, isEarly.has(member) ? 'start' : placement, id === 'cohort'),
    ),
  );
}

function askAboutAll(inquiry: Inquiry, groups: Group[], unit: Unit, outcomePlace: number): void {
  const shortcuts = likelyBackgrounds(groups, outcomePlace).map((early): Choice => ({
    label: message('ask.alsoFromStart', {
      count: early.length,
      columns: quotedList(namesOf(early.map(({ column }) => column)), 8),
    }),
    changes: startingWith(groups, early),
  }));
  const choices = [{ label: message('ask.asShown'), changes: startingWith(groups, []) }, ...shortcuts];
  const others = groups.filter(({ id }) => !UNPROVED.includes(id));
  if (others.length < groups.length)
    choices.push(takingSingly(message('ask.heldSingly'), UNPROVED_SINGLY, startingWith(others, [])));
  choices.push(takingSingly(message('ask.groupsSingly'), ALL_SINGLY));
  inquiry.ask({
    kind: 'columns',
    text: message('ask.columns'),
    evidence: [message('ask.columnsWhy')],
    summary: groups.flatMap((group) => [sayingGroup(group), ...group.members.flatMap(codesNote)]),
    choices,
    form: { changes: [], groups: groups.map((group) => itemsOf(group, unit)) },
    holdsUp: true,
  });
}

/** One card for all the groups, unless the user has chosen to take them, or one group's columns, singly. */
export function askAboutColumns(inquiry: Inquiry, groups: Group[], unit: Unit, outcomePlace: number): void {
  const { singly = [] } = inquiry.draft;
  if (!groups.length) return;
  if (singly.includes(UNPROVED_SINGLY) && groups.every(({ id }) => UNPROVED.includes(id)))
    return askAboutUnproved(inquiry, groups, unit);
  const isOneColumn = groups.length === 1 && groups[0].members.length === 1;
  if (!singly.includes(ALL_SINGLY) && !isOneColumn) return askAboutAll(inquiry, groups, unit, outcomePlace);
  for (const group of groups) {
    const parts = singly.includes(group.id)
      ? group.members.map((member) => ({ ...group, members: [member] }))
      : [group];
    for (const part of parts) askAboutGroup(inquiry, part, unit);
  }
}
