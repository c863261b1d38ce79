import type { Population } from '../build/population';
import { narrowed } from '../build/stack';
import { rowsWhere } from '../numeric/rows';
import { extent, quantile } from '../numeric/summary';
import { best, distinctCount, named } from '../roster/columns';
import type { TermSettings } from '../roster/resolved';
import type { OutcomeSettings } from '../roster/settings';
import { message } from '../text/message';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import { outcomeCandidates } from './outcome-candidates';
import { Obstacle, type Choice } from './question';
import { codesAmongNumbers, marksIn } from './scale';
import { leavingTermOut } from './uneven-records';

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
      leavingTermOut(position, name),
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

const FEWEST_TO_COMPARE = 10;

/** One pass mark serves all terms, so one that was marked out of 20 cannot be pooled with one out of 100. */
export function checkScales(
  inquiry: Inquiry,
  { columns, term }: Population,
  terms: TermSettings[],
  outcome: OutcomeSettings,
): void {
  if (outcome.passMark === undefined || inquiry.takesProposals) return;
  const column = named(columns, outcome.column)!;
  const finished = terms.flatMap(({ name, running }, t) => {
    const marks = marksIn(
      narrowed(
        column,
        rowsWhere(term.length, (row) => term[row] === t),
      ),
      codesAmongNumbers(column),
    );
    return running || marks.length < FEWEST_TO_COMPARE
      ? []
      : [{ name, t, middle: quantile(marks, 0.5), high: extent(marks)[1] }];
  });
  const [lowest, highest] = [best(finished, ({ high }) => -high), best(finished, ({ middle }) => middle)];
  if (!lowest || !highest || lowest.high > highest.middle / 2) return;
  const mends = [lowest, highest].map(({ name, t }) =>
    leavingTermOut(inquiry.reading.terms[t].position, name),
  );
  throw new Obstacle(
    message('data.scalesDiffer', {
      column: column.name,
      term: lowest.name,
      high: lowest.high,
      other: highest.name,
      middle: highest.middle,
    }),
    mends,
  );
}
