// The question of when each column was known, and what it is for.
import type { Change } from '../recipe/paths';
import { holdsDates, holdsNumbers } from '../roster/cells';
import { distinctCount, namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { ColumnDraft } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import { possibleOrders } from './cohort-order';
import { MOST_COHORTS } from './cohorts';
import type { Group, Placement, Unplaced } from './column-groups';
import { likelyBackgrounds } from './backgrounds';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import type { Choice, ItemGroup } from './question';
import { codesAmongNumbers } from './scale';

type Unit = DataSettings['stageUnit'];

const ENTRIES: Record<Exclude<Placement, 'stage' | 'cohort' | 'leaving'>, ColumnDraft> = {
  start: { knownFrom: 0, isMark: false, protected: false },
  held: { knownFrom: null, protected: false },
  protected: { knownFrom: 0, isMark: false, protected: true },
  shown: { shown: true, protected: false },
};
const USUAL: Placement[] = ['start', 'stage', 'held', 'protected', 'shown'];
const ALL_SINGLY = 'groups';

const oddNumbers = ({ column }: Unplaced): number[] =>
  holdsNumbers(column) ? codesAmongNumbers(column) : [];

/** @param isOrderSeen Whether the answer was given with the cohorts' order in sight. */
function changesFor(unplaced: Unplaced, placement: Placement, isOrderSeen = false): Change[] {
  const { column, stage = 1 } = unplaced;
  const { name } = column;
  if (placement === 'leaving') return [[['leftAt'], name]];
  if (placement === 'cohort')
    return [[['cohorts'], { column: name, order: isOrderSeen ? possibleOrders(column)[0] : undefined }]];
  const entry = placement === 'stage' ? { knownFrom: stage, protected: false } : ENTRIES[placement];
  const blanks = oddNumbers(unplaced).length ? oddNumbers(unplaced) : undefined;
  return Object.entries({ ...entry, blanks }).flatMap(([key, value]): Change[] =>
    value === undefined ? [] : [[['columns', name, key], value]],
  );
}

const placing = ({ id, members }: Group, placement: Placement): Change[] =>
  members.flatMap((member) => changesFor(member, placement, id === 'cohort'));

function placementsFor({ column }: Unplaced): Placement[] {
  const mayBeCohort = distinctCount(column) >= 2 && distinctCount(column) <= MOST_COHORTS;
  const mayBeDays = holdsDates(column) || (holdsNumbers(column) && glanceAt(column).blankShare > 0);
  return [
    ...USUAL,
    ...(mayBeCohort ? (['cohort'] as const) : []),
    ...(mayBeDays ? (['leaving'] as const) : []),
  ];
}

/** Why a group is proposed as it is. */
function reasonOf({ id, members }: Group): Message {
  const count = members.length;
  if (id !== 'cohort') return message(`group.${id}`, { count });
  return message('group.cohort', { order: quotedList(possibleOrders(members[0].column)[0], 12) });
}

function codesNote(unplaced: Unplaced): Message[] {
  const codes = oddNumbers(unplaced);
  return codes.length
    ? [
        message('group.codes', {
          count: codes.length,
          column: unplaced.column.name,
          codes: { items: codes.map(String) },
        }),
      ]
    : [];
}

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
      label: message(`place.${placement}`, { unit }),
      changes: changesFor(member, placement, group.id === 'cohort'),
      entry: placement === 'stage' ? stageEntry(unit, [name], member.stage ?? 1) : undefined,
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

const stageEntry = (unit: Unit, names: string[], value?: number): NonNullable<Choice['entry']> => ({
  type: 'stage',
  label: message('place.whichStage', { unit }),
  paths: names.map((name) => ['columns', name, 'knownFrom']),
  changes: [],
  value,
});

const takingSingly = (label: Message, id: string): Choice => ({ label, changes: [[['singly', '-'], id]] });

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

function askAboutGroup(inquiry: Inquiry, group: Group, unit: Unit): void {
  const { id, placement, members } = group;
  const names = members.map(({ column }) => column.name);
  const offered = members.length > 1 ? USUAL : placementsFor(members[0]);
  const label = (each: Placement): Message => {
    if (each !== 'stage') return message(`place.${each}`, { unit });
    return id === 'dated' ? message('place.asNamed') : message('place.firstStage', { unit });
  };
  const choices = [...new Set([placement, ...offered])].map((each): Choice => ({
    label: label(each),
    changes: placing(group, each),
  }));
  if (members.length > 1) choices.push(takingSingly(message('ask.columnsSingly'), id));
  inquiry.ask({
    kind: 'columns',
    text: message('ask.group', { count: names.length, columns: quotedList(names, 12) }),
    evidence: [reasonOf(group), ...members.flatMap(codesNote)],
    glance: members.length === 1 ? glanceAt(members[0].column) : undefined,
    choices,
    entries: [{ ...stageEntry(unit, names), changes: placing(group, 'stage') }],
    holdsUp: true,
  });
}

/** One card for all the groups, unless the user has chosen to take them, or one group's columns, singly. */
export function askAboutColumns(inquiry: Inquiry, groups: Group[], unit: Unit, outcomePlace: number): void {
  const { singly = [] } = inquiry.draft;
  if (!groups.length) return;
  const isOneColumn = groups.length === 1 && groups[0].members.length === 1;
  if (!singly.includes(ALL_SINGLY) && !isOneColumn) return askAboutAll(inquiry, groups, unit, outcomePlace);
  for (const group of groups) {
    const parts = singly.includes(group.id)
      ? group.members.map((member) => ({ ...group, members: [member] }))
      : [group];
    for (const part of parts) askAboutGroup(inquiry, part, unit);
  }
}
