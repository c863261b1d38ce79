// Ways past an obstacle.
import type { Population } from '../build/population';
import type { Path } from '../recipe/paths';
import type { TermSettings } from '../roster/resolved';
import { message } from '../text/message';
import { stillRunning } from './first-term';
import { askingAgain, choosingOutcome } from './history/changing';
import type { Inquiry } from './inquiry';
import { inFinishedTerms } from './outcome';
import { outcomeCandidates } from './outcome-candidates';
import type { Choice } from './question';

export const EVERYONE: Choice = { label: message('mend.everyone'), changes: [[['where'], undefined]] };

export const NO_LEAVING: Choice = { label: message('mend.noLeaving'), changes: [[['leftAt'], null]] };

/** Forgets the settings of a term's table. */
export const afresh = (file: string, path: Path): Choice => ({
  label: message('mend.workOutFile', { file }),
  changes: [[path, { file }]],
});

/** A table that was given a role may be the one that is thought to be missing. */
export function rolesAfresh({ draft: { terms } }: Inquiry): Choice[] {
  const last = terms.length - 1;
  return terms[last].tables.flatMap(({ file, role }, place) =>
    role ? [afresh(file, ['terms', last, 'tables', place])] : [],
  );
}

const UNLOCK: Choice = { label: message('mend.unlock'), changes: [[['locked'], undefined]] };

const MOST_OTHER_OUTCOMES = 4;

export function finishing(term: string, position: number): Choice {
  const label = message('mend.finished', { term });
  return {
    label,
    changes: [
      [['terms', position, 'asOf'], false],
      [['terms', position, 'unmarked'], undefined],
    ],
  };
}

export function mendsForOutcome(inquiry: Inquiry, population: Population, terms: TermSettings[]): Choice[] {
  if (terms.every(({ running }) => running))
    return [finishing(terms[0].name, inquiry.reading.terms[0].position)];
  const { outcome, where = {}, locked } = inquiry.draft;
  const others = outcomeCandidates(inquiry.history ? [] : inFinishedTerms(population, terms))
    .slice(0, MOST_OTHER_OUTCOMES)
    .filter(({ name: column }) => JSON.stringify({ column }) !== JSON.stringify(outcome))
    .map(({ name: column }): Choice => ({
      label: message('mend.predict', { column }),
      changes: [[['outcome'], { column }]],
    }));
  const mends: Choice[] = [];
  if (locked?.length) mends.push(UNLOCK);
  if (Object.keys(where).length) mends.push(EVERYONE);
  const otherOutcome = { label: message('history.otherOutcome'), changes: choosingOutcome(inquiry.reading) };
  if (inquiry.history) mends.push(otherOutcome, askingAgain(inquiry.history.shape.student));
  return [...mends, ...stillRunning(inquiry, message('signs.stillRunning')), ...others];
}
