import { booksZip } from '../../src/export/lists/caseloads';
import { workbookFile } from '../../src/export/workbook';
import { merged } from '../../src/outreach/workbooks/merge';
import { droppedOn, TODAY } from './returns';
import { Session } from './session';
import { recordedIn } from './weekly';
import { advisedExports, booksIn, SPLIT } from './workbooks';

export const zipOf = (week, contacts = []) =>
  booksZip({ list: week, contacts, date: '2030-01-01' }, workbookFile);

export const idIn = (cells, row) => cells[row][cells[0].indexOf('ID number')];

/** A recorded list that is dealt among advisers, with their workbooks, and the ways to bring files back to it. */
export async function dealtWeek() {
  const session = await Session.ready(advisedExports(4), SPLIT);
  const list = await recordedIn(session);
  const zip = await zipOf(list);
  const books = await booksIn(zip);
  const dropped = (memory, ...files) => droppedOn(session, list, memory, files);
  return {
    session,
    list,
    zip,
    books,
    book: books['earlymark-hal-ng.xlsx'],
    start: session.inputs.memory,
    dropped,
    again: (memory) => merged(memory, list.study, TODAY).memory,
    async inTurn(memory, ...files) {
      for (const file of files) ({ memory } = await dropped(memory, file));
      return memory;
    },
  };
}
