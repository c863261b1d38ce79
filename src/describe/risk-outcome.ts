import { sum } from '../numeric/summary';
import type { Column } from '../read/table';
import { levelsOf, outcomeKey } from '../roster/cells';
import { distinctCount } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { OutcomeSettings, Side } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { problem } from '../text/problem';
import { withoutRepeats } from '../text/format';
import type { Inquiry } from './inquiry';
import { eventOf, isBarePass, likelySides, MOST_OUTCOME_LEVELS } from './outcome-words';
import { MOST_CHOICES, type Choice } from './question';
import {
  askAboutValues,
  NO_SIDES,
  settingOutcome,
  sideIn,
  sideItems,
  sidesBy,
  valueName,
  type Counted,
  type Sides,
} from './sides';

function valuesOf(column: Column): Counted[] {
  const { levels, counts } = levelsOf(column);
  const blanks = column.codes.length - sum(counts);
  return [
    ...levels.map((value, i) => ({ value, count: counts[i] })),
    ...(blanks ? [{ value: '', count: blanks }] : []),
  ];
}

/** Ways to part the values, the likeliest first. */
function partings(column: Column, values: Counted[]): Sides[] {
  const likely = likelySides(column);
  const { levels } = levelsOf(column);
  const against = (atRisk: string[], unsettled = ['']): Sides =>
    sidesBy(values, (value): Side => {
      if (atRisk.includes(value)) return 'atRisk';
      return unsettled.includes(value) ? 'unsettled' : 'notAtRisk';
    });
  const likeliest = sidesBy(values, likely);
  const allBut = (level: string): string[] => levels.filter((each) => each !== level);
  const all = [
    likeliest,
    sidesBy(values, (value) => (levels.length > 3 && isBarePass(value) ? 'atRisk' : likely(value))),
    against(likeliest.atRisk),
    // A column may say only what went wrong, and be blank for the rest.
    against(likeliest.atRisk, []),
    ...levels.map((level) => against([level])),
    against(levels, []),
    against([''], []),
    ...levels.map((level) => against(allBut(level))),
    ...levels.flatMap((level) => allBut(level).map((open) => against([level], ['', open]))),
  ];
  const usable = all.filter(({ atRisk, notAtRisk }) => atRisk.length && notAtRisk.length);
  return withoutRepeats(usable);
}

function labelOf(values: Counted[], { atRisk, unsettled, withoutResult }: Sides): Choice['label'] {
  const named = (list: string[]): ReturnType<typeof quotedList> => ({
    items: list.map(valueName),
    most: 6,
    joiner: 'or',
  });
  const count = sum(values.filter(({ value }) => atRisk.includes(value)).map((each) => each.count));
  const open = [...unsettled, ...withoutResult];
  if (!open.length) return message('ask.sides', { atRisk: named(atRisk), count });
  return message('ask.sidesUnsettled', { atRisk: named(atRisk), count, unsettled: named(open) });
}

function askAboutSides(inquiry: Inquiry, column: Column, given: OutcomeSettings, values: Counted[]): void {
  const all = partings(column, values);
  if (!all.length) throw problem('data.oneValue', { column: column.name });
  const fresh = settingOutcome({ ...given, ...NO_SIDES });
  const choices = all.slice(0, MOST_CHOICES - 1).map((sides): Choice => ({
    label: labelOf(values, sides),
    changes: settingOutcome({ ...given, ...sides }),
  }));
  if (values.length > 3) choices.push({ label: message('ask.valuesSingly'), changes: fresh });
  inquiry.ask({
    kind: 'atRisk',
    text: message('ask.atRisk', { column: column.name }),
    choices,
    form:
      values.length > 2
        ? { changes: fresh, groups: [sideItems(message('ask.eachValue'), values, all[0], false)] }
        : undefined,
    holdsUp: true,
  });
}

/** Whether the draft's sides are for this column as it now is. If not, they are set aside. */
function hasSides(
  inquiry: Inquiry,
  column: Column,
  { atRisk, unsettled }: OutcomeSettings,
  values: Counted[],
): boolean {
  if (!atRisk?.length)
    return !!unsettled && values.some(({ value }) => !sideIn(inquiry.draft.outcome!, value));
  if (values.some(({ value }) => sideIn({ atRisk }, value))) return true;
  inquiry.setAside(
    'atRisk',
    ['outcome', 'atRisk'],
    message('aside.noLevels', { column: column.name, levels: quotedList(atRisk, 8, 'or') }),
  );
  return false;
}

/** An outcome that is a category, with each of its values on a side. */
export function describeRisk(inquiry: Inquiry, column: Column): DataSettings['outcome'] {
  if (distinctCount(column) > 5 * MOST_OUTCOME_LEVELS)
    throw problem('data.neitherKind', { column: column.name });
  if (!levelsOf(column).levels.length) throw problem('data.emptyOutcome', { column: column.name });
  const values = valuesOf(column);
  const given = inquiry.draft.outcome!;
  if (!hasSides(inquiry, column, given, values)) askAboutSides(inquiry, column, given, values);
  // Blanks are the current students, unless the user is going through every value.
  else if (given.notAtRisk && !inquiry.takesProposals)
    askAboutValues(
      inquiry,
      column,
      values.filter(({ value }) => value || given.unsettled),
      likelySides(column),
      false,
    );
  const outcome = inquiry.draft.outcome!;
  const atRisk = outcome.atRisk ?? [];
  const both = outcome.notAtRisk?.find((value) => atRisk.map(outcomeKey).includes(outcomeKey(value)));
  if (both !== undefined) throw problem('data.onBothSides', { level: both });
  const notAtRisk = outcome.notAtRisk ?? levelsOf(column).levels.filter((level) => !sideIn(outcome, level));
  return { ...outcome, atRisk, notAtRisk, event: outcome.event ?? eventOf(column.name, atRisk) };
}
