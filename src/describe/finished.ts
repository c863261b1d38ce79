import type { JoinedTerm, TermColumn } from '../build/term';
import { DAY_MILLISECONDS, dayOf, isoDate } from '../read/dates';
import { isEmptyText } from '../read/numbers';
import type { Table } from '../read/table';
import { numbersOf } from '../roster/cells';
import { namesOf, tally } from '../roster/columns';
import type { Marking } from '../roster/resolved';
import { isRunning } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import * as words from '../text/words';
import type { Inquiry } from './inquiry';
import { outcomeLikeness } from './outcome-words';
import type { Choice } from './question';
import { roleOf } from './roles';
import { holdsMarks } from './scale';
import type { TermReport } from './reading';

interface Sign {
  evidence: Message;
  /** Whether it makes a running term the likelier answer. */
  isStrong: boolean;
  /** The work that it names. */
  columns?: string[];
}

const LEAST_UNMARKED = 0.05;
export const MUCH_UNMARKED = 0.25;
export const SHORTEST_TERM_DAYS = 49;

export function isUnmarked(column: TermColumn): boolean {
  const [rows, numbers] = [tally(column), numbersOf(column)];
  return column.values.every((text, code) => !rows[code] || isEmptyText(text) || numbers[code] === 0);
}

const isNamedAsWork = ({ name }: TermColumn): boolean =>
  words.isScore(name) || words.isCoursework(name) || words.isTotal(name);

/** Under a header that says nothing, a column of zeros counts only beside marks, and an empty one never. */
export function workIn({ columns }: JoinedTerm): TermColumn[] {
  const likenesses = columns.map((column) => outcomeLikeness(column));
  const isOfMarks = holdsMarks(columns[likenesses.lastIndexOf(Math.max(...likenesses))]);
  const isWork = (column: TermColumn): boolean => {
    if (column.meaning) return column.meaning === 'mark' || column.meaning === 'outcome' || !!column.item;
    return isOfMarks && (isNamedAsWork(column) || numbersOf(column).includes(0));
  };
  return columns.filter(isWork);
}

function unmarkedWork(term: JoinedTerm): Sign[] {
  const work = workIn(term);
  const unmarked = work.filter(isUnmarked);
  if (!unmarked.length) return [];
  const lacksTotal = unmarked.some(({ name, meaning }) => meaning === 'outcome' || words.isTotal(name));
  const evidence = message('ask.sign.unmarked', {
    columns: quotedList(namesOf(unmarked), 4),
    count: unmarked.length,
  });
  return [
    {
      evidence,
      columns: namesOf(unmarked),
      isStrong: lacksTotal || unmarked.length >= MUCH_UNMARKED * work.length,
    },
  ];
}

/** Sessions or weeks at the end of a table in which nothing has been entered. */
function timesToCome({ sources }: JoinedTerm): Sign[] {
  return sources.flatMap(({ settings: { found } }): Sign[] => {
    const { toCome: columns = [], columns: taken = [] } = found.cells ?? {};
    if (!columns.length) return [];
    const evidence = message('ask.sign.unmarked', { columns: quotedList(columns, 2), count: columns.length });
    return [
      { evidence, columns, isStrong: columns.length >= MUCH_UNMARKED * (columns.length + taken.length) },
    ];
  });
}

function signsIn({ file, unmarkedShare = 0, downloadedDay }: Table, { start, end }: TermReport): Sign[] {
  const signs: Sign[] = [];
  if (unmarkedShare >= LEAST_UNMARKED)
    signs.push({
      evidence: message('ask.sign.points', { file, share: unmarkedShare }),
      isStrong: unmarkedShare >= MUCH_UNMARKED,
    });
  const daysIn = (downloadedDay ?? NaN) - dayOf(start ?? '');
  const isEarly = daysIn >= 0 && daysIn < SHORTEST_TERM_DAYS;
  if (isEarly || (daysIn >= 0 && downloadedDay! <= dayOf(end ?? ''))) {
    const evidence = message('ask.sign.downloaded', {
      file,
      date: downloadedDay! * DAY_MILLISECONDS,
      week: Math.floor(daysIn / 7) + 1,
    });
    signs.push({ evidence, isStrong: isEarly });
  }
  return signs;
}

export function tablesOfTerm({ tables, draft }: Inquiry, { position }: TermReport): Table[] {
  return tables.filter(({ file }) => draft.terms[position].tables.some((each) => each.file === file));
}

export const signsOfRunning = (inquiry: Inquiry, term: JoinedTerm, report: TermReport): Sign[] => [
  ...unmarkedWork(term),
  ...timesToCome(term),
  ...tablesOfTerm(inquiry, report).flatMap((table) => signsIn(table, report)),
];

/** What a week's record keeps of the gradebook itself. */
export function markingSoFar(inquiry: Inquiry, term: JoinedTerm, report: TermReport): Marking {
  const lists = tablesOfTerm(inquiry, report).filter((table) => roleOf(table) !== 'activity');
  const days = lists.flatMap(({ downloadedDay }) => downloadedDay ?? []);
  return {
    unmarked: workIn(term).filter(isUnmarked).length,
    downloaded: days.length ? isoDate(Math.max(...days)) : undefined,
  };
}

/** The user's word that a term is over. It covers the work that is unmarked when it is given. */
export const hasFinished = (position: number, unmarked: string[]): Choice => ({
  label: message('ask.hasFinished'),
  changes: [
    [['terms', position, 'asOf'], false],
    [['terms', position, 'unmarked'], unmarked],
  ],
});

/** A gradebook in week 4 has a total too. Where nothing speaks against it, the question on the pass mark covers this. */
export function askIfFinished(inquiry: Inquiry, term: JoinedTerm, report: TermReport): void {
  const { position } = report;
  const draft = inquiry.draft.terms[position];
  const { name } = draft;
  if (isRunning(draft) || inquiry.model || inquiry.history) return;
  const signs = signsOfRunning(inquiry, term, report);
  const unmarked = signs.flatMap(({ columns = [] }) => columns);
  // An answer covers the work that was unmarked when it was given, and no more.
  const isCovered = unmarked.every((each) => draft.unmarked?.includes(each) ?? true);
  const isSettled = (draft.asOf === false && isCovered) || inquiry.takesProposals;
  const seemsRunning = signs.some(({ isStrong }) => isStrong);
  const evidence = signs.map((sign) => sign.evidence);
  if (isSettled && seemsRunning)
    inquiry.note(
      message('data.seemsRunning', { term: name, signs: { items: evidence, joiner: 'sentences' } }),
    );
  if (isSettled || !signs.length) return;
  const choices: Choice[] = [
    hasFinished(position, unmarked),
    { label: message('ask.marksSoFar'), changes: [[['terms', position, 'asOf'], true]] },
  ];
  inquiry.ask({
    kind: 'finished',
    text:
      inquiry.draft.terms.length > 1 ? message('ask.finishedTerm', { term: name }) : message('ask.finished'),
    evidence,
    choices: seemsRunning ? choices.toReversed() : choices,
    holdsUp: true,
  });
}
