// The question of what a row of a history is, and which column plays each part.
import type { Column, Table } from '../../read/table';
import { holdsNumbers, levelsOf } from '../../roster/cells';
import { best, columnOf, distinctCount, filledCount, namesOf, titleOf } from '../../roster/columns';
import type { HistoryDraft } from '../../roster/history-settings';
import * as historyWords from '../../text/history-words';
import { message, quotedList, type Message } from '../../text/message';
import * as words from '../../text/words';
import type { Inquiry } from '../inquiry';
import { holdsLetterGrades } from '../outcome-words';
import { Obstacle, type Choice, type ItemGroup } from '../question';
import { holdsMarks } from '../scale';

type Keys = Pick<HistoryDraft, 'student' | 'term' | 'course'>;

const MOST_READINGS = 4;
const MOST_COLUMNS_OFFERED = 80;
const MOST_RESULTS = 20;

function markLikeness(column: Column): number {
  const { name } = column;
  if (words.isEarlier(name) || historyWords.isCredits(name)) return 0;
  const isNamed = words.isScore(name) || historyWords.isMark(name);
  if (!holdsMarks(column))
    return distinctCount(column) <= 2 * MOST_RESULTS && holdsLetterGrades(column) ? 3 : 0;
  return isNamed ? 2 + Number(words.isTotal(name)) / 2 : 0;
}

function holdsResults(column: Column): boolean {
  if (holdsNumbers(column) || distinctCount(column) > MOST_RESULTS) return false;
  const { levels } = levelsOf(column);
  return (
    levels.some(words.isFailed) && levels.some((level) => words.isSuccess(level) && !words.isFailed(level))
  );
}

/** A reading with the likeliest columns for a course's mark, result and credits. */
export function withCourseParts(table: Table, { student, term, course }: Keys): HistoryDraft {
  if (!course.length) return { student, term, course };
  const free = table.columns.filter(
    (column) => ![student, ...term, ...course].includes(column.name) && filledCount(column),
  );
  const mark = best(free.filter(markLikeness), markLikeness);
  const credits = free.find((column) => historyWords.isCredits(column.name) && holdsNumbers(column));
  const result = free.find((column) => column !== mark && holdsResults(column));
  return { student, term, course, mark: mark?.name, result: result?.name, credits: credits?.name };
}

export function sayingShape(table: Table, { student, term, course }: HistoryDraft): Message {
  const values = {
    students: distinctCount(columnOf(table, student)),
    student,
    term: quotedList(term),
    course: quotedList(course),
  };
  if (!course.length) return message('history.rowIsTerm', values);
  return message(term.length ? 'history.rowIsCourseInTerm' : 'history.rowIsCourse', values);
}

const PARTS = ['student', 'term', 'course', 'mark', 'result', 'credits'] as const;

function partsForm(table: Table, drafts: HistoryDraft[]): ItemGroup {
  const names = namesOf(table.columns.filter(filledCount)).slice(0, MOST_COLUMNS_OFFERED);
  const [first] = drafts;
  const items = PARTS.map((part) => {
    const isList = part === 'term' || part === 'course';
    const listOf = (value: string | string[] | null | undefined): string[] =>
      typeof value === 'string' ? [value] : (value ?? []);
    const all = [...drafts.map((draft) => listOf(draft[part])), ...names.map((name) => [name])];
    if (part !== 'student') all.push([]);
    const lists = [...new Map(all.map((list) => [JSON.stringify(list), list])).values()];
    const options = lists.map((list): Choice => ({
      label: list.length ? list.join(' + ') : message('common.none'),
      changes: [[['history', part], isList ? list : list[0]]],
    }));
    return { label: message(`history.part.${part}`), options, chosen: 0 };
  });
  return { reason: sayingShape(table, first), items };
}

/** Nothing further can be read until it is known who the students are. */
export function askForShape(inquiry: Inquiry, table: Table, readings: Keys[]): never {
  const drafts = readings.slice(0, MOST_READINGS).map((reading) => withCourseParts(table, reading));
  const choices = drafts.map((draft): Choice => ({
    label: sayingShape(table, draft),
    changes: [[['history'], draft]],
  }));
  const text = message('ask.rows', { file: titleOf(table) });
  inquiry.ask(
    {
      kind: 'rows',
      text,
      choices: [...choices, { label: message('history.rowIsOther'), changes: [[['history'], null]] }],
      form: { changes: [[['history'], {}]], groups: [partsForm(table, drafts)] },
      holdsUp: true,
    },
    [],
  );
  throw new Obstacle(text, []);
}
