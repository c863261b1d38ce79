// Which of an outcome's values are at risk, whether they are its levels or codes among its marks.
import type { Column } from '../read/table';
import type { Change } from '../recipe/paths';
import { outcomeKey } from '../roster/cells';
import { SIDES, type OutcomeSettings, type Side } from '../roster/settings';
import { message, type Text } from '../text/message';
import type { Inquiry } from './inquiry';
import type { Choice, ItemGroup } from './question';

/** A value and how many rows hold it. The blank is ''. */
export interface Counted {
  value: string;
  count: number;
}

export type Sides = Record<Side, string[]>;

export const valueName = (value: string): Text =>
  value ? message('common.quoted', { text: value }) : message('ask.blank');

export function sidesBy(values: Counted[], sideOf: (value: string) => Side): Sides {
  const on = (side: Side): string[] =>
    values.map(({ value }) => value).filter((value) => sideOf(value) === side);
  return Object.fromEntries(SIDES.map((side) => [side, on(side)])) as Sides;
}

export function sideIn(sides: Partial<Sides>, value: string): Side | undefined {
  return SIDES.find((side) => sides[side]?.some((each) => outcomeKey(each) === outcomeKey(value)));
}

const optionsFor = (value: string, isMark: boolean): Choice[] =>
  SIDES.map((side) => ({
    label: message(isMark ? `ask.code.${side}` : `ask.side.${side}`),
    changes: [[['outcome', side, '-'], value]],
  }));

/** The values as a form, in which each can be given any side. Its options add to lists that must begin empty. */
export const sideItems = (
  reason: ItemGroup['reason'],
  values: Counted[],
  proposed: Sides,
  isMark: boolean,
): ItemGroup => ({
  reason,
  items: values.map(({ value, count }) => ({
    label: message('ask.valueWithCount', { value: valueName(value), count }),
    options: optionsFor(value, isMark),
    chosen: SIDES.indexOf(sideIn(proposed, value)!),
  })),
});

export const NO_SIDES: Sides = { atRisk: [], notAtRisk: [], unsettled: [], withoutResult: [] };

export const settingOutcome = (outcome: OutcomeSettings): Change[] => [[['outcome'], outcome]];

/** Asks, one at a time, about each value that no list names yet, such as one that is new this term. */
export function askAboutValues(
  inquiry: Inquiry,
  column: Column,
  values: Counted[],
  likely: (value: string) => Side,
  isMark: boolean,
): void {
  for (const { value, count } of values.filter((each) => !sideIn(inquiry.draft.outcome!, each.value))) {
    const options = optionsFor(value, isMark);
    const first = options[SIDES.indexOf(likely(value))];
    inquiry.ask({
      kind: 'atRisk',
      text: message('ask.value', { value: valueName(value), count, column: column.name }),
      choices: [...new Set([first, ...options])],
      holdsUp: true,
    });
  }
}
