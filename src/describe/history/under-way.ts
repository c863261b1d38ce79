import type { Records } from '../../build/history/records';
import { variationOf } from '../../build/history/reshape';
import { cached } from '../../read/cache';
import { isEmptyText } from '../../read/numbers';
import { holdsNumbers, numbersOf } from '../../roster/cells';
import { namesOf } from '../../roster/columns';
import type { HistoryDraft, Shape } from '../../roster/history-settings';
import { message, quotedList } from '../../text/message';
import type { Inquiry } from '../inquiry';
import { isAwaited } from '../outcome-words';
import type { Choice } from '../question';

/** How much more often than in earlier terms a column must be empty to be a sign. */
const EMPTIER_BY = 0.25;
/** Or it is twice as often so, by this share of its rows and this many. */
const TWICE_BY = { share: 0.05, rows: 10 };

const lackingIn = cached(
  (records: Records, latest: number, results: (string | null | undefined)[]): string[] => {
    const { table, term } = records;
    const lacking = table.columns.filter((column) => {
      if (!results.includes(column.name) && !(holdsNumbers(column) && variationOf(column, records)))
        return false;
      const isEmpty = column.values.map(
        (text, code) => isEmptyText(text) || numbersOf(column)[code] === 0 || isAwaited(text),
      );
      const [now, before] = [0, 1].map(() => ({ rows: 0, empty: 0 }));
      column.codes.forEach((code, row) => {
        if (term[row] > latest) return;
        const count = term[row] === latest ? now : before;
        count.rows++;
        count.empty += Number(isEmpty[code]);
      });
      const [share, usual] = [now.empty / now.rows, before.empty / before.rows];
      return (
        share > usual + EMPTIER_BY || share > 2 * usual + Math.max(TWICE_BY.share, TWICE_BY.rows / now.rows)
      );
    });
    return namesOf(lacking);
  },
);

/** Whether the latest term has its enrolments and not its results. Read as over, it would be a term of failures. */
export function describeUnderWay(
  inquiry: Inquiry,
  records: Records,
  { order, optional }: Shape,
  { latest: answered, mark, result }: HistoryDraft,
): boolean {
  const latest = order.findLastIndex((name) => !optional.includes(name));
  const lacking = lackingIn(records, latest, [mark, result]);
  const term = order[latest];
  if (!lacking.length) return false;
  if (answered?.term === term) return answered.isUnderWay;
  // A history that needed no question is not in the user's draft yet.
  const choices = [true, false].map((isUnderWay): Choice => ({
    label: message(isUnderWay ? 'history.isUnderWay' : 'ask.hasFinished'),
    changes: [[['history'], { ...inquiry.draft.history, latest: { term, isUnderWay } }]],
  }));
  const evidence = [
    message('history.lacksResults', { columns: quotedList(lacking, 4), count: lacking.length }),
  ];
  // Under a model, the settings are the model's, and no answer could be kept.
  if (inquiry.model) inquiry.note(message('history.takenAsUnderWay', { term }));
  else
    inquiry.ask({
      kind: 'finished',
      text: message('ask.finishedTerm', { term }),
      evidence,
      choices,
      holdsUp: true,
    });
  return true;
}
