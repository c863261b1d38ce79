import { TOP } from '../explain/reason';
import type { Study } from '../study/runner';
import { explain } from '../study/students/explain';
import { inListOrder, type Listing } from '../study/students/listing';
import { noteFacts, noteFor } from '../study/students/notes';
import type { Cell } from '../text/table';
import { mapWithPauses } from './pause';

/** Explaining takes time, so on a long list only the first students get reasons and a note. */
const MOST_EXPLAINED = 2000;

export interface Sheet {
  header: string[];
  rows: Cell[][];
}

type Field = [name: string, cell: (row: number) => Cell];

/** Every student who has a prediction: first those with no outcome yet, in the order in which to contact them. */
export async function studentList(
  study: Study,
  listing: Listing,
  edited: Map<string, string>,
): Promise<Sheet> {
  const { ids, identity, outcome, terms, term } = study.roster;
  const { run, risks, flagged, earlier } = listing;
  const rows = [...inListOrder(listing, listing.waiting), ...inListOrder(listing, listing.tested)];
  const explained = await explain(study, run, rows.slice(0, MOST_EXPLAINED), TOP);
  const words = new Map(
    await mapWithPauses(explained, (explanation) => {
      const reasons = noteFacts(study, explanation)
        .top.map(({ source, isConcern }) => `${source.label} (${isConcern ? 'concern' : 'in favour'})`)
        .join('; ');
      const note = noteFor(study, explanation, edited.get(ids[explanation.row]));
      return [explanation.row, { reasons, note }] as const;
    }),
  );
  const rounded = (value: number | undefined): number =>
    Number(value?.toFixed(outcome.kind === 'mark' ? 2 : 4));
  const fields: Field[] = [
    ...identity.map(({ name, values }): Field => [name, (row) => values[row]]),
    ...(terms.length > 1 ? [['Term', (row) => terms[term[row]].name] satisfies Field] : []),
    ['Stage', () => run.spec.stage.name],
    ['On the list', (row) => (flagged[row] ? 'Yes' : 'No')],
    ['Risk', (row) => Number(risks[row].toFixed(4))],
  ];
  if (outcome.kind === 'mark') {
    fields.push(
      ['Predicted mark', (row) => rounded(run.predictions[row])],
      ['90% interval from', (row) => rounded(run.lower?.[row])],
      ['90% interval to', (row) => rounded(run.upper?.[row])],
    );
  }
  if (earlier)
    fields.push([
      `Change since ${earlier.spec.stage.name}`,
      (row) => rounded(run.predictions[row] - earlier.predictions[row]),
    ]);
  const unexplained = `Reasons are given for the first ${MOST_EXPLAINED} students only`;
  fields.push(
    ['Outcome', (row) => outcome.values[row]],
    ['Main reasons', (row) => words.get(row)?.reasons ?? unexplained],
    ['Note', (row) => words.get(row)?.note],
  );
  const cells = await mapWithPauses(rows, (row) => fields.map(([, cell]) => cell(row)));
  return { header: fields.map(([name]) => name), rows: cells };
}
