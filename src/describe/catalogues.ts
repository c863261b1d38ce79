// A table whose rows are things, such as activities or courses, lists no students.
import type { Table } from '../read/table';
import type { Path } from '../recipe/paths';
import { best, distinctCount, titleOf } from '../roster/columns';
import type { TableDraft } from '../roster/settings';
import { message } from '../text/message';
import * as words from '../text/words';
import { glanceAt } from './glance';
import { keysOf } from './identity';
import { hasLikeHeaders, personKeys, shareMentioned } from './in-common';
import type { Inquiry } from './inquiry';
import { tableLikeness } from './outcome-words';
import type { Choice } from './question';
import { roleOf } from './roles';

/** `shown` where the files or the user say so, and `doubtful` where it may be about students after all. */
export type Verdict = 'shown' | 'doubtful';

/** Numbers from two unrelated series agree this often by chance. */
const CHANCE_SHARE = 0.1;

/** Whether a header that tells the rows apart, or the first, is a word for a thing. */
function namesThings(table: Table): boolean {
  const keys = keysOf(table).flatMap(({ columns }) => columns);
  const telling = table.columns.filter(
    (column, j) =>
      (j === 0 && !keys.length) ||
      keys.includes(column) ||
      (words.isTitle(column.name) && distinctCount(column) > table.rowCount / 2),
  );
  return telling.some(({ name }) => words.isThing(name) || words.isTitle(name));
}

const isLinked = (table: Table, other: Table): boolean =>
  Math.max(shareMentioned(other, table, []), shareMentioned(table, other, [])) > CHANCE_SHARE;

function verdictOn(table: Table, others: Table[]): Verdict | undefined {
  if (table.layout || personKeys(table).length || !others.length) return undefined;
  const isList = roleOf(table) === 'students';
  const aboutPeople = others.filter((other) => personKeys(other).length);
  // Tables with no key are joined row by row.
  if (!keysOf(table).length && others.some(({ rowCount }) => rowCount === table.rowCount)) return undefined;
  if (aboutPeople.length && namesThings(table)) {
    if (!aboutPeople.some((other) => isLinked(table, other))) return 'shown';
    return isList ? 'doubtful' : undefined;
  }
  if (!isList || !keysOf(table).length || others.some((other) => hasLikeHeaders(table, other)))
    return undefined;
  const isAlone = !(aboutPeople.length ? aboutPeople : others).some((other) => isLinked(table, other));
  return isAlone ? 'doubtful' : undefined;
}

/** A verdict for each of a term's tables that is, or may be, a catalogue. */
export function cataloguesAmong(
  inquiry: Inquiry,
  tables: (Table | undefined)[],
  drafts: TableDraft[],
): (Verdict | undefined)[] {
  const open = tables.filter((table, place): table is Table => !!table && !drafts[place].catalogue);
  const verdicts = tables.map((table, place): Verdict | undefined => {
    const { role, id, catalogue } = drafts[place];
    if (catalogue) return 'shown';
    if (!table || role || id || catalogue === false) return undefined;
    const verdict = verdictOn(
      table,
      open.filter((other) => other !== table),
    );
    return verdict === 'doubtful' && inquiry.takesProposals ? undefined : verdict;
  });
  const those = (verdict?: Verdict): Table[] =>
    open.filter((table) => verdicts[tables.indexOf(table)] === verdict && roleOf(table) === 'students');
  // Some table must list the students.
  const kept = those(undefined).length ? undefined : best(those('doubtful'), tableLikeness);
  return verdicts.map((verdict, place) => (kept && tables[place] === kept ? undefined : verdict));
}

export function askIfCatalogue(inquiry: Inquiry, table: Table, path: Path): void {
  const saying = (isCatalogue: boolean): Choice => ({
    label: message(isCatalogue ? 'ask.rowIsThing' : 'ask.rowIsStudent'),
    changes: [[[...path, 'catalogue'], isCatalogue]],
  });
  const telling = table.columns.find(({ name }) => words.isTitle(name)) ?? keysOf(table)[0]?.columns[0];
  inquiry.ask({
    kind: 'rows',
    text: message('ask.rows', { file: titleOf(table) }),
    evidence: [message('ask.namesNobody')],
    glance: telling && glanceAt(telling),
    choices: [saying(true), saying(false)],
    holdsUp: true,
  });
}
