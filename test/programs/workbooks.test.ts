import { expect, test } from 'vitest';
import { bookSheets, booksOf } from '../../src/export/lists/caseloads';
import { workbookFile } from '../../src/export/workbook';
import { workbookRows } from '../../src/outreach/workbooks/read-workbook';
import { readTables } from '../../src/read/file';
import { inCalc } from '../support/calc';
import { Session } from '../support/session';
import { recordedIn } from '../support/weekly';
import { advisedExports, filled, saved, SPLIT } from '../support/workbooks';

test('a filled workbook says the same once LibreOffice has saved it as CSV', async () => {
  const list = await recordedIn(await Session.ready(advisedExports(4), SPLIT));
  const own = booksOf(list).filter(({ name }) => name === '=Eve');
  const [sheet] = await bookSheets({ list, contacts: [], date: '2026-10-05' }, own);
  const typed = { date: 46301, how: 'Phone [3]', text: 'Zoë; "nights",\nand weekends' };
  const [header, ...rows] = filled([sheet.header, ...sheet.rows], typed);
  const [cells] = await inCalc({ 'filled.xlsx': workbookFile({ ...sheet, header, rows }) });
  const [table] = await readTables(saved(cells, 'filled.csv'));
  expect(workbookRows(table)).toMatchObject([
    { listDate: '2026-10-05', typed: { date: '2026-10-06', how: 'phone', text: typed.text, by: '=Eve' } },
  ]);
});
