import type { Fact } from '../explain/fact';
import { withoutActivityType } from '../text/activity-types';
import { percent } from '../text/format';
import { message, type List, type Text } from '../text/message';
import { say, worded } from '../text/say';

type Of<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

const MOST_NAMED = 3;
const MOST_UNOPENED = 2;

export function itemText(name: string): Text {
  // "35 on 1752" would read as two marks.
  return /\p{L}/u.test(name) ? withoutActivityType(name) : message('facts.numberedItem', { name });
}

export const itemName = (name: string): string => worded(itemText(name));

const itemList = (names: string[]): List => ({ items: names.map(itemName), most: MOST_NAMED });

interface Points {
  value: number;
  outOf?: number;
  grade?: string;
}

export function pointsText({ value, outOf, grade }: Points): Text {
  if (grade) return grade;
  // A percentage is held as out of 100, whatever the work's own points.
  if (outOf === 100) return message('facts.percent', { value });
  return outOf === undefined
    ? message('facts.barePoints', { value })
    : message('facts.points', { value, outOf });
}

export const pointsOf = (points: Points): string => worded(pointsText(points));

const usualMark = ({ usual, usualGrade, outOf }: Of<'mark' | 'markFall'>): string =>
  pointsOf({ value: usual, grade: usualGrade, outOf: outOf === 100 ? outOf : undefined });

function silenceText({ value, unit, isNever, isOfRegister }: Of<'silent'>): string {
  if (isOfRegister) return isNever ? say('facts.neverAttended') : say('facts.notAttended', { value, unit });
  return say(isNever ? 'facts.neverActive' : 'facts.silent', { value, unit });
}

function unopenedText({ items: names, count }: Of<'unopened'>): string {
  const items = names.slice(0, MOST_UNOPENED).map(itemName);
  if (count > items.length) return say('facts.unopenedMany', { count, items: { items } });
  return say('facts.unopened', { items: { items, joiner: 'nor' } });
}

function valueText({ label, value, usual, isShare, isOfLastTerm }: Of<'value'>): string {
  const figure = (each: number): string => (isShare ? percent(each) : say('facts.figure', { value: each }));
  return say(isOfLastTerm ? 'facts.valueLastTerm' : 'facts.value', {
    label,
    value: figure(value),
    usual: figure(usual),
  });
}

const WORDINGS: { [Kind in Fact['kind']]: (fact: Of<Kind>) => string } = {
  missing: ({ items }) => say('facts.missing', { count: items.length, items: itemList(items) }),
  mark: (fact) =>
    say('facts.mark', { points: pointsOf(fact), item: itemName(fact.item), usual: usualMark(fact) }),
  markFall: (fact) =>
    say('facts.markFall', {
      points: pointsOf(fact),
      item: itemName(fact.item),
      usual: usualMark(fact),
      earlierPoints: pointsOf(fact.before),
      earlierItem: itemName(fact.before.item),
    }),
  marksBehind: (fact) => say('facts.marksBehind', fact),
  late: ({ item, value }) => say('facts.late', { item: itemName(item), value }),
  silent: silenceText,
  activityFall: (fact) => say('facts.activityFall', fact),
  active: (fact) => say('facts.active', fact),
  events: (fact) => say('facts.events', fact),
  attendance: (fact) => say('facts.attendance', fact),
  unopened: unopenedText,
  activityUnknown: () => say('facts.activityUnknown'),
  joined: (fact) => say('facts.joined', fact),
  noResults: () => say('facts.noResults'),
  noRecord: () => say('facts.noRecord'),
  farOut: ({ label, value }) => say('facts.farOut', { label, value: say('facts.figure', { value }) }),
  value: valueText,
  answer: ({ label, answer }) => say('facts.answer', { label, answer: String(answer) }),
  level: (fact) => say('facts.level', fact),
  blank: (fact) => say('facts.blank', fact),
};

/** "1 of 15 on Quiz (class: 9)". */
export const factText = (fact: Fact): string => (WORDINGS[fact.kind] as (fact: Fact) => string)(fact);

/** Worded facts, each but the last with the mark that parts it from the next. French has a space before that. */
export const punctuated = (texts: string[]): string[] =>
  texts.map((fact, i) => (i + 1 < texts.length ? `${say('facts.beforeAnother', { fact })} ` : fact));

/** A student's facts on one line. */
export const factsText = (facts: Fact[]): string => punctuated(facts.map(factText)).join('');
