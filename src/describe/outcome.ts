import type { Population } from '../build/population';
import { narrowed, type RosterColumn } from '../build/stack';
import { rowsWhere } from '../numeric/rows';
import { withoutPoints } from '../read/out-of';
import { distinctCount, filledCount } from '../roster/columns';
import type { DataSettings, TermSettings } from '../roster/resolved';
import { message } from '../text/message';
import { problem } from '../text/problem';
import * as words from '../text/words';
import { stillRunning } from './first-term';
import { glanceAt } from './glance';
import { askForOutcomeOf, NOT_RETURNING } from './history/ask-outcome';
import { identityOf, isOnlySerial } from './identity';
import type { Inquiry } from './inquiry';
import { describeMark } from './mark-outcome';
import { isMostlyBlank, outcomeCandidates } from './outcome-candidates';
import { checkEnough } from './outcome-checks';
import { outcomeLikeness } from './outcome-words';
import { MOST_CHOICES, type Choice } from './question';
import { describeRisk } from './risk-outcome';
import { holdsMarks } from './scale';
import { settingOutcome } from './sides';

/** Where the best that a table has is a numbered quiz or a section, its term is likelier to be running. */
const isNoOutcome = ({ name }: RosterColumn): boolean =>
  ((words.isCoursework(name) && /\d/.test(name)) || words.isSection(name)) && !words.isTotal(name);

/** A plain total beside “Quiz 1” and “Essay 1”, with no second of anything, is that of a term's first weeks. */
function hasJustBegun(likeliest: RosterColumn, columns: RosterColumn[]): boolean {
  const { name } = likeliest;
  const numbers = columns
    .filter((each) => words.isCoursework(each.name))
    .flatMap((each) => /\d+/.exec(withoutPoints(each.name)) ?? []);
  const isPlainTotal =
    words.isTally(name) && !words.isOutcome(name) && !columns.some((each) => words.isFinalWork(each.name));
  return isPlainTotal && numbers.length > 0 && numbers.every((number) => Number(number) === 1);
}

/** Only a platform's own total is taken without a question. */
function proposeColumn(inquiry: Inquiry, columns: RosterColumn[]): RosterColumn {
  if (inquiry.history) askForOutcomeOf(inquiry, inquiry.history, columns);
  const candidates = outcomeCandidates(columns);
  const [likeliest] = candidates;
  if (!likeliest) throw problem('data.noOutcome');
  if (likeliest.meaning === 'outcome' && !isMostlyBlank(likeliest)) {
    inquiry.propose(['outcome'], message('proposed.outcome', { column: likeliest.name }));
    inquiry.assume(settingOutcome({ column: likeliest.name }));
    return likeliest;
  }
  const choices = candidates.map((column): Choice => ({
    label: column.name,
    glance: glanceAt(column),
    changes: settingOutcome({ column: column.name }),
  }));
  const running = stillRunning(inquiry, message('ask.noOutcomeYet')).map((choice): Choice => ({
    ...choice,
    apart: message('signs.nothingToPredict'),
  }));
  const place = isNoOutcome(likeliest) || hasJustBegun(likeliest, columns) ? 0 : MOST_CHOICES - 1;
  inquiry.ask(
    {
      kind: 'outcome',
      text: message('ask.outcome'),
      choices: choices.toSpliced(place, 0, ...running),
      holdsUp: true,
    },
    choices[0].changes,
  );
  return likeliest;
}

/** A running term's total is only the marks so far, so it says nothing of the outcome's scale or values. */
export function inFinishedTerms({ columns, term }: Population, terms: TermSettings[]): RosterColumn[] {
  const rows = rowsWhere(term.length, (row) => !terms[term[row]].running);
  return rows.length < term.length ? columns.map((column) => narrowed(column, rows)) : columns;
}

/**
 * The outcome as given, with whatever is left open put to the user.
 * @param columns Their rows are those of the finished terms.
 */
export function describeOutcome(inquiry: Inquiry, columns: RosterColumn[]): DataSettings['outcome'] {
  const given = inquiry.draft.outcome;
  if (inquiry.model) return { ...given!, event: given!.event ?? (given!.atRisk ? 'atRisk' : 'failed') };
  const column =
    inquiry.columnFor('outcome', ['outcome'], columns, given?.column) ?? proposeColumn(inquiry, columns);
  if (inquiry.history && column.name === NOT_RETURNING.column) return { ...NOT_RETURNING, name: given!.name };
  inquiry.assume([[['outcome', 'column'], column.name]]);
  const { passMark, atRisk } = inquiry.draft.outcome!;
  inquiry.reading.outcome = inquiry.draft.outcome;
  if (!distinctCount(column)) throw problem('data.emptyOutcome', { column: column.name });
  // A handful of marks would pass for categories, and the answer about those would outlast the handful.
  checkEnough(column.name, filledCount(column));
  if (identityOf(column) && !isOnlySerial(column) && !outcomeLikeness(column))
    throw problem('data.neitherKind', { column: column.name });
  const isMark = passMark !== undefined || (!atRisk && holdsMarks(column));
  return isMark ? describeMark(inquiry, column) : describeRisk(inquiry, column);
}
