import type { RosterColumn } from '../build/stack';
import { extent } from '../numeric/summary';
import { readNumbers } from '../read/numbers';
import type { Column } from '../read/table';
import { holdsDates, levelKey, levelsOf, numbersOf } from '../roster/cells';
import { distinctCount, filledCount } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { OutcomeSettings } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { problem } from '../text/problem';
import { identityOf } from './identity';
import type { Inquiry } from './inquiry';
import { checkEnough } from './outcome-checks';
import {
  againstTheRest,
  eventOf,
  holdsMarks,
  likeliestSides,
  MOST_OUTCOME_LEVELS,
  outcomeLikeness,
  type Sides,
} from './outcome-words';
import type { Choice } from './question';

const MOST_CHOICES = 12;
const USUAL_TOPS = [1, 4, 6, 10, 20, 30, 100];
const USUAL_PASS_SHARES = [0.5, 0.4, 0.6, 0.45, 0.55, 0.7];

function couldBeOutcome(column: Column): boolean {
  if (outcomeLikeness(column)) return true;
  if (identityOf(column) || holdsDates(column) || column.meaning === 'background') return false;
  return holdsMarks(column) || (distinctCount(column) >= 2 && distinctCount(column) <= MOST_OUTCOME_LEVELS);
}

/** The likeliest first. Of equally likely columns, the last is usually the total. */
export function outcomeCandidates(columns: RosterColumn[]): RosterColumn[] {
  return columns
    .filter(couldBeOutcome)
    .map((column) => ({ column, likeness: outcomeLikeness(column) }))
    .reverse()
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_CHOICES)
    .map(({ column }) => column);
}

/** Only a platform's own total is taken without a question. */
function proposeColumn(inquiry: Inquiry, columns: RosterColumn[]): RosterColumn {
  const candidates = outcomeCandidates(columns);
  const [likeliest] = candidates;
  if (!likeliest) throw problem('data.noOutcome');
  if (likeliest.meaning === 'outcome') {
    inquiry.propose(['outcome'], message('proposed.outcome', { column: likeliest.name }));
    return likeliest;
  }
  const choices = candidates.map(({ name }): Choice => ({
    label: name,
    changes: [[['outcome'], { column: name }]],
  }));
  inquiry.ask({ kind: 'outcome', text: message('ask.outcome'), choices, holdsUp: true });
  return likeliest;
}

function proposeSides(inquiry: Inquiry, column: Column, given: OutcomeSettings): Sides {
  const { levels } = levelsOf(column);
  const likeliest = likeliestSides(column);
  const all = [
    likeliest,
    againstTheRest(levels, likeliest.atRisk),
    ...levels.map((level) => againstTheRest(levels, [level])),
  ];
  const distinct = [...new Map(all.map((sides) => [JSON.stringify(sides), sides])).values()];
  const choices = distinct.slice(0, MOST_CHOICES).map((sides): Choice => {
    const unsettled = levels.filter((level) => ![...sides.atRisk, ...sides.notAtRisk].includes(level));
    const atRisk = quotedList(sides.atRisk, 6, 'or');
    return {
      label: unsettled.length
        ? message('ask.sidesUnsettled', { atRisk, unsettled: quotedList(unsettled, 6, 'or') })
        : message('ask.sides', { atRisk }),
      changes: [[['outcome'], { ...given, ...sides }]],
    };
  });
  inquiry.ask({
    kind: 'atRisk',
    text: message('ask.atRisk', { column: column.name }),
    choices,
    holdsUp: true,
  });
  return likeliest;
}

