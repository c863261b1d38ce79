// The columns that say who was contacted, or drawn in a lottery. Contact follows risk and then changes it, so they never predict.
import type { RosterColumn } from '../build/stack';
import { columnChanges } from '../recipe/edit';
import { levelsOf } from '../roster/cells';
import { distinctCount, namesOf } from '../roster/columns';
import type { ColumnSettings } from '../roster/resolved';
import { OUTREACH_KEYS, type ColumnDraft, type OutreachSettings } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { answersIn, isOfOutreach } from '../text/outreach-words';
import { tidy } from '../text/spelling';
import { isCoursework } from '../text/words';
import type { Inquiry } from './inquiry';

export const holdsAnswers = (column: RosterColumn): boolean =>
  distinctCount(column) <= 8 && answersIn(levelsOf(column).levels).every((answer) => answer >= 0);

/** An essay on "Treatment" is a piece of work. */
export const looksLikeOutreach = (column: RosterColumn): boolean =>
  !column.meaning && isOfOutreach(column.name) && (!isCoursework(column.name) || holdsAnswers(column));

/** @param taken The columns that have another part in the study. */
export function describeOutreach(
  inquiry: Inquiry,
  columns: RosterColumn[],
  taken: (RosterColumn | undefined)[],
): OutreachSettings | undefined {
  const { outreach } = inquiry.draft;
  const found = OUTREACH_KEYS.flatMap((key) => {
    const path = ['outreach', key];
    const column = inquiry.columnFor('outreach', path, columns, outreach?.[key]);
    if (!column) return [];
    if (!taken.includes(column) && !column.isKey) return [[key, column.name]];
    inquiry.setAside('outreach', path, message('effect.columnTaken', { name: column.name }));
    return [];
  });
  return found.length ? Object.fromEntries(found) : undefined;
}

export const isNamedIn = (outreach: OutreachSettings | undefined, name: string): boolean =>
  Object.values(outreach ?? {}).includes(name);

/** What a history works out from a column is named after it, as in "Contacted (mean of courses)", and may replace it. */
export const isWorkedOutOfOutreach = ({ draft }: Inquiry, name: string): boolean =>
  Object.values(draft.outreach ?? {}).some((own) => own && tidy(name).startsWith(`${tidy(own)} (`));

export const outreachSettings = ({ label, levelLabels }: ColumnDraft): ColumnSettings => ({
  type: 'category',
  knownFrom: null,
  label,
  levelLabels,
  proposed: true,
  barred: 'outreach',
});

/** Where a recipe lets unplaced columns predict with no question, these wait for an answer all the same. */
export function askAboutOutreach(inquiry: Inquiry, columns: RosterColumn[]): void {
  if (!columns.length || inquiry.asksAboutColumns || inquiry.model) return;
  const names = namesOf(columns);
  const knownFrom = (stage: number | null): ReturnType<typeof columnChanges> =>
    names.flatMap((name) => columnChanges(name, { knownFrom: stage }));
  inquiry.ask({
    kind: 'outreach',
    text: message('effect.askColumns', { count: names.length, columns: quotedList(names, 6) }),
    choices: [
      { label: message('place.held'), changes: knownFrom(null) },
      { label: message('place.start'), changes: knownFrom(0) },
    ],
    holdsUp: false,
  });
}
