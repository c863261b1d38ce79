// What a column can be placed as, what that changes in the recipe, and why it is proposed.
import type { Change } from '../recipe/paths';
import { holdsDates, holdsNumbers } from '../roster/cells';
import { distinctCount } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import { OUTREACH_KEYS, type ColumnDraft } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import { possibleOrders } from './cohort-order';
import { MOST_COHORTS } from './cohorts';
import type { Group, Placement, Unplaced } from './column-groups';
import { holdsTerms } from './column-kinds';
import { glanceAt } from './glance';
import { holdsAnswers, looksLikeOutreach } from './outreach';
import type { Entry } from './question';
import { codesAmongNumbers } from './scale';

export type Unit = DataSettings['stageUnit'];

const ENTRIES: Record<
  Exclude<Placement, 'stage' | 'cohort' | 'leaving' | 'contacted' | 'lottery'>,
  ColumnDraft
> = {
  start: { knownFrom: 0, isMark: false, protected: false },
  held: { knownFrom: null, protected: false },
  protected: { knownFrom: 0, isMark: false, protected: true },
  shown: { shown: true, protected: false },
};
export const USUAL: Placement[] = ['start', 'stage', 'held', 'protected', 'shown'];

const oddNumbers = ({ column }: Unplaced): number[] =>
  holdsNumbers(column) ? codesAmongNumbers(column) : [];

/** @param isOrderSeen Whether the answer was given with the cohorts' order in sight. */
export function changesFor(unplaced: Unplaced, placement: Placement, isOrderSeen = false): Change[] {
  const { column, stage = 1 } = unplaced;
  const { name } = column;
  if (placement === 'leaving') return [[['leftAt'], name]];
  if (placement === 'contacted' || placement === 'lottery') return [[['outreach', placement], name]];
  if (placement === 'cohort')
    return [[['cohorts'], { column: name, order: isOrderSeen ? possibleOrders(column)[0] : undefined }]];
  const entry = placement === 'stage' ? { knownFrom: stage, protected: false } : ENTRIES[placement];
  const blanks = oddNumbers(unplaced).length ? oddNumbers(unplaced) : undefined;
  // A file that is removed takes its columns' answers out of force without a note for each.
  return Object.entries({ ...entry, blanks, proposed: true }).flatMap(([key, value]): Change[] =>
    value === undefined ? [] : [[['columns', name, key], value]],
  );
}

export const placing = ({ id, members }: Group, placement: Placement): Change[] =>
  members.flatMap((member) => changesFor(member, placement, id === 'cohort'));

export function placementsFor({ column }: Unplaced): Placement[] {
  const mayBeCohort = distinctCount(column) >= 2 && distinctCount(column) <= MOST_COHORTS;
  const mayBeDays =
    holdsDates(column) || holdsTerms(column) || (holdsNumbers(column) && glanceAt(column).blankShare > 0);
  return [
    ...USUAL,
    ...(mayBeCohort ? (['cohort'] as const) : []),
    ...(mayBeDays ? (['leaving'] as const) : []),
    ...(looksLikeOutreach(column) && holdsAnswers(column) ? OUTREACH_KEYS : []),
  ];
}

export function placementName({ id }: Group, placement: Placement, unit: Unit): Message {
  const isOfTerm = id === 'byTerm' && (placement === 'start' || placement === 'stage');
  return isOfTerm ? message(`history.place.${placement}`) : message(`place.${placement}`, { unit });
}

/** Why a group is proposed as it is. */
export function reasonOf({ id, members }: Group): Message {
  const count = members.length;
  if (id !== 'cohort') return message(`group.${id}`, { count });
  return message('group.cohort', { order: quotedList(possibleOrders(members[0].column)[0], 12) });
}

export function codesNote(unplaced: Unplaced): Message[] {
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

export const stageEntry = (unit: Unit, names: string[], value?: number): Entry => ({
  type: 'stage',
  label: message('place.whichStage', { unit }),
  paths: names.map((name) => ['columns', name, 'knownFrom']),
  changes: [],
  value,
});
