// Who each student is, and what there is to say of them with no model.
import { factsOf } from '../../results/facts';
import { reasonOfPlace } from '../../results/places/counts';
import type { Standing, ThisWeek } from '../../results/this-week';
import { namePartsOf } from '../../roster/name-parts';
import { noteAt, otherNotes, type Note } from '../../roster/notes';
import { columnsBeside, isNaming, shownText } from '../../roster/shown';
import type { Study } from '../../study/study';
import { say } from '../../text/say';
import { factsText } from '../../wording/facts';
import { otherNoteText } from '../../wording/other-notes';
import type { Field } from './sheet';

/** Another term's files may have named people in a way that these students' do not. */
export function identityFields({ study: { roster }, rows }: ThisWeek): Field[] {
  const fields = roster.identity
    .filter(({ values }) => rows.some((row) => values[row]))
    .map(({ name, values }): Field => [name, (row) => values[row]]);
  if (!rows.some((row) => namePartsOf(roster, row))) return fields;
  return [
    ...fields,
    [say('list.firstName'), (row) => namePartsOf(roster, row)?.first],
    [say('list.lastName'), (row) => namePartsOf(roster, row)?.last],
  ];
}

/** The term and course, where there are several, and the shown columns. */
export function shownFields({ roster, recipe }: Study): Field[] {
  const { terms, term, courses } = roster;
  const shown = columnsBeside(roster, recipe.alsoShown).filter((column) => !isNaming(roster, column));
  const fields = shown.map((column): Field => [
    column.label,
    (row) => (column.type === 'number' ? column.values[row] : shownText(column, row)),
  ]);
  if (courses && !shown.some(({ name }) => name === courses.column))
    fields.push([courses.column, (row) => courses.names[courses.of[row]]]);
  if (terms.length > 1) fields.push([say('students.term'), (row) => terms[term[row]].name]);
  return fields;
}

const standingText = (standing: Standing | undefined): string =>
  standing ? say(`list.standing.${standing.kind}`) : '';

function weeksListed({ standings, flagged }: ThisWeek, row: number): number {
  const standing = standings.get(row);
  if (standing?.kind === 'still') return standing.weeks;
  return flagged[row] ? 1 : NaN;
}

/** They are there from the first week, so that one mail merge serves the whole term. */
export function weekFields(list: ThisWeek): Field[] {
  const { standings, changes, flagged, picks, isCurrent } = list;
  if (!isCurrent) return [];
  const standingOf = (row: number): Standing | undefined =>
    !changes && flagged[row] ? { kind: 'new' } : standings.get(row);
  const byHand = (row: number): string => {
    const pick = picks.get(row);
    return pick ? say(pick.isListed ? 'list.added' : 'list.takenOff') : '';
  };
  return [
    [say('list.standing'), (row) => standingText(standingOf(row))],
    [say('list.weeksListed'), (row) => weeksListed(list, row)],
    [say('list.byHand'), byHand],
    [say('list.reason'), (row) => picks.get(row)?.reason],
  ];
}

/** Who is listed by lot, was not drawn, or was passed over. Advisers are not told, so that they treat all alike. */
export function placeFields(list: ThisWeek): Field[] {
  if (!list.allotment?.lottery && !list.allotment?.reached) return [];
  const place = (row: number): string => {
    const why = reasonOfPlace(list, row);
    return why ? say(`caseloads.why.${why}`) : '';
  };
  return [[say('caseloads.why'), place]];
}

/** The note is the user's own, and goes out as they wrote it. */
export async function wordFields(list: ThisWeek, rows: number[], notes: Note[]): Promise<Field[]> {
  const facts = new Map((await factsOf(list, rows)).map((own, i) => [rows[i], own]));
  const { roster } = list.study;
  const others = (row: number): string =>
    otherNotes(notes, roster, row)
      .map((note) => otherNoteText(roster, row, note))
      .join('\n');
  const fields: Field[] = [
    [say('list.facts'), (row) => factsText(facts.get(row)!)],
    [say('students.note'), (row) => noteAt(notes, roster, row)],
  ];
  if (rows.some(others)) fields.push([say('list.otherNotes'), others]);
  return fields;
}
