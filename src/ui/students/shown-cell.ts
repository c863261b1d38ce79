import type { Roster, Variable } from '../../roster/roster';
import { identifies, shownText } from '../../roster/shown';
import { say } from '../../text/say';
import { privacy } from '../state/privacy.svelte';

/** A student's value in a shown column, as the screen may have it. */
export function shownCell(roster: Roster, column: Variable, row: number): string {
  if (privacy.hidesNames && identifies(roster, column, row)) return say('stepStudents.hidden');
  return shownText(column, row) || '–';
}
