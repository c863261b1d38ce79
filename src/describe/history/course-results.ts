// Which of a transcript's marks pass, fail or show a withdrawal.
import { recordsOfHistory } from '../../build/history/records';
import { extent } from '../../numeric/summary';
import type { Change } from '../../recipe/paths';
import type { Column } from '../../read/table';
import { levelsOf, numbersOf, outcomeKey } from '../../roster/cells';
import { columnOf } from '../../roster/columns';
import { RESULTS, type CourseResult, type CourseResults, type History } from '../../roster/history-settings';
import type { OutcomeSettings, Side } from '../../roster/settings';
import * as historyWords from '../../text/history-words';
import { message, quotedList } from '../../text/message';
import { glanceAt } from '../glance';
import type { Inquiry } from '../inquiry';
import { holdsLetterGrades, likelySideOfCode, likelySides } from '../outcome-words';
import { Obstacle, type Choice } from '../question';
import { codesAmongNumbers, holdsMarks, likelyPassMarks, likelyTop, marksIn } from '../scale';
import { sideIn, valueName } from '../sides';
import { askingAgain } from './changing';

const MOST_VALUES = 40;
const PATH = ['history', 'results'];
const LETTER_POINTS: Record<string, number> = { a: 4, b: 3, c: 2, d: 1, e: 0.5, f: 0 };
const STEP_OF_SIGN: Record<string, number> = { '': 0, '+': 0.3, '-': -0.3, '−': -0.3 };

const RESULT_OF_SIDE: Record<Side, CourseResult> = {
  atRisk: 'failed',
  notAtRisk: 'passed',
  unsettled: 'noResult',
  withoutResult: 'noResult',
};

/** Letters on the usual scale of four points, so that they have a mean. */
function pointsOf(column: Column): Record<string, number> {
  if (holdsMarks(column) || !holdsLetterGrades(column)) return {};
  const entries = levelsOf(column).levels.flatMap((level) => {
    const [, letter, sign] = /^([a-f])([+−-]?)$/.exec(outcomeKey(level)) ?? [];
    return letter ? [[outcomeKey(level), LETTER_POINTS[letter] + STEP_OF_SIGN[sign]]] : [];
  });
  return Object.fromEntries(entries);
}

/** The values that no pass mark can judge. */
function codesOf(column: Column): string[] {
  const { levels } = levelsOf(column);
  if (!holdsMarks(column)) return levels;
  const numberOf = new Map(column.values.map((text, code) => [text, numbersOf(column)[code]]));
  const odd = codesAmongNumbers(column);
  return levels.filter((level) => Number.isNaN(numberOf.get(level)) || odd.includes(numberOf.get(level)!));
}

function listsBy(
  values: string[],
  resultOf: (value: string) => CourseResult,
): Record<CourseResult, string[]> {
  const lists = RESULTS.map((result) => [result, values.filter((value) => resultOf(value) === result)]);
  return Object.fromEntries(lists);
}

function likelyResults(column: Column, outcome: OutcomeSettings): (value: string) => CourseResult {
  const likely = holdsMarks(column)
    ? (value: string) => likelySideOfCode(value, column)
    : likelySides(column);
  const said = outcome.column === column.name ? outcome : {};
  return (value) =>
    historyWords.isWithdrawal(value) ? 'withdrew' : RESULT_OF_SIDE[sideIn(said, value) ?? likely(value)];
}

function askForPassMark(inquiry: Inquiry, column: Column): void {
  const marks = marksIn(column, codesAmongNumbers(column));
  const [low, high] = extent(marks);
  const choices = likelyPassMarks(marks, likelyTop(marks)).map((each): Choice => ({
    label: message(each.lowerIsBetter ? 'history.failsAbove' : 'history.failsBelow', each),
    changes: [[PATH, each]],
  }));
  inquiry.ask({
    kind: 'courseResults',
    text: message('history.askPassMark', { column: column.name, low, high }),
    glance: glanceAt(column),
    choices,
    entries: [
      { type: 'number', label: message('ask.otherPassMark'), paths: [[...PATH, 'passMark']], changes: [] },
    ],
    holdsUp: true,
  });
}

function askAboutCodes(
  inquiry: Inquiry,
  column: Column,
  codes: string[],
  likely: (value: string) => CourseResult,
): void {
  const adding = (value: string, result: CourseResult): Change => [[...PATH, result, '-'], value];
  const items = codes.map((value) => ({
    label: valueName(value),
    options: RESULTS.map((result): Choice => ({
      label: message(`history.result.${result}`),
      changes: [adding(value, result)],
    })),
    chosen: RESULTS.indexOf(likely(value)),
  }));
  const lists = listsBy(codes, likely);
  inquiry.ask({
    kind: 'courseResults',
    text: message('history.askResults', { column: column.name }),
    summary: RESULTS.filter((result) => lists[result].length).map((result) =>
      message('history.resultOf', {
        result: message(`history.result.${result}`),
        values: quotedList(lists[result]),
      }),
    ),
    choices: [{ label: message('ask.asShown'), changes: codes.map((value) => adding(value, likely(value))) }],
    form: { changes: [], groups: [{ reason: message('ask.eachValue'), items }] },
    holdsUp: true,
  });
}

/** Where the outcome is the mark itself, its answers serve here too. */
export function withCourseResults(inquiry: Inquiry, history: History, outcome: OutcomeSettings): History {
  const { given, shape } = history;
  const judgedBy = given.result ?? given.mark;
  if (!shape.course.length || !judgedBy) return history;
  const { table } = recordsOfHistory(inquiry.opened, shape);
  const column = columnOf(table, judgedBy);
  const codes = codesOf(column);
  if (codes.length > MOST_VALUES)
    throw new Obstacle(message('history.tooManyResults', { column: judgedBy }), [askingAgain(shape.student)]);
  const likely = likelyResults(column, outcome);
  const said = (): CourseResults => inquiry.draft.history!.results ?? {};
  const resultSaid = (value: string): CourseResult | undefined =>
    RESULTS.find((result) => said()[result]?.some((each) => outcomeKey(each) === outcomeKey(value)));
  const isOutcome = outcome.column === judgedBy;
  if (!isOutcome && !inquiry.model) {
    if (holdsMarks(column) && said().passMark === undefined) askForPassMark(inquiry, column);
    const open = codes.filter((value) => !resultSaid(value));
    if (open.length) askAboutCodes(inquiry, column, open, likely);
  }
  const { passMark, lowerIsBetter } = isOutcome ? outcome : said();
  return {
    ...history,
    given: { ...given, results: inquiry.draft.history!.results },
    results: {
      passMark,
      lowerIsBetter,
      ...listsBy(codes, (value) => (isOutcome ? undefined : resultSaid(value)) ?? likely(value)),
      points: given.mark ? pointsOf(columnOf(table, given.mark)) : {},
    },
  };
}
