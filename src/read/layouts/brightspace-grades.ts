import { extent } from '../../numeric/summary';
import { message } from '../../text/message';
import { plain, wordsOf } from '../../text/spelling';
import { columnFrom, rewritten, textAt } from '../dictionary';
import { gradesOf } from '../grades';
import { numberAt, readNumbers } from '../numbers';
import type { Column, Meaning, Table } from '../table';
import type { Head, Layout } from './layout';
import { marksIn, pointsPossible, unmarkedShareOf } from './progress';
import { asPercentage, described, find, has, hasNumbers, meaningOf, mostly, where, without } from './shaping';

const POINTS = /^(.*?)[ _]Points[ _]Grade(?:[ _]<.*?Max[ _]?Points:([\d.]+).*>)?$/i;
/** The same, in any language. */
const ANY_POINTS = /^(.*?)\s*<[^<>:]+:\s*([\d.]+)[^<>]*>$/;
const SYMBOL = /^(.*?)[ _](?:Scheme|Grade)[ _]Symbol\b/i;
const GRADES = /\b(grade|symbol|subtotal|numerator|denominator|indicator)\b/;

/** The adjusted grade where a student has one, or else the calculated one. Denominators differ by row. */
function finalGrade(table: Table): Column[] {
  const fractions = ['adjusted', 'calculated'].flatMap((kind) => {
    const [top, bottom] = ['numerator', 'denominator'].map((part) =>
      find(table, new RegExp(`^${kind} final grade ${part}$`)),
    );
    return hasNumbers(top) && hasNumbers(bottom) ? [asPercentage(top, (row) => numberAt(bottom, row))] : [];
  });
  const first = (row: number): string => fractions.map((each) => textAt(each, row)).find(Boolean) ?? '';
  return fractions.length
    ? [{ ...fractions[0], ...columnFrom('Final grade (%)', table.rowCount, first) }]
    : [];
}

/** An item's weight in the course, in percent; NaN in a course that goes by points. */
function weightOf({ name }: Column): number {
  const ofCategory = Number(/CategoryWeight:([\d.]+)/i.exec(name)?.[1] ?? 100);
  return (Number(/\bWeight:([\d.]+)/i.exec(name)?.[1]) * ofCategory) / 100;
}

/** In a weighted course that drops unmarked work, the denominator is the weight that has been marked. */
function unmarkedShare(table: Table): number | undefined {
  const marks = marksIn(table.columns);
  const byWeight = unmarkedShareOf(marks, weightOf);
  if (byWeight === undefined) return unmarkedShareOf(marks);
  const denominator = find(table, /^calculated final grade denominator$/);
  if (!hasNumbers(denominator)) return byWeight;
  const [, marked] = extent(readNumbers(denominator).numbers);
  return Math.max(byWeight, 1 - marked / 100);
}

/** Each institution names its own, but "Demo" is a surname too. */
function withoutDemo(table: Table): Table {
  const those = (...meanings: Meaning[]): Column[] =>
    table.columns.filter(({ meaning }) => meaning && meanings.includes(meaning));
  const [ids, names] = [those('id'), those('first-name', 'last-name', 'name')];
  const signs = [...ids, ...names].map((column) =>
    where(column, /^zz(student|demo)|\bdemo[._ ]?student|student[._ ]?demo/i),
  );
  const wordsIn = (columns: Column[], row: number): string[] =>
    columns.flatMap((column) => wordsOf(textAt(column, row)));
  const isDemo = (row: number): boolean => {
    if (signs.some((holds) => holds(row))) return true;
    const name = wordsIn(names, row);
    if (name.includes('demo') && name.some((word) => /^(student|learner|user)$/.test(word))) return true;
    const lacksId = ids.some(({ codes, values }) => !codes[row] && values.length > table.rowCount / 2);
    return lacksId && wordsIn([...ids, ...names], row).includes('demo');
  };
  return without(table, { reason: message('read.demoStudent'), holds: isDemo });
}

const isEndOfLine = ({ cells }: Head, j: number): boolean =>
  cells(j).length > 0 && cells(j).every((cell) => cell === '#');
const isId = (head: Head, j: number): boolean => mostly(head.cells(j), /^#/) && !isEndOfLine(head, j);

/** In an unknown language, the last and first names are the two columns of words after the ids. */
function meaningByContent(head: Head, j: number): Meaning | undefined {
  if (mostly(head.cells(j), /@/)) return 'email';
  const afterIds = head.names.findLastIndex((_, k) => isId(head, k)) + 1;
  const areNames = [afterIds, afterIds + 1].every((k) => mostly(head.cells(k), /^[^\d@#]+$/));
  if (areNames && j === afterIds) return 'last-name';
  if (areNames && j === afterIds + 1) return 'first-name';
  return isEndOfLine(head, j) ? 'never' : undefined;
}

const isEnglish = (head: Head): boolean =>
  has(head, /^end of line indicator$/) ||
  has(head, /^(org defined id|username)$/, /points grade|final grade numerator/);

/** The piece of work that a column of letters is the only display of. */
function itemInLetters(column: Column, { names }: Head): string | undefined {
  const item = SYMBOL.exec(column.name)?.[1];
  if (!item || /\b(subtotal|final grade|(calculated|adjusted) final)$/.test(plain(item))) return undefined;
  const hasPoints = names.some(
    (name) => POINTS.exec(name)?.[1] === item || plain(name).startsWith(`${plain(item)} subtotal`),
  );
  return !hasPoints && gradesOf(column) ? item : undefined;
}

function describe(column: Column, position: number, head: Head): Partial<Column> {
  const [, item, maximum] = (isEnglish(head) ? POINTS : ANY_POINTS).exec(column.name) ?? [];
  if (item) return { meaning: 'mark', item, ...pointsPossible(Number(maximum)) };
  if (GRADES.test(plain(column.name))) return { meaning: 'never', item: itemInLetters(column, head) };
  const meaning = isId(head, position)
    ? 'id'
    : meaningOf(column.name, [[/^(sections?|groups?)\b/, 'background']]);
  if (meaning === 'id') return { ...rewritten(column, (id) => id.replace(/^#/, '')), meaning };
  return { meaning: meaning ?? (isEnglish(head) ? 'never' : meaningByContent(head, position)) };
}

export const brightspaceGrades: Layout = {
  about: { id: 'brightspaceGrades', label: message('read.brightspaceGrades'), role: 'students' },
  recognises: (head) =>
    isEnglish(head) || (isEndOfLine(head, head.names.length - 1) && (isId(head, 0) || isId(head, 1))),
  shape(read, head) {
    const students = withoutDemo(described(read, (column, position) => describe(column, position, head)));
    return {
      ...students,
      columns: [...students.columns, ...finalGrade(students)],
      unmarkedShare: unmarkedShare(students),
    };
  },
};
