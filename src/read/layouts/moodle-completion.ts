import { message } from '../../text/message';
import { looksLikeDate } from '../dates';
import { columnFrom, textAt } from '../dictionary';
import type { Column } from '../table';
import type { Head, Layout } from './layout';
import { meaningOf, mostly } from './shaping';

const STATE =
  /^(not completed|completed|(no )?finalizado|(nao |não )?conclu[ií]do|(pas |non )?termin[ée]|(nicht )?abgeschlossen|(non )?completato)/i;
const NOT_DONE = /^(not|no|nao|não|pas|non|nicht|niet)\s/i;

/** The first column of states: each is followed by a column of times, headed by a date or by nothing. */
function firstState({ names, cells }: Head): number {
  const isTimes = (j: number): boolean =>
    (!names[j] || looksLikeDate(names[j])) && cells(j).every(looksLikeDate);
  return names.findIndex(
    (name, j) => j > 0 && !!name && isTimes(j + 1) && (mostly(cells(j), STATE) || cells(j + 1).length > 0),
  );
}

export const moodleCompletion: Layout = {
  about: {
    id: 'moodleCompletion',
    label: message('read.moodleCompletion'),
    role: 'activity',
    overlaps: true,
  },
  recognises: (head) => !head.names[0] && firstState(head) > 0,
  shape(table, head) {
    const first = firstState(head);
    const { columns } = table;
    const done: { row: number; state: Column; time: Column }[] = [];
    let cells = 0;
    for (let j = first; j < columns.length; j += 2) {
      const [state, time] = [columns[j], columns[j + 1]];
      cells += table.rowCount;
      for (let row = 0; time && row < table.rowCount; row++) {
        if (time.codes[row] && !NOT_DONE.test(textAt(state, row))) done.push({ row, state, time });
      }
    }
    const made = (
      name: string,
      meaning: Column['meaning'],
      cell: (entry: (typeof done)[0]) => string,
    ): Column => ({
      ...columnFrom(name, done.length, (i) => cell(done[i])),
      meaning,
    });
    const identities = columns
      .slice(0, first)
      .map((column, j) =>
        made(j ? column.name : 'Name', j ? (meaningOf(column.name, []) ?? 'never') : 'name', ({ row }) =>
          textAt(column, row),
        ),
      );
    return {
      ...table,
      rowCount: done.length,
      columns: [
        ...identities,
        made('Activity', 'resource', ({ state }) => `Completed: ${state.name}`),
        made('Completed on', 'time', ({ row, time }) => textAt(time, row)),
      ],
      leftOut: [...table.leftOut, { reason: message('read.notCompleted'), count: cells - done.length }],
      notes: [...table.notes, message('read.rowPerActivity')],
    };
  },
};
