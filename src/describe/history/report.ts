// What a history's files say of themselves on their cards and in the ledger.
import { historyTable, recordsOfHistory } from '../../build/history/records';
import { sum } from '../../numeric/summary';
import { titleOf } from '../../roster/columns';
import { message } from '../../text/message';
import type { Inquiry } from '../inquiry';
import { openReport } from '../ledger';
import { Obstacle, type Choice } from '../question';
import type { FileReport } from '../reading';

/** A log counts days from the start of one term, and a history's students each have their own. */
function checkUndated({ history, reading }: Inquiry): void {
  const timed = reading.files.find(({ settings }) => settings.time || settings.week);
  if (!timed || history!.shape.isOfEachRow || !history!.shape.term.length) return;
  const leaveOut: Choice = {
    label: message('mend.leaveOut', { file: timed.file }),
    changes: [[['terms', timed.term, 'tables', timed.entry!], undefined]],
  };
  throw new Obstacle(message('history.noLogs', { file: timed.file }), [leaveOut]);
}

export function reportHistory(inquiry: Inquiry): void {
  const { history, opened, reading, draft } = inquiry;
  if (!history) return;
  const { shape } = history;
  const records = recordsOfHistory(opened, shape);
  const place = reading.files.findIndex((report) => titleOf(report) === shape.files[0]);
  const { term, settings } = reading.files[place];
  const label = message(shape.course.length ? 'history.kind.transcript' : 'history.kind.panel');
  const reports = shape.files.map((title): FileReport => {
    const table = opened.find((each) => titleOf(each) === title)!;
    const entry = draft.terms[term].tables.findIndex(
      ({ file, sheet }) => file === table.file && (sheet ?? table.sheet) === table.sheet,
    );
    return {
      ...openReport(table, opened, term),
      entry,
      label,
      role: 'students',
      isHistory: true,
      joined: table.rowCount,
    };
  });
  const [first] = reports;
  const dropped = records.table.leftOut.slice(historyTable(opened, shape.files).leftOut.length);
  const counts = {
    students: records.start.length - 1,
    terms: shape.order.length,
    rows: records.table.rowCount,
  };
  // Rows that repeat across the files are counted against the first.
  Object.assign(first, {
    settings,
    listsStudents: true,
    found: message('history.found', { ...counts, files: reports.length }),
    joined: first.joined - sum(dropped.map(({ count }) => count)),
    leftOut: [...first.leftOut, ...dropped],
  });
  reading.files.splice(place, 1, ...reports);
  checkUndated(inquiry);
}
