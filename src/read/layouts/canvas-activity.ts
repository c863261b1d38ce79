import { message } from '../../text/message';
import { columnFrom, rewritten, textAt } from '../dictionary';
import type { Layout } from './layout';
import { described, find, has, noted, withMeanings } from './shaping';

/** A global id is a shard's number, then the gradebook's id in thirteen digits. */
const localId = (id: string): string => (/^\d{14,}$/.test(id) ? id.slice(-13).replace(/^0+/, '') : id);

export const canvasAnalytics: Layout = {
  about: { id: 'canvasAnalytics', label: message('read.canvasAnalytics'), role: 'activity', overlaps: true },
  recognises: (head) => has(head, /^(pageview count|times viewed)$/, /^start date$/, /^content name$/),
  shape(read) {
    const table = withMeanings(
      read,
      [
        [/^(pageview count|times viewed)$/, 'count'],
        [/^start date$/, 'time'],
        [/^content name$/, 'resource'],
        [/^(global )?student id$/, 'id'],
        [/course|section/, 'never'],
      ],
      'never',
    );
    const type = find(table, /^content type$/);
    return described(table, (column) => {
      if (column.meaning === 'id') return rewritten(column, localId);
      if (column.meaning !== 'resource' || !type) return {};
      // A person's page is named after them.
      const name = (row: number): string =>
        /people|user|roster/i.test(textAt(type, row)) ? 'People' : textAt(column, row) || textAt(type, row);
      return columnFrom(column.name, table.rowCount, name);
    });
  },
};

export const canvasAccess: Layout = {
  about: {
    id: 'canvasAccess',
    label: message('read.canvasAccess'),
    role: 'activity',
    overlaps: true,
    isReport: true,
  },
  recognises: (head) => has(head, /^first access$/, /^last access$/, /^title$/, /^(views|times viewed)$/),
  shape(read) {
    const table = withMeanings(
      read,
      [
        [/^first access$/, 'time'],
        [/^title$/, 'resource'],
        [/course|section|term/, 'never'],
      ],
      'never',
    );
    const category = find(table, /^category$/);
    const shaped = described(table, (column) =>
      column.meaning === 'resource' && category
        ? columnFrom(column.name, table.rowCount, (row) =>
            /roster/i.test(textAt(category, row)) ? 'People' : textAt(column, row),
          )
        : {},
    );
    return noted(shaped, message('read.firstAccessOnly'));
  },
};
