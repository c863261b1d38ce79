import type { Population } from '../build/population';
import { narrowed } from '../build/stack';
import { rowsWhere } from '../numeric/rows';
import { distinctCount, named } from '../roster/columns';
import type { TermSettings } from '../roster/resolved';
import { message } from '../text/message';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import { outcomeCandidates } from './outcome';
import type { Choice } from './question';

/** A finished term whose outcome goes by another name would pass for one of current students. */
export function askForMissingOutcome(
  inquiry: Inquiry,
  { columns, term }: Population,
  terms: TermSettings[],
  outcome: string,
): void {
  if (terms.length < 2 || inquiry.takesProposals) return;
  const column = named(columns, outcome)!;
  terms.forEach(({ name, running }, t) => {
    const rows = rowsWhere(term.length, (row) => term[row] === t);
    if (running || !rows.length || distinctCount(narrowed(column, rows))) return;
    const onlyHere = columns.filter(({ files }) => files.length && files.length < terms.length);
    const choices = outcomeCandidates(onlyHere.map((each) => narrowed(each, rows))).map((each): Choice => ({
      label: each.name,
      glance: glanceAt(each),
      changes: [[['sameAs', each.name], outcome]],
    }));
    const { position } = inquiry.reading.terms[t];
    choices.push(
      { label: message('ask.noOutcomeYet'), changes: [[['terms', position, 'asOf'], true]] },
      { label: message('ask.leaveTermOut', { term: name }), changes: [[['terms', position], undefined]] },
    );
    inquiry.ask(
      {
        kind: 'outcome',
        text: message('ask.outcomeInTerm', { term: name, column: outcome }),
        choices,
        holdsUp: true,
      },
      [],
    );
  });
}
