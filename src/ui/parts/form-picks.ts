// What the user has picked in a question's form.
import { changesByEntry, type Choice, type ItemGroup, type Question } from '../../describe/question';
import type { Change } from '../../recipe/paths';

export interface ItemPick {
  option: number;
  /** For an option with an entry. */
  typed?: number;
}

export const firstPicks = ({ items }: ItemGroup): ItemPick[] =>
  items.map(({ options, chosen }) => ({
    option: chosen,
    typed: options.find(({ entry }) => entry)?.entry?.value,
  }));

export function changesByPicks(form: NonNullable<Question['form']>, picks: ItemPick[][]): Change[] {
  const picked = form.groups.flatMap(({ items }, g) =>
    items.flatMap(({ options }, i) => {
      const { option, typed } = picks[g][i];
      const { changes, entry } = options[option];
      return entry && typed !== undefined ? [...changes, ...changesByEntry(entry, typed)] : changes;
    }),
  );
  return [...form.changes, ...picked];
}

/** A way through a form for a host that cannot show one. */
export const isOneAtATime = ({ label, changes }: Choice): boolean =>
  changes.some(([[key]]) => key === 'singly') ||
  (typeof label === 'object' && label.id === 'ask.valuesSingly');

/** Only one column can give the cohort, the day of leaving, or a part in outreach. */
const isForOneOnly = ({ changes }: Choice): boolean =>
  changes.some(([[key]]) => key === 'cohorts' || key === 'leftAt' || key === 'outreach');

export const placeOfOption = (options: Choice[], { label }: Choice): number =>
  options.findIndex((each) => JSON.stringify(each.label) === JSON.stringify(label));

/** The options that every item of a group can take at once. */
export const sharedOptions = ({ items }: ItemGroup): Choice[] =>
  items[0].options.filter(
    (option) => !isForOneOnly(option) && items.every(({ options }) => placeOfOption(options, option) >= 0),
  );

/** Differs between two questions unless what is picked for one holds for the other. */
export function questionKey({ text, form }: Question): string {
  const items = form?.groups.flatMap((group) => group.items) ?? [];
  return JSON.stringify([text, items.map(({ label, chosen, options }) => [label, chosen, options.length])]);
}
