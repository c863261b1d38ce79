// The question on columns in parts, for a host that has no form.
import { sum } from '../numeric/summary';
import type { Change } from '../recipe/paths';
import { append } from '../roster/columns';
import { message, quotedList, type Message } from '../text/message';
import type { Group, Placement, Unplaced } from './column-groups';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import {
  codesNote,
  placementName,
  placementsFor,
  placing,
  reasonOf,
  stageEntry,
  USUAL,
  type Unit,
} from './placements';
import type { Choice, Question } from './question';

export const takingSingly = (label: Message, id: string, changes: Change[] = []): Choice => ({
  label,
  changes: [...changes, [['singly', '-'], id]],
});

function questionOn(group: Group, choices: Choice[], unit: Unit): Question {
  const { members } = group;
  const names = members.map(({ column }) => column.name);
  return {
    kind: 'columns',
    text: message('ask.group', { count: names.length, columns: quotedList(names, 12) }),
    evidence: [reasonOf(group), ...members.flatMap(codesNote)],
    glance: members.length === 1 ? glanceAt(members[0].column) : undefined,
    choices,
    entries: [{ ...stageEntry(unit, names), changes: placing(group, 'stage') }],
    holdsUp: true,
  };
}

export function askAboutGroup(inquiry: Inquiry, group: Group, unit: Unit): void {
  const { id, placement, members } = group;
  const offered = members.length > 1 ? USUAL : placementsFor(members[0]);
  const label = (each: Placement): Message => {
    if (each !== 'stage' || id === 'byTerm') return placementName(group, each, unit);
    return id === 'dated' ? message('place.asNamed') : message('place.firstStage', { unit });
  };
  const choices = [...new Set([placement, ...offered])].map((each): Choice => ({
    label: label(each),
    changes: placing(group, each),
  }));
  if (members.length > 1) choices.push(takingSingly(message('ask.columnsSingly'), id));
  inquiry.ask(questionOn(group, choices, unit));
}

const FEWEST_IN_SERIES = 4;

/** Columns that differ only in their digits, such as the items of a test, are asked about together. */
function inSeries(groups: Group[]): Group[] {
  const parts = groups.flatMap((group) => {
    const byStem = new Map<string, Unplaced[]>();
    for (const member of group.members) append(byStem, member.column.name.replace(/\d+/g, ''), member);
    const series = [...byStem.values()].flatMap((all) =>
      all.length < FEWEST_IN_SERIES ? all.map((one) => [one]) : [all],
    );
    return series.map((members) => ({ ...group, members }));
  });
  return parts.sort((a, b) => a.members[0].place - b.members[0].place);
}

/** The choices keep one order from column to column, so that a run of answers is easy to give. */
export function askAboutUnproved(inquiry: Inquiry, groups: Group[], unit: Unit): void {
  const parts = inSeries(groups);
  const placements: Placement[] = ['start', 'held', 'protected'];
  const [next] = parts;
  const allHeld = parts.flatMap((part) => placing(part, 'held'));
  const choices = placements.map((each): Choice => ({
    label: message(`place.${each}`, { unit }),
    changes: placing(next, each),
  }));
  const count = sum(parts.map(({ members }) => members.length));
  inquiry.ask(
    questionOn(next, [{ label: message('ask.restHeld', { count }), changes: allHeld }, ...choices], unit),
  );
}
