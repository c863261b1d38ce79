// Which marks of a register mean that the student was there.
import { sum } from '../numeric/summary';
import { SCORED_STATUS } from '../read/layouts/moodle-attendance';
import type { Column } from '../read/table';
import type { Change } from '../recipe/paths';
import { outcomeKey } from '../roster/cells';
import { best, tally, titleOf } from '../roster/columns';
import type { TableDraft } from '../roster/settings';
import { message } from '../text/message';
import * as words from '../text/words';
import type { Entry } from './entry';
import type { Inquiry } from './inquiry';
import { MOST_CHOICES, type Choice } from './question';
import { valueName } from './sides';

export type Sides = Required<Pick<TableDraft, 'present' | 'absent'>>;

/** Alone, "A" may be absent or anwesend. Beside a "P", these letters mean the same in each language that uses them. */
const BESIDE_P = { present: ['p', 'l', 't', 'r'], absent: ['a', 'e', 'f', 'j'] };
/** Where fewer cells than this have a mark, it may be the absences that are marked. */
const LEAST_PRESENT = 1 / 3;

const isYes = (mark: string): boolean => words.isYes(mark) || words.isTrue(mark) || /^[✓✔☑✅]/u.test(mark);
const isNo = (mark: string): boolean => words.isNo(mark) || words.isFalse(mark) || /^[✗✘☐❌]/u.test(mark);
const acronymOf = (mark: string): string => SCORED_STATUS.exec(mark)?.[1] ?? mark.replace(/^-(?=\p{L})/u, '');

/** A session to come is blank, or holds the zeros and empty tick boxes that the sheet was made with. */
export function isUntaken({ values }: Column): boolean {
  const marks = new Set(values.map(outcomeKey).filter(Boolean));
  return marks.size <= 1 && [...marks].every((mark) => isNo(mark) && mark !== 'f');
}

/** What a word, a usual letter or Moodle's points say; undefined where they say nothing. */
export function plainlyPresent(mark: string, all: string[]): boolean | undefined {
  const acronym = acronymOf(mark);
  const [, , points, most] = SCORED_STATUS.exec(mark) ?? [];
  if (points && (points === most || points === '0')) return points !== '0';
  if (words.isAway(acronym)) return false;
  if (words.isPresent(acronym)) return true;
  if (!all.map(acronymOf).includes('p')) return undefined;
  if (BESIDE_P.present.includes(acronym)) return true;
  return BESIDE_P.absent.includes(acronym) ? false : undefined;
}

function sharesOf(columns: Column[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const column of columns) {
    tally(column).forEach((count, code) => {
      const mark = outcomeKey(column.values[code]);
      if (count) shares.set(mark, (shares.get(mark) ?? 0) + count / column.codes.length / columns.length);
    });
  }
  return new Map([...shares].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Each mark's meaning, where the user has given it or it is plain. */
function meaningsOf({ table, draft }: Entry, columns: Column[]): Map<string, boolean | undefined> {
  const shares = sharesOf(columns);
  const marks = [...shares.keys()];
  const saysYes = sum(marks.filter(isYes).map((mark) => shares.get(mark)!)) >= LEAST_PRESENT;
  const yesIsPresent = saysYes && ![titleOf(table), columns[0].name].some(words.namesAbsence);
  const meaningOf = (mark: string): boolean | undefined => {
    if (draft.present?.map(outcomeKey).includes(mark)) return true;
    if (draft.absent?.map(outcomeKey).includes(mark)) return false;
    const byAnswer = yesIsPresent && (isYes(mark) || isNo(mark)) ? isYes(mark) : undefined;
    return plainlyPresent(mark, marks) ?? byAnswer;
  };
  const meanings = new Map(marks.map((mark) => [mark, meaningOf(mark)]));
  if (meanings.has('') && [...meanings.values()].includes(true)) meanings.set('', meanings.get('') ?? false);
  return meanings;
}

/**
 * Settles what each mark means, and asks about those that are not plain.
 * @param columns The sessions that have been taken.
 * @param otherwise Further answers, for columns that may be no register.
 */
export function describeMarks(inquiry: Inquiry, entry: Entry, columns: Column[], otherwise: Choice[]): Sides {
  const { table, draft, path } = entry;
  const meanings = columns.length ? meaningsOf(entry, columns) : new Map<string, boolean>();
  const those = (meaning?: boolean): string[] =>
    [...meanings.keys()].filter((mark) => meanings.get(mark) === meaning);
  const known: Sides = {
    present: [...new Set([...(draft.present ?? []).map(outcomeKey), ...those(true)])],
    absent: [...new Set([...(draft.absent ?? []).map(outcomeKey), ...those(false)])],
  };
  const open = those(undefined);
  if (!open.length) return known;

  const sidesWith = (present: string[]): Sides => ({
    present: [...known.present, ...present],
    absent: [...known.absent, ...open.filter((mark) => !present.includes(mark))],
  });
  const changesTo = (sides: Sides): Change[] =>
    Object.entries(sides).map(([key, marks]) => [[...path, key], marks]);
  const shares = sharesOf(columns);
  const commonest = best(open, (mark) => shares.get(mark)!)!;
  const singly = [commonest, ...open.filter((mark) => mark !== commonest)].map((mark) => [mark]);
  const offered = known.present.length ? [[], ...singly] : singly;
  const choices = offered.map((present): Choice => {
    const sides = sidesWith(present);
    return {
      label: message('ask.presentAre', { marks: { items: sides.present.map(valueName), joiner: 'or' } }),
      changes: changesTo(sides),
    };
  });
  const items = open.map((mark) => ({
    label: message('ask.markWithShare', { mark: valueName(mark), share: shares.get(mark)! }),
    options: (['present', 'absent'] as const).map((side): Choice => ({
      label: message(`ask.mark.${side}`),
      changes: [[[...path, side, '-'], mark]],
    })),
    chosen: Number(!offered[0].includes(mark)),
  }));
  inquiry.ask({
    kind: 'attendance',
    text: message('ask.attendance', { file: titleOf(table) }),
    choices: [...choices.slice(0, MOST_CHOICES - otherwise.length), ...otherwise],
    form:
      open.length > 2
        ? { changes: changesTo(known), groups: [{ reason: message('ask.eachValue'), items }] }
        : undefined,
    holdsUp: true,
  });
  return sidesWith(offered[0]);
}
