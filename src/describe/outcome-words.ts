// What headers and levels suggest about the outcome. It orders the choices, and decides nothing.
import type { Column } from '../read/table';
import { holdsNumbers, levelsOf } from '../roster/cells';
import { distinctCount } from '../roster/columns';
import type { OutcomeSettings } from '../roster/settings';
import * as words from '../text/words';
import { identityOf } from './identity';

export const MOST_OUTCOME_LEVELS = 16;

const isBad = (level: string): boolean =>
  words.isDroppedOut(level) || words.isFailed(level) || words.isNotEnrolled(level);

export const holdsMarks = (column: Column): boolean => holdsNumbers(column) && distinctCount(column) > 3;

/** The first rule that holds gives the likeness. */
type Rule = [likeness: number, holds: (name: string, column: Column) => boolean];

const isTotal = (name: string): boolean => words.isTotal(name) && !words.isCount(name);
const isOneWord = (name: string): boolean => !/\s|_/.test(name);
const isNamedOutcome = (name: string): boolean =>
  words.isOutcome(name) || (words.isScore(name) && words.isTotal(name));
const hasBadLevel = (column: Column): boolean => levelsOf(column).levels.some(isBad);

const OF_MARKS: Rule[] = [
  [0, (name) => words.isEarlier(name) || words.isTime(name) || !!words.semesterIn(name)],
  [6, (name) => isTotal(name) && words.isCoursework(name)],
  [7, (name) => isTotal(name) && (words.isScore(name) || isOneWord(name))],
  [4, isTotal],
  [3, (name) => words.isScore(name) || words.isCoursework(name)],
  [0.5, (name) => !words.isBackground(name)],
];

const OF_CATEGORIES: Rule[] = [
  [0, (name, column) => words.isEarlier(name) || distinctCount(column) > MOST_OUTCOME_LEVELS],
  [6.5, (name, column) => isNamedOutcome(name) && (hasBadLevel(column) || words.isDroppedOut(name))],
  [5, (_, column) => hasBadLevel(column)],
  [4.5, isNamedOutcome],
  [3.5, (name, column) => words.isGoodNews(name) && distinctCount(column) === 2],
];

/** How much a column looks like the outcome; 0 for not at all. */
export function outcomeLikeness(column: Column): number {
  const { name, meaning } = column;
  if (meaning === 'outcome') return 10;
  if (meaning) return meaning === 'never' && column.maximum ? 1.5 : 0;
  if (identityOf(column) || words.isFold(name) || distinctCount(column) < 2) return 0;
  const rules = holdsMarks(column) ? OF_MARKS : OF_CATEGORIES;
  return rules.find(([, holds]) => holds(name, column))?.[0] ?? 0;
}

export type Sides = Required<Pick<OutcomeSettings, 'atRisk' | 'notAtRisk'>>;

export const againstTheRest = (levels: string[], atRisk: string[]): Sides => ({
  atRisk,
  notAtRisk: levels.filter((level) => !atRisk.includes(level)),
});

export function likeliestSides(column: Column): Sides {
  const { levels, counts } = levelsOf(column);
  if (levels.every((level) => words.isYes(level) || words.isNo(level))) {
    const isYesGood = words.isGoodNews(column.name) && !isBad(column.name);
    return againstTheRest(levels, levels.filter(isYesGood ? words.isNo : words.isYes));
  }
  const bad = levels.filter((level) => isBad(level) || (levels.length > 2 && /^(f|w|wf)$/i.test(level)));
  if (!bad.length) return againstTheRest(levels, [levels[counts.indexOf(Math.min(...counts))]]);
  const { notAtRisk } = againstTheRest(levels, bad);
  // Beside those who graduated, those still enrolled are unsettled.
  const settled = notAtRisk.filter((level) => !words.isContinuing(level));
  return { atRisk: bad, notAtRisk: notAtRisk.some(words.isSuccess) ? settled : notAtRisk };
}

/** What happened to those at risk. */
export function eventOf(column: string, atRisk: string[]): NonNullable<OutcomeSettings['event']> {
  // A header such as "Pass or fail" says less than the levels do.
  const texts = atRisk.some(isBad) ? atRisk : [column];
  const [failed, droppedOut] = [texts.some(words.isFailed), texts.some(words.isDroppedOut)];
  if (failed) return droppedOut ? 'failedOrDroppedOut' : 'failed';
  if (droppedOut) return 'droppedOut';
  return texts.some(words.isNotEnrolled) || /enrol|matricul/i.test(column) ? 'notEnrolled' : 'atRisk';
}