function givenSides(
  inquiry: Inquiry,
  column: Column,
  { atRisk, notAtRisk }: OutcomeSettings,
): Sides | undefined {
  if (!atRisk?.length) return undefined;
  const keys = atRisk.map(levelKey);
  const others = levelsOf(column).levels.filter((level) => !keys.includes(levelKey(level)));
  if (others.length === levelsOf(column).levels.length) {
    const cause = message('aside.noLevels', { column: column.name, levels: quotedList(atRisk, 8, 'or') });
    inquiry.setAside('atRisk', ['outcome', 'atRisk'], cause);
    return undefined;
  }
  const both = notAtRisk?.find((level) => keys.includes(levelKey(level)));
  if (both) throw problem('data.onBothSides', { level: both });
  return { atRisk, notAtRisk: notAtRisk ?? others };
}

function describeRisk(inquiry: Inquiry, column: Column, given: OutcomeSettings): DataSettings['outcome'] {
  if (distinctCount(column) > 10 * MOST_OUTCOME_LEVELS)
    throw problem('data.neitherKind', { column: column.name });
  if (!levelsOf(column).levels.length) throw problem('data.emptyOutcome', { column: column.name });
  const sides = givenSides(inquiry, column, given) ?? proposeSides(inquiry, column, given);
  return { ...given, ...sides, event: given.event ?? eventOf(column.name, sides.atRisk) };
}

function proposePassMark(
  inquiry: Inquiry,
  given: OutcomeSettings,
  [low, high]: number[],
  top: number,
): number {
  const marks = USUAL_PASS_SHARES.map((share) => Number((share * top).toPrecision(12)));
  const choices = marks.map((passMark): Choice => ({
    label: message('ask.passMarkOf', { passMark, top }),
    changes: [[['outcome'], { ...given, passMark }]],
  }));
  inquiry.ask({
    kind: 'passMark',
    text: message('ask.passMark', { column: given.column, low, high }),
    choices,
    entry: {
      type: 'number',
      label: message('ask.otherPassMark'),
      path: ['outcome', 'passMark'],
      changes: [[['outcome'], given]],
    },
    holdsUp: true,
  });
  return marks[0];
}

/** A recipe holds a pass mark that follows from this, and the highest mark itself is one student's own. */
function roundTop(high: number): number {
  const step = 10 ** Math.floor(Math.log10(high)) / 5;
  return step * Math.ceil(high / step);
}

/** Extra credit widens the scale by whole quarters, since the highest mark itself is one student's own. */
function scaleHolding(low: number, high: number, maximum: number): [number, number] {
  const step = maximum / 4;
  return [Math.min(0, step * Math.floor(low / step)), Math.max(maximum, step * Math.ceil(high / step))];
}

function describeMark(inquiry: Inquiry, column: Column, given: OutcomeSettings): DataSettings['outcome'] {
  const [low, high] = extent(numbersOf(column));
  const maximum = column.maximum ?? (readNumbers(column).isPercentage ? 100 : undefined);
  const top = maximum ?? USUAL_TOPS.find((each) => each >= high) ?? roundTop(high);
  return {
    ...given,
    passMark: given.passMark ?? proposePassMark(inquiry, given, [low, high], top),
    scale: given.scale ?? (maximum ? scaleHolding(low, high, maximum) : undefined),
    event: given.event ?? 'failed',
  };
}

/** The outcome as given, with whatever is left open put to the user. */
export function describeOutcome(inquiry: Inquiry, columns: RosterColumn[]): DataSettings['outcome'] {
  const { outcome } = inquiry.draft;
  if (inquiry.model) return { ...outcome!, event: outcome!.event ?? (outcome!.atRisk ? 'atRisk' : 'failed') };
  const named = inquiry.columnFor('outcome', ['outcome'], columns, outcome?.column);
  const column = named ?? proposeColumn(inquiry, columns);
  const given = { ...(named && outcome), column: column.name };
  inquiry.reading.outcome = given;
  // A handful of marks would pass for categories, and the answer about those would outlast the handful.
  checkEnough(column.name, filledCount(column));
  const isMark = !given.atRisk && (given.passMark !== undefined || holdsMarks(column));
  return isMark ? describeMark(inquiry, column, given) : describeRisk(inquiry, column, given);
}
