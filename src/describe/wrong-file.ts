// The answer that a file was dropped by mistake.
import type { TableDraft } from '../roster/settings';
import { message } from '../text/message';
import type { Inquiry } from './inquiry';
import type { Choice } from './question';

/** Takes some of a term's tables out and closes their files. A term goes with its last table. */
export function asWrongFiles({ draft }: Inquiry, position: number, wrong: TableDraft[]): Choice {
  const kept = draft.terms[position].tables.filter((table) => !wrong.includes(table));
  const closes = [...new Set(wrong.map(({ file }) => file))];
  return {
    label: message('newer.wrongFile', { count: closes.length }),
    changes: [kept.length ? [['terms', position, 'tables'], kept] : [['terms', position], undefined]],
    closes,
  };
}
