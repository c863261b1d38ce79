import { extent, sum } from '../numeric/summary';
import { readNumbers } from '../read/numbers';
import type { Column } from '../read/table';
import type { Change } from '../recipe/paths';
import { outcomeKey } from '../roster/cells';
import { distinctCount, tally } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { OutcomeSettings, Side } from '../roster/settings';
import { message } from '../text/message';
import { problem } from '../text/problem';
import { stillRunning } from './first-term';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import { likelySideOfCode } from './outcome-words';
import { Obstacle, type Choice, type Entry } from './question';
import {
  codesAmongNumbers,
  failingCount,
  likelyPassMarks,
  likelyTop,
  marksIn,
  scaleHolding,
  statedTop,
  type PassMark,
} from './scale';
import {
  askAboutValues,
  NO_SIDES,
  settingOutcome,
  sideIn,
  sideItems,
  sidesBy,
  valueName,
  type Counted,
} from './sides';

const LARGEST_MARK = 1e9;
const MOST_CODES = 12;
const MOST_LEVELS_AS_NUMBERS = 12;

/** What stands in place of a mark: words, numbers such as 999, and blanks. */
function codesIn(column: Column): Counted[] {
  const [{ numbers }, rows, odd] = [readNumbers(column), tally(column), codesAmongNumbers(column)];
  const byKey = new Map<string, Counted>();
  column.values.forEach((text, code) => {
    if (!rows[code] || (Number.isFinite(numbers[code]) && !odd.includes(numbers[code]))) return;
    const key = outcomeKey(text);
    const known = byKey.get(key) ?? { value: key && text, count: 0 };
    byKey.set(key, { ...known, count: known.count + rows[code] });
  });
  if (byKey.size > MOST_CODES) throw problem('data.neitherKind', { column: column.name });
  return [...byKey.values()];
}

interface Marks {
  column: Column;
  marks: Float64Array;
  codes: Counted[];
  likely(value: string): Side;
}

function otherAnswers(
  inquiry: Inquiry,
  { column, codes, likely }: Marks,
  given: OutcomeSettings,
  first: PassMark,
): Choice[] {
  const failing = codes.filter(({ value }) => likely(value) === 'atRisk');
  const withoutFailing = sidesBy(codes, (value) =>
    likely(value) === 'unsettled' ? 'unsettled' : 'withoutResult',
  );
  const offers: [boolean, Choice['label'], Change[]][] = [
    [
      failing.length > 0,
      message('ask.marksOnly', { passMark: first.passMark, count: sum(failing.map(({ count }) => count)) }),
      settingOutcome({ ...given, ...first, ...withoutFailing }),
    ],
    [
      codes.length > 0,
      message('ask.codesSingly', first),
      settingOutcome({ ...given, ...first, ...NO_SIDES }),
    ],
    [
      distinctCount(column) <= MOST_LEVELS_AS_NUMBERS,
      message('ask.notMarks'),
      settingOutcome({ column: column.name, atRisk: [] }),
    ],
  ];
  return offers.filter(([applies]) => applies).map(([, label, changes]) => ({ label, changes }));
}

