import { message, quotedList } from '../../text/message';
import { plain } from '../../text/spelling';
import { looksLikeDate } from '../dates';
import { columnFrom, textAt } from '../dictionary';
import type { Column } from '../table';
import type { Head, Layout } from './layout';
import { meaningOf } from './shaping';

const DONE =
  /^(completed|completad[ao]|completato|finalizado|concluid[ao]|termine|abgeschlossen|voltooid)( [ao])?$/;
const NOT_DONE = /^(not|no|nao|pas|non|nicht|niet|sen|por|nu|ej) |^incomplet/;

/** A state without its remark, as in "Completed (achieved pass grade)". */
const stateIn = (text: string): string => plain(text.replace(/[(（].*/, ''));

const isKnown = (state: string): boolean => DONE.test(state) || NOT_DONE.test(state);

/** One student's progress with one activity. */
interface Entry {
  row: number;
  state: Column;
  time?: Column;
}

const timeOf = ({ row, time }: Entry): string => (time ? textAt(time, row) : '');

/**
 * Work that was begun or unticked has a time too. But completed work never lacks one, so in any language a state
 * that occurs with no time means not completed.
 */
function completedAmong(entries: Entry[]): { done: Entry[]; unknownStates: string[] } {
  const textOf = ({ row, state }: Entry): string => textAt(state, row);
  const texts = [...new Set(entries.map(textOf))];
  const untimed = new Set(entries.filter((entry) => !timeOf(entry)).map(textOf));
  const untimedStates = new Set([...untimed].map(stateIn));
  const isDone = (state: string): boolean =>
    DONE.test(state) || !(NOT_DONE.test(state) || untimedStates.has(state));
  const doneTexts = new Set(texts.filter((text) => isDone(stateIn(text))));
  const byState = new Map([...doneTexts].map((text) => [stateIn(text), text]));
  const isSettled = byState.size < 2 || untimed.size > 0 || [...byState.keys()].every(isKnown);
  return {
    done: entries.filter((entry) => timeOf(entry) && doneTexts.has(textOf(entry))),
    unknownStates: isSettled ? [] : [...byState.values()],
  };
}

/** The first column of states: each is followed by a column of times, headed by a date or by nothing. */
function firstState({ names, cells }: Head): number {
  const isTimes = (j: number): boolean =>
    (!names[j] || looksLikeDate(names[j])) && cells(j).every(looksLikeDate);
  return names.findIndex(
    (name, j) =>
      j > 0 && !!name && isTimes(j + 1) && (cells(j + 1).length > 0 || cells(j).map(stateIn).some(isKnown)),
  );
}

export const moodleCompletion: Layout = {
  about: {
    id: 'moodleCompletion',
    label: message('read.moodleCompletion'),
    role: 'activity',
    overlaps: true,
    isReport: true,
  },
  recognises: (head) => !head.names[0] && firstState(head) > 0,
  shape(table, head) {
    const first = firstState(head);
    const { columns } = table;
    const entries: Entry[] = [];
    for (let j = first; j < columns.length; j += 2) {
      for (let row = 0; row < table.rowCount; row++)
        entries.push({ row, state: columns[j], time: columns[j + 1] });
    }
    const { done, unknownStates } = completedAmong(entries);
    const notes = [...table.notes, message('read.rowPerActivity')];
    if (unknownStates.length)
      notes.push(message('read.unknownStates', { states: quotedList(unknownStates, 4) }));
    const made = (name: string, meaning: Column['meaning'], cell: (entry: Entry) => string): Column => ({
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
        made('Completed on', 'time', timeOf),
      ],
      leftOut: [
        ...table.leftOut,
        { reason: message('read.notCompleted'), count: entries.length - done.length },
      ],
      notes,
    };
  },
};
