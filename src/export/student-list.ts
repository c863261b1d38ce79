import { TOP } from '../explain/reason';
import type { Study } from '../study/runner';
import { explain } from '../study/students/explain';
import { inListOrder, type Listing } from '../study/students/listing';
import { noteFacts, noteFor } from '../study/students/notes';
import type { Cell } from '../text/table';
import { pause } from './pause';

/** Explaining takes time, so on a long list only the first students get reasons and a note. */
export const MOST_EXPLAINED = 2000;

export interface Sheet {
  header: string[];
  rows: Cell[][];
}

/** Every student who has a prediction: first those with no outcome yet, in the order in which to contact them. */
export async function studentList(
  study: Study,
  listing: Listing,
  edited: Map<string, string>,
): Promise<Sheet> {
  const { ids, identity, outcome, terms, term } = study.roster;
  const { run, risks, flagged, earlier } = listing;
  const rows = [...inListOrder(listing, listing.waiting), ...inListOrder(listing, listing.tested)];
  const words = new Map<number, [reasons: string, note: string]>();
  for (const explanation of await explain(study, run, rows.slice(0, MOST_EXPLAINED), TOP)) {
    const reasons = noteFacts(study, explanation).top.map(
      ({ source, isConcern }) => `${source.label} (${isConcern ? 'concern' : 'in favour'})`,
    );
    words.set(explanation.row, [
      reasons.join('; '),
      noteFor(study, explanation, edited.get(ids[explanation.row])),
    ]);
    if (words.size % 25 === 0) await pause();
  }
  const rounded = (value: number | undefined): number =>
    Number(value?.toFixed(outcome.kind === 'mark' ? 2 : 4));
  const fields: [string, (row: number) => Cell][] = [
    ...identity.map(({ name, values }): [string, (row: number) => Cell] => [name, (row) => values[row]]),
    ...(terms.length > 1
      ? [['Term', (row) => terms[term[row]].name] as [string, (row: number) => Cell]]
      : []),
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
    ['Main reasons', (row) => words.get(row)?.[0] ?? unexplained],
    ['Note', (row) => words.get(row)?.[1]],
  );
  const cells: Cell[][] = [];
  for (const row of rows) if (cells.push(fields.map(([, cell]) => cell(row))) % 5000 === 0) await pause();
  return { header: fields.map(([name]) => name), rows: cells };
}
