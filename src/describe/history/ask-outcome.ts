// What is to be predicted from a history: who leaves, or the result of each of its rows.
import { recordsOfHistory } from '../../build/history/records';
import { ABSENT, ENTRY_COLUMN, PRESENT, RETURN_COLUMN, variationOf } from '../../build/history/reshape';
import { workedOut } from '../../build/history/worked-out';
import type { RosterColumn } from '../../build/stack';
import { distinctCount, named } from '../../roster/columns';
import type { History } from '../../roster/history-settings';
import type { DataSettings } from '../../roster/resolved';
import * as historyWords from '../../text/history-words';
import { message } from '../../text/message';
import { levelsOf } from '../../roster/cells';
import * as words from '../../text/words';
import { glanceAt } from '../glance';
import type { Inquiry } from '../inquiry';
import { outcomeCandidates } from '../outcome-candidates';
import { outcomeLikeness } from '../outcome-words';
import { Obstacle, type Choice } from '../question';
import { holdsMarks } from '../scale';
import { settingOutcome } from '../sides';

export const NOT_RETURNING: DataSettings['outcome'] = {
  column: RETURN_COLUMN,
  atRisk: [ABSENT],
  notAtRisk: [],
  unsettled: [PRESENT],
  event: 'left',
};

export const BY_ABSENCE: Choice = {
  label: message('history.outcome.absence'),
  changes: settingOutcome({ column: RETURN_COLUMN }),
};

const namesLeaving = (column: RosterColumn): boolean =>
  !holdsMarks(column) &&
  [column.name, ...levelsOf(column).levels].some(
    (text) => words.isDroppedOut(text) || historyWords.isEnding(text),
  );

type Ranked = Choice & { rank: number };

function ofStudents(columns: RosterColumn[]): Ranked[] {
  const own = columns.filter(
    ({ name, varies }) => varies !== 'byCourse' && ![RETURN_COLUMN, ENTRY_COLUMN].includes(name),
  );
  return outcomeCandidates(own)
    .filter((column) => !(column.varies && holdsMarks(column)))
    .map((column) => ({
      label: message('history.outcome.ofStudent', { column: column.name }),
      glance: glanceAt(column),
      changes: settingOutcome({ column: column.name, isOfEachRow: false }),
      // Under "Graduated", a no is also every student who is still there.
      rank: namesLeaving(column)
        ? 10
        : outcomeLikeness(column) / (historyWords.isFinishing(column.name) ? 4 : 2),
    }));
}

function ofRows(inquiry: Inquiry, { shape, given }: History): Ranked[] {
  const records = recordsOfHistory(inquiry.opened, shape);
  const keys = [shape.student, ...shape.term, shape.term.join('-'), ...shape.course];
  const varying = records.table.columns.filter(
    (each) => !keys.includes(each.name) && variationOf(each, records),
  );
  return outcomeCandidates(varying.map((column) => workedOut(column))).map((column) => ({
    label: message(shape.course.length ? 'history.outcome.ofCourse' : 'history.outcome.ofTerm', {
      column: column.name,
    }),
    glance: glanceAt(column),
    changes: settingOutcome({ column: column.name, isOfEachRow: true }),
    rank: [given.mark, given.result].includes(column.name)
      ? 8
      : outcomeLikeness(column) * (1 - glanceAt(column).blankShare),
  }));
}

/** The answer decides what a row of the roster is, so nothing further is read until it is given. */
export function askForOutcomeOf(inquiry: Inquiry, history: History, columns: RosterColumn[]): never {
  const returning = named(columns, RETURN_COLUMN);
  const offered = [...ofStudents(columns), ...ofRows(inquiry, history)];
  if (returning && distinctCount(returning) > 1)
    offered.push({ ...BY_ABSENCE, rank: history.isOwnCount ? 2 : 9 });
  const choices = offered
    .sort((a, b) => b.rank - a.rank)
    .map(({ label, glance, changes }): Choice => ({ label, glance, changes }));
  const text = message(choices.length ? 'ask.outcome' : 'data.noOutcome');
  if (choices.length) inquiry.ask({ kind: 'outcome', text, choices, holdsUp: true }, []);
  throw new Obstacle(text, []);
}