function askAboutPassMark(inquiry: Inquiry, found: Marks): void {
  const { column, marks, codes, likely } = found;
  const given = { ...inquiry.draft.outcome!, lowerIsBetter: undefined };
  const [low, high] = extent(marks);
  const sides = codes.length ? sidesBy(codes, likely) : undefined;
  const passMarks = likelyPassMarks(marks, statedTop(column) ?? likelyTop(marks));
  const choices = passMarks.map((each): Choice => ({
    label: message(each.lowerIsBetter ? 'ask.failsAbove' : 'ask.failsBelow', {
      passMark: each.passMark,
      count: failingCount(marks, each),
    }),
    changes: settingOutcome({ ...given, ...each, ...sides }),
  }));
  const entry = (label: Entry['label'], lowerIsBetter?: true): Entry => ({
    type: 'number',
    label,
    paths: [['outcome', 'passMark']],
    changes: settingOutcome({ ...given, ...sides, lowerIsBetter }),
  });
  const meanings = codes.map(({ value, count }) =>
    message(`ask.codeMeans.${likely(value)}`, { value: valueName(value), count }),
  );
  const running = stillRunning(inquiry, message('ask.marksSoFar'));
  inquiry.ask({
    kind: 'passMark',
    text: message('ask.passMark', { column: column.name, low, high }),
    evidence: [...(running.length ? [message('ask.saysFinished')] : []), ...meanings],
    glance: glanceAt(column),
    choices: [...choices, ...otherAnswers(inquiry, found, given, passMarks[0]), ...running],
    entries: [entry(message('ask.otherPassMark')), entry(message('ask.otherHighestPass'), true)],
    holdsUp: true,
  });
}

function askAboutCodes(inquiry: Inquiry, { column, codes, likely }: Marks): void {
  const given = inquiry.draft.outcome!;
  if (given.unsettled || codes.length < 2 || codes.some(({ value }) => sideIn(given, value)))
    return askAboutValues(inquiry, column, codes, likely, true);
  const [sides, fresh] = [sidesBy(codes, likely), settingOutcome({ ...given, ...NO_SIDES })];
  inquiry.ask({
    kind: 'atRisk',
    text: message('ask.codes', { column: column.name }),
    choices: [
      { label: message('ask.asShown'), changes: settingOutcome({ ...given, ...sides }) },
      { label: message('ask.valuesSingly'), changes: fresh },
    ],
    form: { changes: fresh, groups: [sideItems(message('ask.eachValue'), codes, sides, true)] },
    holdsUp: true,
  });
}

function checkPassMark({ column, marks }: Marks, outcome: OutcomeSettings): void {
  const { passMark, lowerIsBetter } = outcome;
  if (
    !marks.length ||
    failingCount(marks, { passMark: passMark!, lowerIsBetter: lowerIsBetter || undefined }) < marks.length
  )
    return;
  const [low, high] = extent(marks);
  throw new Obstacle(message('data.everyoneFails', { column: column.name, passMark: passMark!, low, high }), [
    { label: message('mend.askPassMark'), changes: settingOutcome({ column: column.name }) },
  ]);
}

/**
 * An outcome that is a mark. Where a code such as ABS counts as failing, no mark is made up for it, so what is
 * predicted is failing itself.
 * @param column Its rows are those of the finished terms.
 */
export function describeMark(inquiry: Inquiry, column: Column): DataSettings['outcome'] {
  const isSettled = inquiry.takesProposals && inquiry.draft.outcome!.passMark !== undefined;
  const codes = isSettled ? [] : codesIn(column);
  const marks = marksIn(column, isSettled ? [] : codesAmongNumbers(column));
  if (!isSettled && extent(marks)[1] > LARGEST_MARK)
    throw problem('data.damagedMarks', { column: column.name, high: extent(marks)[1] });
  const found = { column, marks, codes, likely: (value: string) => likelySideOfCode(value, column) };
  if (inquiry.draft.outcome!.passMark === undefined) askAboutPassMark(inquiry, found);
  // Blanks are the current students, unless the values are being sorted one by one.
  else if (codes.some(({ value }) => value || inquiry.draft.outcome!.unsettled))
    askAboutCodes(inquiry, found);
  const { atRisk, notAtRisk, ...outcome } = inquiry.draft.outcome!;
  checkPassMark(found, outcome);
  const event = outcome.event ?? 'failed';
  if (atRisk?.length || notAtRisk?.length)
    return { ...outcome, atRisk: atRisk ?? [], notAtRisk: notAtRisk ?? [], event };
  const top = statedTop(column);
  return { ...outcome, scale: outcome.scale ?? (top ? scaleHolding(extent(marks), top) : undefined), event };
}
