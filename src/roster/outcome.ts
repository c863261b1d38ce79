import { readNumbers } from '../read/numbers';
import type { Column } from '../read/table';
import type { Outcome } from '../numeric/outcome';
import { extent, sum } from '../numeric/summary';
import { counted, listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import * as words from '../text/words';
import { byRow, holdsNumbers, levelKey, levelsOf, numbersOf } from './cells';
import { best, distinctCount, tally } from './columns';
import { identityOf } from './keys';
import type { Question } from './prepared';
import type { OutcomeSettings } from './settings';

const MOST_OUTCOME_LEVELS = 16;
const FEWEST_STUDENTS = 10;
const FEWEST_OF_A_CLASS = 3;

const isBad = (level: string): boolean =>
  words.isDroppedOut(level) || words.isFailed(level) || words.isNotEnrolled(level);
const isMark = (column: Column): boolean => holdsNumbers(column) && distinctCount(column) > 3;

/** How much a column looks like the outcome; 0 for not at all. */
export function outcomeLikeness(column: Column): number {
  const { name, meaning } = column;
  if (meaning === 'outcome') return 10;
  if (meaning) return meaning === 'never' && column.maximum ? 1.5 : 0;
  if (identityOf(column) || words.isFold(name) || !distinctCount(column)) return 0;
  if (isMark(column)) {
    if (words.isEarlier(name) || words.isTime(name) || words.semesterIn(name)) return 0;
    if (words.isTotal(name) && !words.isCount(name))
      return words.isCoursework(name) ? 6 : words.isScore(name) || !/\s|_/.test(name) ? 7 : 4;
    return words.isScore(name) || words.isCoursework(name) ? 3 : words.isBackground(name) ? 0 : 0.5;
  }
  if (distinctCount(column) > MOST_OUTCOME_LEVELS || distinctCount(column) < 2 || words.isEarlier(name))
    return 0;
  const isNamed = words.isOutcome(name) || (words.isScore(name) && words.isTotal(name));
  const isTelling = levelsOf(column).levels.some(isBad);
  const isEnrolment = words.isGoodNews(name) && distinctCount(column) === 2;
  return isTelling
    ? isNamed
      ? 6.5
      : 5
    : isNamed
      ? words.isDroppedOut(name)
        ? 6.5
        : 4.5
      : isEnrolment
        ? 3.5
        : 0;
}

function proposeLevels(column: Column): Pick<OutcomeSettings, 'atRisk' | 'notAtRisk'> {
  const { levels, counts } = levelsOf(column);
  const rest = (atRisk: string[]): ReturnType<typeof proposeLevels> => ({
    atRisk,
    notAtRisk: levels.filter((each) => !atRisk.includes(each)),
  });
  if (levels.every((level) => words.isYes(level) || words.isNo(level))) {
    return rest(
      levels.filter(words.isGoodNews(column.name) && !isBad(column.name) ? words.isNo : words.isYes),
    );
  }
  const bad = levels.filter((level) => isBad(level) || (levels.length > 2 && /^(f|w|wf)$/i.test(level)));
  if (!bad.length) return rest([levels[counts.indexOf(Math.min(...counts))]]);
  const { notAtRisk } = rest(bad);
  // Beside those who graduated, those still enrolled are unsettled.
  const settled = notAtRisk!.filter((level) => !words.isContinuing(level));
  return { atRisk: bad, notAtRisk: notAtRisk!.some(words.isSuccess) ? settled : notAtRisk };
}

function nameOf(column: Column, atRisk: string[]): string {
  const happened = [
    [words.isNotEnrolled, 'did not enrol'],
    [words.isFailed, 'failed'],
    [words.isDroppedOut, 'dropped out'],
  ] as const;
  const named = happened.filter(([test]) => [column.name, ...atRisk].some(test)).map(([, name]) => name);
  if (named.length) return named.join(' or ');
  return /enrol|matricul/i.test(column.name) ? 'did not enrol' : 'were at risk';
}

const USUAL_TOPS = [1, 4, 6, 10, 20, 30, 100];

/** The outcome as given, with whatever is left open proposed and put to the user. */
export function settleOutcome(
  columns: Column[],
  given: OutcomeSettings | undefined,
  column: Column | undefined,
  ask: (question: Question) => void,
): OutcomeSettings {
  // Of equally likely columns, the last is usually the total.
  column ??= best(columns.filter(outcomeLikeness).toReversed(), outcomeLikeness);
  if (!column)
    throw new Problem(
      'No column looks like a final mark or a yes/no outcome such as dropping out. Choose the outcome, or add a file that has it.',
    );
  const settings = { ...given, column: column.name };
  if (given?.atRisk || (given?.passMark === undefined && !isMark(column))) {
    if (distinctCount(column) > 10 * MOST_OUTCOME_LEVELS)
      throw new Problem(
        `${quoted(column.name)} is neither marks nor a few categories. Choose another outcome.`,
      );
    const atRisk = given?.atRisk ?? proposeLevels(column).atRisk!;
    const others = levelsOf(column).levels.filter((level) => !atRisk.map(levelKey).includes(levelKey(level)));
    const notAtRisk = given?.notAtRisk ?? (given?.atRisk ? others : proposeLevels(column).notAtRisk!);
    if (!given?.atRisk)
      ask({
        kind: 'at-risk',
        text: `Check that ${listed(atRisk.map(quoted))} in ${quoted(column.name)} means at risk.`,
      });
    return { ...settings, atRisk, notAtRisk, name: given?.name ?? nameOf(column, atRisk) };
  }
  const [low, high] = extent(numbersOf(column));
  const maximum = column.maximum ?? (readNumbers(column).isPercentage ? 100 : undefined);
  const passMark =
    given?.passMark ?? (maximum ?? USUAL_TOPS.find((top) => top >= high) ?? Math.ceil(Math.max(high, 0))) / 2;
  if (given?.passMark === undefined)
    ask({ kind: 'pass-mark', text: `Check the pass mark: ${passMark} is a guess from the marks’ scale.` });
  const scale =
    given?.scale ?? (maximum ? ([Math.min(0, low), Math.max(maximum, high)] as [number, number]) : undefined);
  return { ...settings, passMark, scale, name: given?.name ?? 'failed' };
}

export function outcomeOf(column: Column, { atRisk, notAtRisk = [] }: OutcomeSettings): Outcome {
  if (!atRisk) return { kind: 'mark', values: byRow(column, numbersOf(column)) };
  const [yes, no] = [atRisk.map(levelKey), notAtRisk.map(levelKey)];
  const both = atRisk.find((level) => no.includes(levelKey(level)));
  if (both) throw new Problem(`${quoted(both)} is set as both at risk and not at risk. Choose one.`);
  return {
    kind: 'risk',
    values: byRow(
      column,
      column.values.map(levelKey).map((key) => (yes.includes(key) ? 1 : no.includes(key) ? 0 : NaN)),
    ),
  };
}

/** Refuses an outcome that nothing can be learned from. */
export function checkOutcome({ kind, values }: Outcome, column: Column): void {
  const known = values.filter((value) => !Number.isNaN(value));
  const name = quoted(column.name);
  const holds = `It holds ${listed(column.values.filter(Boolean).slice(0, 5).map(quoted)) || 'nothing'}.`;
  if (!known.length)
    throw new Problem(
      `No student has an outcome in ${name}. ${holds} Choose another outcome, or say which values mean at risk.`,
    );
  if (known.length < FEWEST_STUDENTS) {
    throw new Problem(
      `Only ${counted(known.length, 'student has', 'students have')} an outcome in ${name}, and at least ${FEWEST_STUDENTS} are needed. Add another class or term.`,
    );
  }
  const rarer = Math.min(sum(known), known.length - sum(known));
  if (kind === 'risk' && rarer < FEWEST_OF_A_CLASS) {
    const side = sum(known) === rarer ? 'at risk' : 'not at risk';
    throw new Problem(
      `By ${name}, ${counted(rarer, 'student is', 'students are')} ${side}, and at least ${FEWEST_OF_A_CLASS} are needed. ${holds} Check which values mean at risk.`,
    );
  }
  if (known.every((value) => value === known[0]))
    throw new Problem(
      `Every student has the same mark in ${name}, so there is nothing to predict. Choose another outcome.`,
    );
}

/** Why some students have no outcome: "10 “ABS”". */
export function describeUnsettled(column: Column, values: Float64Array): string[] {
  const rows = tally({ ...column, codes: column.codes.filter((_, row) => Number.isNaN(values[row])) });
  const kinds = column.values.flatMap((text, code) =>
    rows[code] ? [`${rows[code]} ${text ? quoted(text) : 'blank or not yet final'}`] : [],
  );
  return kinds.length
    ? [
        `${counted(sum(rows), 'student has', 'students have')} no outcome (${listed(kinds, 4)}). They are given a prediction, and are not trained on.`,
      ]
    : [];
}
